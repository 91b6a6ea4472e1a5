package heel.client;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The game's host and listeners, called so that an exception of theirs goes no further than the log. */
final class Game<P> {
    private final PetHost<P> host;
    private final Log log = new Log();
    private final List<BiConsumer<P, Event>> listeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<Event>> worldListeners = new CopyOnWriteArrayList<>();

    Game(PetHost<P> host) {
        this.host = host;
    }

    PetHost<P> host() {
        return host;
    }

    Log log() {
        return log;
    }

    void listen(BiConsumer<P, Event> listener) {
        listeners.add(listener);
    }

    void listenToWorld(Consumer<Event> listener) {
        worldListeners.add(listener);
    }

    void tell(String account, P player, Event event) {
        for (BiConsumer<P, Event> listener : listeners) {
            call(account, () -> listener.accept(player, event));
        }
    }

    void tellWorld(Event event) {
        for (Consumer<Event> listener : worldListeners) {
            call("the world", () -> listener.accept(event));
        }
    }

    /** Returns false if the callback threw. Errors count too, as Kotlin's TODO() and a failed assert throw those. */
    boolean call(String account, Runnable callback) {
        try {
            callback.run();
            return true;
        } catch (Throwable failure) {
            log.callbackFailed(account, failure);
            return false;
        }
    }
}
