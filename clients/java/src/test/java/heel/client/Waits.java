package heel.client;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waiting, within a time that only a failure would take. */
final class Waits {
    private Waits() {
    }

    static void until(BooleanSupplier holds) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        while (!holds.getAsBoolean()) {
            assertTrue(System.nanoTime() < deadline, "it did not happen within a minute");
            LockSupport.parkNanos(500_000);
        }
    }

    static int forExit(Process process) {
        until(() -> !process.isAlive());
        return process.exitValue();
    }
}
