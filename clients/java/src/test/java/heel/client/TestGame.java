package heel.client;

import java.util.Arrays;
import java.util.function.BooleanSupplier;

/** A game that a test steps by hand. */
final class TestGame implements AutoCloseable {
    /** Every roll is a drop. */
    static final String LUCKY = "era: today\nrate_multiplier: 1e12\nprices: {reclaim: 1000}\n";
    static final int BEAVER = 13322;
    static final int HERON = 13320;
    static final int VORKATH = 8061;

    final Heel<TestPlayer> heel;

    TestGame(String url) {
        this(new Http(url, null, 10_000));
    }

    TestGame(Http http) {
        heel = new Heel<>(http, new TestPlayer.Host());
        heel.onReceived((player, drop) -> player.log.add(drop.getPet()));
        heel.on(Event.class, (player, event) -> player.events.add(event));
    }

    /** Logs in a new player, who is then granted these pets in order. */
    TestPlayer join(String id, String... pets) {
        TestPlayer player = join(new TestPlayer(id));
        Arrays.stream(pets).forEach(pet -> heel.grant(player, pet));
        settle();
        return player;
    }

    TestPlayer join(TestPlayer player) {
        heel.login(player);
        until(() -> player.last(Event.LoggedIn.class) != null);
        return player;
    }

    /** Ticks, and waits until heel's answer is there for the next tick to apply. */
    void step() {
        heel.tick();
        Waits.until(() -> !heel.isAwaitingAnswer());
    }

    /** Enough ticks for a bounce, a second login and a retry. */
    void settle() {
        for (int i = 0; i < 12; i++) {
            step();
        }
    }

    void until(BooleanSupplier holds) {
        Waits.until(() -> {
            heel.tick();
            return holds.getAsBoolean();
        });
    }

    @Override
    public void close() {
        heel.close();
    }
}
