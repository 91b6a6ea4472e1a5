package heel.client;

import static heel.client.TestGame.BEAVER;
import static heel.client.TestGame.VORKATH;
import static java.util.Collections.emptyList;

import java.io.IOException;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** The time that tick() takes of the game's thread, and the client's memory. scripts/bench-java runs it. */
final class Benchmark {
    private static final int PLAYERS_FOR_A_REQUEST = 10;
    private static final int WARM_UP_TICKS = 500;

    private Benchmark() {
    }

    /** Takes a folder for the database, the number of ticks, and the number of players. */
    public static void main(String[] arguments) throws IOException {
        int ticks = Integer.parseInt(arguments[1]);
        try (Served served = new Served(Paths.get(arguments[0]), "era: today\nrate_multiplier: 100");
                Heel<TestPlayer> heel = Heel.connect(served.url(), null, new Forgetful())) {
            List<TestPlayer> players = new ArrayList<>();
            for (int i = 0; i < Integer.parseInt(arguments[2]); i++) {
                players.add(new TestPlayer("player" + i));
                heel.login(players.get(i), BEAVER, emptyList());
            }
            long[] nanos = new long[ticks];
            Random random = new Random(1);
            for (int tick = -WARM_UP_TICKS; tick < ticks; tick++) {
                play(heel, players, tick, random);
                long start = System.nanoTime();
                heel.tick();
                nanos[Math.max(0, tick)] = System.nanoTime() - start;
                Waits.until(() -> !heel.isAwaitingAnswer());
                if (tick >= 0 && (tick + 1) % (ticks / 10) == 0) {
                    System.gc();
                    Runtime runtime = Runtime.getRuntime();
                    System.out.printf(Locale.ROOT, "after %d ticks: %.1f MiB of heap%n", tick + 1,
                            (runtime.totalMemory() - runtime.freeMemory()) / 1048576.0);
                }
            }
            Arrays.sort(nanos);
            System.out.printf(Locale.ROOT, "tick(): median %.3f ms, p99 %.3f ms; %d requests dropped%n",
                nanos[ticks / 2] / 1e6, nanos[ticks * 99 / 100] / 1e6, heel.getDropped());
        }
    }

    /** Everyone walks with a follower, some roll, and one logs out and in again. */
    private static void play(Heel<TestPlayer> heel, List<TestPlayer> players, int tick, Random random) {
        for (TestPlayer player : players) {
            player.place = Place.of(Math.abs(Math.floorMod(tick, 200) - 100), 0, 0);
        }
        int hopper = random.nextInt(players.size());
        heel.logout(players.get(hopper));
        players.set(hopper, players.get(hopper).saved());
        heel.login(players.get(hopper));
        for (int i = 0; i < players.size() / PLAYERS_FOR_A_REQUEST; i++) {
            TestPlayer player = players.get(random.nextInt(players.size()));
            if (i % 2 == 0) {
                heel.gather(player, "woodcutting/teak", 99);
            } else {
                heel.kill(VORKATH).by(player, 750);
            }
        }
    }

    /** A host that keeps no history, so that any growth in memory is the client's. */
    private static final class Forgetful extends TestPlayer.Host {
        @Override
        public void message(TestPlayer player, String text) {
        }

        @Override
        public void moveFollower(TestPlayer player, FollowerMove move) {
        }
    }
}
