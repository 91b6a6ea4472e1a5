package heel.client;

import static heel.client.TestGame.BEAVER;
import static heel.client.TestGame.HERON;
import static heel.client.TestGame.VORKATH;
import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The game moves pet items by itself, and players die and log out at the worst moments. */
class CustodyTest extends OnOneWorld {
    @Test
    void aPlayerWithNinePetItemsKeepsNine() {
        List<Integer> nine = asList(13324, 13325, 13326, 12653, 12653, 12647, 12654, BEAVER, BEAVER);
        assertEquals(nine, holding("nine", nine.toArray(new Integer[0])).backpack);
        assertEquals(9, served.copies("nine").size());
    }

    @Test
    void aTradedPetStaysOnePet() {
        TestPlayer giver = holding("giver", BEAVER);
        TestPlayer taker = holding("taker", BEAVER);
        trade(giver, taker);
        heel.reclaim(giver, "beaver");
        game.settle();
        assertEquals(BEAVER, giver.last(Event.Removed.class).getItem());
        assertEquals(asList(emptyList(), asList(BEAVER, BEAVER)), asList(giver.backpack, taker.backpack));
    }

    @Test
    void aDropWhoseItemIsHandedOnIsUndone() {
        TestPlayer giver = holding("dropper", BEAVER);
        TestPlayer taker = holding("catcher");
        heel.drop(giver, BEAVER);
        game.step();
        trade(giver, taker);
        game.settle();
        assertEquals(asList(emptyList(), emptyList()), asList(giver.followersShown, served.copies("dropper")));
    }

    @Test
    void aDestroyAndAGrantBothOutlastALogout() {
        TestPlayer from = holding("from", BEAVER);
        TestPlayer to = holding("to");
        heel.destroy(from, BEAVER);
        heel.grant(to, "beaver");
        heel.logout(from);
        heel.logout(to);
        reboot();
        assertEquals(emptyList(), game.join(from.saved()).backpack);
        assertEquals(singletonList("beaver"), game.join(to.saved()).log);
    }

    @Test
    void aDropOutlastsLogoutsThatComeBeforeTheFirstReply() {
        TestPlayer ada = new TestPlayer("hasty");
        for (int visit = 0; visit < 3; visit++) {
            heel.login(ada);
            heel.kill(VORKATH).by(ada, 1);
            game.step();
            heel.logout(ada);
            game.settle();
            ada = ada.saved();
        }
        game.join(ada);
        game.settle();
        assertEquals(singletonList("vorki"), ada.log);
    }

    @Test
    void aTeamsKillRollsOnceForTheMemberWhoLeftAndOnceForTheOther() {
        TestPlayer leaver = holding("leaver");
        TestPlayer stayer = holding("stayer");
        heel.kill(6609).by(leaver, 10).by(stayer, 10);
        heel.logout(leaver);
        TestPlayer back = game.join(leaver.saved());
        game.settle();
        assertEquals(asList(singletonList("callisto-cub"), singletonList("callisto-cub")),
            asList(back.log, stayer.log));
        assertNull(back.last(Event.Duplicate.class));
        assertNull(stayer.last(Event.Duplicate.class));
    }

    @Test
    void rollsThatDoNotFitTheSaveWaitInMemory() {
        TestPlayer ada = holding("busy");
        for (int kill = 0; kill < Heel.MOST_SAVED; kill++) {
            heel.kill(1).by(ada, 1);
        }
        heel.kill(VORKATH).by(ada, 1);
        heel.logout(ada);
        assertEquals(1, heel.getWaiting());
        TestPlayer back = game.join(ada.saved());
        game.settle();
        assertEquals(asList(singletonList("vorki"), 0L), asList(back.log, heel.getDropped()));
        assertTrue(back.state.contains("\"pending\":[]"), back.state);
    }

    @Test
    void aDeathRemovesThePetsThatTheGameHasLeftAndNoCopyInTheBank() {
        for (boolean gameRemovesThem : asList(true, false)) {
            TestPlayer ada = new TestPlayer("mortal-" + gameRemovesThem);
            ada.backpack.addAll(asList(BEAVER, 995));
            ada.bank.add(BEAVER);
            game.join(ada);
            if (gameRemovesThem) {
                ada.backpack.remove((Integer) BEAVER);
            }
            heel.death(ada, BEAVER, 995);
            heel.tick();
            assertEquals(asList(singletonList(995), singletonList(BEAVER)), asList(ada.backpack, ada.bank));
            game.settle();
            assertEquals(asList("beaver held", "beaver reclaimable"), served.copies(ada.id));
        }
    }

    @Test
    void aSecondCopyThatCameJustBeforeADeathOrUnreportedDoesNotCostTheFirst() {
        for (boolean isReported : asList(true, false)) {
            TestPlayer ada = new TestPlayer("second-" + isReported);
            ada.bank.add(BEAVER);
            game.join(ada);
            game.settle();
            ada.backpack.add(BEAVER);
            if (isReported) {
                heel.itemsChanged(ada);
            } else {
                heel.tick();
            }
            ada.backpack.clear();
            heel.death(ada, BEAVER);
            game.settle();
            assertEquals(asList("beaver held", "beaver reclaimable"), served.copies(ada.id));
        }
    }

    @Test
    void aCopyThatHeelGaveInTheLastTickDoesNotCostTheOneInTheBank() {
        TestPlayer ada = game.join("quick", "beaver");
        ada.bank.add(BEAVER);
        heel.itemsChanged(ada);
        heel.pickUp(ada);
        game.until(() -> ada.backpack.remove((Integer) BEAVER));
        heel.death(ada, BEAVER);
        game.settle();
        assertEquals(asList("beaver held", "beaver reclaimable"), served.copies("quick"));
    }

    @Test
    void aGameThatListsTheFollowerAtADeathLosesOnePet() {
        TestPlayer ada = game.join("lister", "beaver");
        heel.death(ada, BEAVER);
        game.settle();
        assertEquals(singletonList("beaver reclaimable"), served.copies("lister"));
    }

    @Test
    void aGiftOnItsWayFollowsADeathAndAClickIsUndone() {
        TestPlayer ada = game.join("late", "beaver");
        heel.pickUp(ada);
        heel.grant(ada, "olmlet");
        game.step();
        heel.death(ada, -1, 995);
        game.settle();
        assertEquals(asList("beaver reclaimable", "olmlet following"), served.copies("late"));
        assertEquals(asList(emptyList(), asList("beaver", "olmlet")), asList(ada.backpack, ada.log));
    }

    @Test
    void aPetThatIsPickedUpAndDroppedInOneTickNeedsNoSlot() {
        TestPlayer ada = game.join("juggler", "beaver");
        heel.pickUp(ada);
        heel.drop(ada, BEAVER);
        game.step();
        ada.slots = 0;
        ada.bank.add(BEAVER);
        game.settle();
        assertEquals(singletonList(BEAVER), ada.bank);
        assertTrue(ada.follower() > 0);
    }

    @Test
    void aRevokeWhoseTakeThrowsWaitsUntilItWorks() throws IOException {
        TestPlayer ada = holding("stuck", HERON);
        breakCallback(ada, "take");
        served.admin("revoke stuck heron");
        game.until(() -> ada.last(Event.Removed.class) != null);
        assertEquals(asList(singletonList(HERON), null), asList(ada.backpack, ada.last(Event.Revoked.class)));
        ada.hook = name -> { };
        game.until(() -> ada.last(Event.Revoked.class) != null);
        assertEquals(emptyList(), ada.backpack);
    }

    @Test
    void twoItemsThatCannotBeTakenHoldUpNoRoll() throws IOException {
        TestPlayer ada = holding("stuck-twice", BEAVER, HERON);
        breakCallback(ada, "take");
        served.admin("revoke stuck-twice beaver");
        served.admin("revoke stuck-twice heron");
        game.until(() -> ada.last(Event.Removed.class) != null);
        heel.kill(VORKATH).by(ada, 1);
        game.until(() -> ada.log.contains("vorki"));
        assertEquals(asList(BEAVER, HERON), ada.backpack);
    }

    @Test
    void aDestroyWhoseTakeThrowsTakesThatItemOnceItWorks() {
        TestPlayer ada = game.join("destroyer", "beaver");
        ada.backpack.add(BEAVER);
        heel.itemsChanged(ada);
        game.settle();
        breakCallback(ada, "take");
        heel.destroy(ada, BEAVER);
        game.settle();
        ada.hook = name -> { };
        game.until(ada.backpack::isEmpty);
        assertEquals(singletonList("beaver following"), served.copies("destroyer"));
    }

    @Test
    void aPetThatIsReclaimedWhileItsDeadCopyCannotBeTakenIsKept() {
        TestPlayer ada = holding("reclaimer", BEAVER);
        breakCallback(ada, "take");
        heel.death(ada, BEAVER);
        game.settle();
        heel.reclaim(ada, "beaver");
        game.until(() -> ada.backpack.size() == 2);
        ada.hook = name -> { };
        game.settle();
        assertEquals(singletonList(BEAVER), ada.backpack);
    }

    @Test
    void nothingIsAppliedToAPlayerWhoseStateCannotBeWritten() {
        TestPlayer ada = game.join("unwritable", "beaver");
        breakCallback(ada, "savedState");
        heel.grant(ada, "heron");
        game.settle();
        assertEquals(emptyList(), ada.backpack);
        ada.hook = name -> { };
        game.settle();
        assertEquals(singletonList(HERON), ada.backpack);
    }

    private static void breakCallback(TestPlayer player, String callback) {
        player.hook = name -> {
            if (name.equals(callback)) {
                throw new AssertionError("the game has a bug");
            }
        };
    }

    private TestPlayer holding(String id, Integer... items) {
        TestPlayer player = new TestPlayer(id);
        player.backpack.addAll(asList(items));
        game.join(player);
        game.settle();
        return player;
    }

    private void trade(TestPlayer giver, TestPlayer taker) {
        taker.backpack.add(giver.backpack.remove(0));
        heel.itemsChanged(giver);
        heel.itemsChanged(taker);
    }
}
