package heel.client;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The requests that wait for a tick, oldest first. */
final class RequestQueue {
    private final Deque<Waiting> queue = new ArrayDeque<>();
    private volatile int size;
    private volatile long dropped;

    int size() {
        return size;
    }

    long dropped() {
        return dropped;
    }

    void add(Waiting request) {
        if (queue.size() < Heel.MOST_WAITING) {
            queue.add(request);
            size = queue.size();
        } else {
            countDropped(1);
        }
    }

    void putBack(List<Waiting> requests) {
        for (int i = requests.size() - 1; i >= 0; i--) {
            queue.addFirst(requests.get(i));
        }
        size = queue.size();
    }

    /** Takes the oldest of those that are ready. */
    List<Waiting> take(int most) {
        List<Waiting> taken = new ArrayList<>();
        List<Waiting> notReady = new ArrayList<>();
        while (taken.size() < most && !queue.isEmpty()) {
            Waiting request = queue.remove();
            if (request.isAbandoned()) {
                countDropped(1);
            } else {
                (request.isReady() ? taken : notReady).add(request);
            }
        }
        putBack(notReady);
        return taken;
    }

    void dropAbandoned() {
        queue.removeIf(Waiting::isAbandoned);
        countDropped(size - queue.size());
        size = queue.size();
    }

    void dropAll() {
        countDropped(queue.size());
        queue.clear();
        size = 0;
    }

    /** Only the game's thread writes the count. */
    void countDropped(int count) {
        dropped += count;
    }
}
