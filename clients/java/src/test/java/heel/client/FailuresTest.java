package heel.client;

import static heel.client.TestGame.HERON;
import static heel.client.TestGame.VORKATH;
import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each answer that heel or a proxy may give, and no answer at all. */
class FailuresTest {
    private Served served;
    private Proxy proxy;
    private TestGame game;
    private Heel<TestPlayer> heel;

    @BeforeEach
    void boot(@TempDir Path folder) throws IOException {
        served = new Served(folder, TestGame.LUCKY);
        proxy = new Proxy(served.url());
        game = new TestGame(new Http(proxy.url(), null, 1000));
        heel = game.heel;
    }

    @AfterEach
    void shutDown() {
        game.close();
        proxy.close();
        served.close();
    }

    @Test
    void theSameBodyIsSentUntilItIsAnswered() {
        TestPlayer ada = game.join("ada", "beaver");
        int[] verdicts = {503, 401, 403, 500, 502, 200, Proxy.LOSE_REPLY};
        AtomicInteger tries = new AtomicInteger();
        proxy.bodies.clear();
        proxy.verdict = body -> tries.get() < verdicts.length ? verdicts[tries.getAndIncrement()] : Proxy.PASS;
        heel.grant(ada, "heron");
        game.until(() -> !heel.isAvailable());
        assertFalse(heel.pickUp(ada));
        game.until(() -> !ada.backpack.isEmpty());
        assertEquals(1, proxy.bodies.stream().limit(verdicts.length + 1).distinct().count());
        game.settle();
        assertEquals(asList("beaver", "heron"), ada.log);
        assertTrue(heel.isAvailable());
    }

    @Test
    void aBodyThatIsTooLargeIsSplitAndNothingIsLost() {
        proxy.verdict = body -> body.length() > 1500 ? 413 : Proxy.PASS;
        List<TestPlayer> players = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            TestPlayer player = new TestPlayer("p" + i);
            players.add(player);
            heel.login(player);
            heel.kill(VORKATH).by(player, 1);
        }
        heel.request(players.get(0), "talk").with("padding", new int[1000]);
        game.until(() -> players.stream().allMatch(player -> player.log.size() == 1) && heel.getDropped() > 0);
        assertEquals(1, heel.getDropped());
    }

    @Test
    void aBodyThatIsMalformedLosesItsRollsAndKeepsItsDeaths() {
        TestPlayer ada = game.join("ada", "beaver");
        proxy.verdict = body -> body.contains("yield") ? 400 : Proxy.PASS;
        heel.gather(ada, "fishing/shark", 99);
        heel.death(ada);
        game.settle();
        assertEquals("{beaver=reclaimable}", served.pets("ada").toString());
        assertEquals(1, heel.getDropped());
        assertTrue(heel.isAvailable());
        for (int i = 0; i < 100; i++) {
            heel.kill(1).by(ada, 1);
        }
        game.step();
        assertEquals(0, heel.getWaiting());
    }

    @Test
    void aBodyThatWasAppliedAndIsThenRefusedLosesNoEvent() {
        TestPlayer ada = game.join("ada", "beaver");
        AtomicInteger tries = new AtomicInteger();
        proxy.verdict = body
            -> !body.contains("grant")     ? Proxy.PASS
            : tries.getAndIncrement() == 0 ? Proxy.LOSE_REPLY
                                           : 400;
        heel.grant(ada, "heron");
        game.settle();
        assertEquals(singletonList(HERON), ada.backpack);
    }

    @Test
    void aRewindIsUnseenByThePlayers() throws IOException {
        served.dump();
        TestPlayer ada = game.join("ada", "beaver", "heron");
        served.restore();
        heel.kill(VORKATH).by(ada, 1);
        game.until(() -> ada.log.size() == 3);
        assertNotNull(ada.last(Event.Restored.class));
        assertEquals("{beaver=following, heron=held, vorki=held}", served.pets("ada").toString());
        assertEquals(asList(2, 1, 3), asList(ada.backpack.size(), ada.followersShown.size(), ada.messages.size()));
    }

    @Test
    void aRewindDespawnsTheFollowerOnShowAndNoOther() throws IOException {
        TestPlayer ada = game.join("ada", "beaver");
        served.dump();
        heel.pickUp(ada);
        heel.grant(ada, "heron");
        game.settle();
        served.restore();
        game.until(() -> ada.last(Event.Restored.class) != null);
        Set<Long> onShow = new HashSet<>();
        for (FollowerMove move : ada.moves) {
            if (move.getKind() == FollowerMove.Kind.DESPAWN) {
                assertTrue(onShow.remove(move.getId()) && move.getPlace() != null, ada.moves::toString);
            } else {
                onShow.add(move.getId());
            }
        }
        assertEquals(1, onShow.size(), ada.moves::toString);
    }

    @Test
    void anotherGameOnTheSameWorldStopsItAndDeathsAreStillKept() {
        TestPlayer ada = game.join("ada", "beaver");
        try (TestGame other = new TestGame(served.url())) {
            other.step();
            game.until(heel::isStopped);
            assertTrue(heel.getProblem().contains("409"), heel.getProblem());
            heel.death(ada);
            heel.gather(ada, "teak", 1);
            heel.tick();
            assertEquals(asList(0, 1L), asList(heel.getWaiting(), heel.getDropped()));
            other.join(ada.saved());
            assertEquals("{beaver=reclaimable}", served.pets("ada").toString());
        }
    }

    @Test
    void aHeelThatIsTooOldIsSentNoTick() {
        proxy.worldEdit = world -> world.replace("\"protocol\"", "\"unknown\"");
        game.until(heel::isStopped);
        assertTrue(heel.getProblem().contains("too old"));
        assertEquals(emptyList(), proxy.bodies);
    }

    @Test
    void withHeelDownPlayersPlayAndTheirRollsWaitWithinABound() throws IOException {
        TestPlayer ada = game.join("ada", "beaver", "heron");
        served.kill();
        game.close();
        game = new TestGame(served.url());
        heel = game.heel;
        ada = ada.saved();
        TestPlayer bob = new TestPlayer("bob");
        heel.login(ada);
        heel.login(bob);
        assertTrue(heel.isPet(HERON) && !heel.isAvailable(ada));
        heel.death(ada, HERON);
        heel.death(ada);
        ada.backpack.clear();
        heel.kill(VORKATH).by(bob, 1).by(ada, 2);
        for (int i = 0; i < Heel.MOST_WAITING + 4; i++) {
            heel.gather(bob, "teak", 1);
        }
        assertEquals(asList(Heel.MOST_WAITING, 5L), asList(heel.getWaiting(), heel.getDropped()));
        heel.logout(bob);
        heel.tick();
        assertEquals(asList(1, 5L), asList(heel.getWaiting(), heel.getDropped()));
        served.start();
        List<String> log = ada.log;
        game.until(() -> log.contains("vorki"));
        assertEquals("{beaver=reclaimable, heron=reclaimable, vorki=following}", served.pets("ada").toString());
        assertEquals(singletonList("beaver"), game.join(bob.saved()).log);
    }

    @Test
    void aRollThatHeelTurnsAwayAfterItsPlayerHasLeftIsMadeAtTheirNextLogin() throws IOException {
        TestPlayer ada = game.join("ada", "beaver");
        served.kill();
        heel.gather(ada, "fishing/shark", 99);
        heel.tick();
        heel.logout(ada);
        served.start();
        game.settle();
        TestPlayer back = game.join(ada.saved());
        game.settle();
        assertEquals(singletonList(HERON), back.backpack);
    }

    @Test
    void aRewindAndACrashUndoAReclaimWithItsFee() throws IOException {
        TestPlayer ada = game.join("ada", "beaver");
        heel.death(ada);
        game.settle();
        TestPlayer save = ada.saved();
        served.dump();
        heel.reclaim(ada, "beaver");
        game.settle();
        served.restore();
        game.until(() -> ada.last(Event.Restored.class) != null);
        game.close();
        game = new TestGame(served.url());
        game.join(save);
        assertEquals(asList(emptyList(), 10_000L), asList(save.backpack, save.coins));
        assertEquals("{beaver=reclaimable}", served.pets("ada").toString());
    }

    @Test
    void afterHeelRestartsEveryoneIsReportedAgain() throws IOException {
        TestPlayer ada = game.join("ada", "beaver");
        served.kill();
        served.start();
        heel.kill(VORKATH).by(ada, 1);
        heel.gather(ada, "fishing/shark", 99);
        game.settle();
        assertEquals("{beaver=following, heron=held, vorki=held}", served.pets("ada").toString());
    }
}
