package heel.client;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A class of tests that share one running heel, and have a game each. */
abstract class OnOneWorld {
    static Served served;
    TestGame game;
    Heel<TestPlayer> heel;

    @BeforeAll
    static void serve(@TempDir Path folder) throws IOException {
        served = new Served(folder, TestGame.LUCKY + "no_room: bank");
    }

    @AfterAll
    static void stop() {
        served.close();
    }

    @BeforeEach
    void boot() {
        game = new TestGame(served.url());
        heel = game.heel;
    }

    @AfterEach
    void shutDown() {
        game.close();
    }

    /** The game crashes, and starts again. */
    void reboot() {
        shutDown();
        boot();
    }
}
