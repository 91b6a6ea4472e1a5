package heel.client;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the writing of a save apart from the applying of that player's events. Only the writer ever waits. */
final class SaveLocks {
    /** How many writes are under way, by account. */
    private final Map<String, Integer> writers = new HashMap<>();
    private final List<Runnable> putOff = new ArrayList<>();
    private String applying;
    private Thread applier;

    /** Returns false if a save of that account is being written. */
    synchronized boolean beginApplying(String account) {
        if (writers.containsKey(account)) {
            return false;
        }
        applying = account;
        applier = Thread.currentThread();
        return true;
    }

    /** Returns the work that was put off meanwhile. */
    synchronized List<Runnable> endApplying() {
        applying = null;
        notifyAll();
        List<Runnable> due = new ArrayList<>(putOff);
        putOff.clear();
        return due;
    }

    /** Within a callback, the player is half way through a reply. If so, this keeps the work and returns true. */
    synchronized boolean putOffWithinCallback(String account, Runnable work) {
        return account.equals(applying) && applier == Thread.currentThread() && putOff.add(work);
    }

    synchronized void beginWriting(String account) {
        boolean wasInterrupted = false;
        while (account.equals(applying)) {
            try {
                wait();
            } catch (InterruptedException interruption) {
                // The wait is short, and a save must not be skipped.
                wasInterrupted = true;
            }
        }
        writers.merge(account, 1, Integer::sum);
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
    }

    synchronized void endWriting(String account) {
        writers.computeIfPresent(account, (key, count) -> count == 1 ? null : count - 1);
    }
}
