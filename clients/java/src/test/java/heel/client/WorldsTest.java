package heel.client;

import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Worlds with other settings. */
class WorldsTest {
    @Test
    void theTokenIsSentAndAWrongOneIsNamed(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("token"), singletonList("the-right-token"));
        try (Served served = new Served(folder, "", "--token-file", "token");
                TestGame wrong = new TestGame(new Http(served.url(), "a-wrong-token", 10_000));
                TestGame right = new TestGame(new Http(served.url(), "the-right-token\n", 10_000))) {
            wrong.until(() -> wrong.heel.getProblem().contains("401"));
            assertFalse(wrong.heel.isStopped());
            assertEquals(singletonList("beaver"), right.join("ada", "beaver").log);
        }
    }

    @Test
    void aPetThatAReloadAddsIsKnownWithinThreeTicks(@TempDir Path folder) throws IOException {
        try (Served served = new Served(folder, ""); TestGame game = new TestGame(served.url())) {
            game.join("ada");
            served.reload("pets: [{key: gecko, item: 60000, npc: 30000}]");
            assertFalse(game.heel.isPet(60_000));
            for (int tick = 0; tick < 3; tick++) {
                game.step();
            }
            assertTrue(game.heel.isPet(60_000));
        }
    }

    @Test
    void aGameThatWalksItsFollowersHearsOnlyOfOneThatStrays(@TempDir Path folder) throws IOException {
        try (Served served = new Served(folder, "movement: host"); TestGame game = new TestGame(served.url())) {
            TestPlayer ada = game.join("ada", "beaver");
            ada.place = Place.of(20, 0, 0);
            ada.followerPlace = Place.of(19, 0, 0);
            game.settle();
            assertEquals(1, ada.moves.size());
            ada.place = Place.of(50, 0, 0);
            game.step();
            game.step();
            assertEquals(asList(FollowerMove.Kind.REPLACE, ada.place),
                asList(ada.moves.get(1).getKind(), ada.moves.get(1).getPlace()));
        }
    }

    @Test
    void aLoginWaitsForAnotherWorldAndASilentWorldIsEvicted(@TempDir Path one, @TempDir Path two) throws IOException {
        String database = "host=" + one.resolve("heel-data/postgres") + " user=heel dbname=postgres";
        try (Served first = new Served(one, "lease: 2s");
                Served second = new Served(two, "world: second\nlease: 2s", "--db", database);
                TestGame here = new TestGame(first.url());
                TestGame there = new TestGame(second.url())) {
            TestPlayer ada = here.join("ada", "beaver");
            TestPlayer hopper = ada.saved();
            there.heel.login(hopper);
            there.until(() -> {
                here.heel.tick();
                return !hopper.messages.isEmpty();
            });
            assertFalse(there.heel.isAvailable(hopper));
            there.until(() -> hopper.follower() > 0);
            assertEquals(
                singletonList("Your pets are still in another world, and will join you soon."), hopper.messages);
            here.until(() -> ada.messages.size() == 2);
            assertTrue(ada.messages.get(1).contains("in use in another world") && !here.heel.isAvailable(ada));
        }
    }

    @Test
    void anotherRuleSetIsPlayedWithTheGeneralRequest(@TempDir Path folder) throws IOException {
        Path shop = Paths.get(System.getenv("HEEL_SOURCE"), "examples", "shop");
        Files.copy(shop.resolve("area.json"), folder.resolve("area.json"));
        String world = new String(Files.readAllBytes(shop.resolve("world.yaml")), StandardCharsets.UTF_8);
        try (Served served = new Served(folder, world); TestGame game = new TestGame(served.url())) {
            TestPlayer ada = new TestPlayer("ada");
            ada.facts.put("name", "Ada");
            ada.facts.put("room", 3003);
            game.join(ada);
            game.heel.request(ada, "buy").with("pet", "shadow cat");
            game.settle();
            assertTrue(ada.coins < 10_000, ada.events::toString);
            assertEquals(FollowerMove.Kind.SPAWN, ada.moves.get(0).getKind());
        }
    }
}
