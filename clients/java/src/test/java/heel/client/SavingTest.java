package heel.client;

import static heel.client.TestGame.BEAVER;
import static heel.client.TestGame.HERON;
import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** Saves that are old, damaged or being written, and callbacks that throw. */
class SavingTest extends OnOneWorld {
    @Test
    void anOlderSaveGetsItsPetAndItsLogEntryAndLosesItsDeathAndFee() {
        TestPlayer ada = game.join("crash");
        TestPlayer save = ada.saved();
        heel.grant(ada, "beaver");
        game.settle();
        heel.death(ada);
        heel.reclaim(ada, "beaver");
        game.settle();
        for (int crash = 0; crash < 2; crash++) {
            reboot();
            save = game.join(save).saved();
            assertEquals(asList(singletonList("beaver following"), singletonList("beaver"), 10_000L),
                asList(served.copies("crash"), save.log, save.coins));
        }
    }

    @Test
    void aDamagedStateLocksNoOneOutAndChargesNothingAgain() {
        TestPlayer ada = game.join("damaged", "beaver");
        heel.death(ada);
        heel.reclaim(ada, "beaver");
        game.settle();
        for (String damaged : asList(ada.state.substring(0, 30), "0", "{}", "{\"format\":1,\"pets\":[null]}")) {
            TestPlayer save = ada.saved();
            save.state = damaged;
            game.join(save);
            assertEquals(asList(singletonList(BEAVER), 9000L), asList(save.backpack, save.coins));
        }
    }

    @Test
    void aSaveBeingWrittenPutsOffOnlyThatPlayersEvents() {
        TestPlayer ada = game.join("writing", "beaver");
        TestPlayer bob = game.join("playing", "beaver");
        AtomicBoolean isWriting = new AtomicBoolean();
        final CompletableFuture<Void> save = CompletableFuture.runAsync(() -> heel.saving(ada, () -> {
            isWriting.set(true);
            Waits.until(() -> !isWriting.get());
        }));
        Waits.until(isWriting::get);
        String before = ada.state;
        heel.pickUp(ada);
        heel.pickUp(bob);
        game.settle();
        assertEquals(asList(emptyList(), before, singletonList(BEAVER)), asList(ada.backpack, ada.state, bob.backpack));
        isWriting.set(false);
        save.join();
        heel.tick();
        assertEquals(singletonList(BEAVER), ada.backpack);
    }

    @Test
    void aSaveOrLogoutFromWithinACallbackComesAfterTheWholeReply() {
        TestPlayer ada = game.join("eager", "beaver");
        List<TestPlayer> saves = new ArrayList<>();
        heel.onReceived((player, drop) -> {
            heel.logout(player);
            heel.saving(player, () -> saves.add(player.saved()));
        });
        heel.grant(ada, "heron");
        game.settle();
        assertFalse(heel.isAvailable(ada));
        TestPlayer again = game.join(saves.get(0));
        assertEquals(asList(singletonList(HERON), asList("beaver", "heron")), asList(again.backpack, again.log));
    }

    @Test
    void aCallbackThatThrowsAtLoginHoldsUpNoTeam() {
        TestPlayer ada = game.join("mate");
        TestPlayer broken = new TestPlayer("broken");
        broken.hook = name -> {
            throw new AssertionError("the game has a bug");
        };
        heel.login(broken);
        heel.kill(TestGame.VORKATH).by(broken, 1).by(ada, 2);
        game.settle();
        assertEquals(singletonList("vorki"), ada.log);
        assertFalse(heel.isAvailable(broken));
        broken.hook = name -> { };
        game.until(() -> heel.isAvailable(broken));
    }

    @Test
    void aCallbackThatThrowsHarmsNoOneElseAndDoublesNothing() {
        Thread gameThread = Thread.currentThread();
        List<Thread> callers = new ArrayList<>();
        List<TestPlayer> players = new ArrayList<>();
        for (String failing : asList("give", "gave", "message", "freeSlots", "nothing")) {
            TestPlayer player = game.join("throws-" + failing, "beaver");
            player.hook = name -> {
                callers.add(Thread.currentThread());
                if (name.equals(failing)) {
                    throw new AssertionError("the game has a bug");
                }
            };
            players.add(player);
        }
        players.forEach(player -> heel.grant(player, "heron"));
        game.settle();
        for (TestPlayer player : players) {
            boolean wasNotGiven = player.id.equals("throws-give");
            assertEquals(wasNotGiven ? emptyList() : singletonList(HERON), player.backpack, player.id);
            assertEquals(wasNotGiven ? "reclaimable" : "held", served.pets(player.id).get("heron"), player.id);
        }
        assertTrue(callers.stream().allMatch(gameThread::equals));
    }
}
