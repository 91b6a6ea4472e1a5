package heel.client;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The requests that wait for a tick, oldest first, and those that wait for a player to come back. */
final class RequestQueue {
    private final Deque<Waiting> queue = new ArrayDeque<>();
    private final Map<String, List<Waiting>> parked = new HashMap<>();
    private int parkedCount;
    private volatile int size;
    private volatile long dropped;

    int size() {
        return size;
    }

    boolean hasAnyToSend() {
        return !queue.isEmpty();
    }

    long dropped() {
        return dropped;
    }

    void add(Waiting request) {
        if (size < Heel.MOST_WAITING) {
            queue.add(request);
            resize();
        } else {
            countDropped(1);
        }
    }

    /** Puts back requests that heel has not applied after all. Their players may have left meanwhile. */
    void putBack(List<Waiting> requests) {
        List<Waiting> stillWanted = new ArrayList<>();
        for (Waiting request : requests) {
            for (Session<?> session : new ArrayList<>(request.sessions())) {
                if (session.hasEnded()) {
                    park(session.account(), Collections.singletonList(request.split(session)));
                }
            }
            if (!request.isAbandoned()) {
                stillWanted.add(request);
            }
        }
        putFirst(stillWanted);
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
        putFirst(notReady);
        return taken;
    }

    /** Sets aside the requests of a player who has left. */
    void park(Session<?> session) {
        List<Waiting> own = new ArrayList<>();
        queue.removeIf(request -> request.sessions().contains(session) && own.add(request.split(session))
                && request.isAbandoned());
        park(session.account(), own);
    }

    /** Takes the first of the account's parked requests. */
    List<Waiting> unpark(String account, int most) {
        List<Waiting> all = parked.getOrDefault(account, new ArrayList<>());
        List<Waiting> first = all.subList(0, Math.max(0, Math.min(most, all.size())));
        List<Waiting> taken = new ArrayList<>(first);
        first.clear();
        if (all.isEmpty()) {
            parked.remove(account);
        }
        parkedCount -= taken.size();
        resize();
        return taken;
    }

    /** Gives a session whatever is parked for its account. */
    void resume(Session<?> session) {
        List<Waiting> requests = unpark(session.account(), Integer.MAX_VALUE);
        requests.forEach(request -> request.concern(session));
        putFirst(requests);
    }

    void dropAll() {
        countDropped(size);
        queue.clear();
        parked.clear();
        parkedCount = 0;
        resize();
    }

    /** Only the game's thread writes the count. */
    void countDropped(int count) {
        dropped += count;
    }

    /** Rolls that are alike become one request. A null stands for a click. */
    void park(String account, List<Waiting> requests) {
        Map<String, Waiting> alike = new HashMap<>();
        for (Waiting request : requests) {
            Waiting earlier = request == null ? null : alike.get(request.likeness());
            if (request == null) {
                countDropped(1);
            } else if (earlier == null || !earlier.absorb(request)) {
                alike.put(request.likeness(), request);
                parked.computeIfAbsent(account, key -> new ArrayList<>()).add(request);
                parkedCount++;
            }
        }
        resize();
    }

    private void putFirst(List<Waiting> requests) {
        for (int i = requests.size() - 1; i >= 0; i--) {
            queue.addFirst(requests.get(i));
        }
        resize();
    }

    private void resize() {
        size = queue.size() + parkedCount;
    }
}
