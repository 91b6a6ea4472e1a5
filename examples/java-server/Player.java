package example;

import java.util.ArrayList;
import java.util.List;

/** A player, as the save has them. Whoever reads or changes one while it may be saved holds its monitor. */
final class Player {
    static final int BACKPACK_SLOTS = 28;

    String name;
    List<Integer> backpack = new ArrayList<>();
    List<Integer> bank = new ArrayList<>();
    long coins = 100_000_000;
    List<String> collectionLog = new ArrayList<>();
    /** The pet items that came from a trade or a mystery box, and those that left in a trade. */
    List<Integer> givenByGame = new ArrayList<>();
    List<Integer> tradedAway = new ArrayList<>();
    /** The number of each charge at Probita's. */
    List<Long> receipts = new ArrayList<>();
    int timesSaved;
    boolean isKnownToHeel;
    /** All that heel keeps in the save. */
    String heel;
    transient int follower = -1;

    int freeSlots() {
        return BACKPACK_SLOTS - backpack.size();
    }

    boolean spend(long price) {
        boolean canPay = coins >= price;
        coins -= canPay ? price : 0;
        return canPay;
    }

    void tell(String text) {
        System.out.println(name + ": " + text);
    }
}
