package heel.client;

import java.util.HashSet;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Tells the operator of each problem once, through the logger {@code heel.client}. */
final class Log {
    static final Logger LOGGER = Logger.getLogger("heel.client");
    private static final int MOST_REMEMBERED = 1000;

    private final Set<String> told = new HashSet<>();

    void warnOnce(String problem) {
        if (isNew(problem)) {
            LOGGER.warning(problem);
        }
    }

    void requestRefused(Event refusal) {
        warnOnce("heel refused a request: " + refusal.text("code") + ": " + refusal.text("text"));
    }

    void callbackFailed(String account, Throwable failure) {
        if (isNew(account + failure.getClass())) {
            LOGGER.log(Level.WARNING, "a callback failed for " + account, failure);
        }
    }

    private boolean isNew(String problem) {
        if (told.size() == MOST_REMEMBERED) {
            told.clear();
        }
        return told.add(problem);
    }
}
