package heel.client;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;

/** A request that heel has yet to answer. */
final class Waiting {
    private final JsonObject fields = new JsonObject();
    /** The players whom it concerns. A request about the world has none. */
    private final List<Session<?>> sessions = new ArrayList<>(1);
    private final boolean isAboutWorld;
    private boolean isSent;
    private boolean isRetry;

    Waiting(String type, boolean isAboutWorld) {
        this.isAboutWorld = isAboutWorld;
        fields.addProperty("type", type);
    }

    JsonObject fields() {
        return fields;
    }

    void concern(Session<?> session) {
        if (session != null) {
            sessions.add(session);
        }
    }

    void checkUnsent() {
        if (isSent) {
            throw new IllegalStateException("this request has been sent; finish it before the next tick()");
        }
    }

    void markSent() {
        isSent = true;
    }

    /** Returns true only the first time, so that a refusal cannot go round for ever. */
    boolean mayRetry() {
        boolean isFirst = !isRetry;
        isRetry = true;
        return isFirst;
    }

    /** Whether everyone whom it concerns has left. */
    boolean isAbandoned() {
        for (Session<?> session : sessions) {
            if (!session.hasEnded()) {
                return false;
            }
        }
        return !isAboutWorld;
    }

    /** A team waits for a login that is under way, but not for a member whose login heel refuses. */
    boolean isReady() {
        boolean anyoneIsReady = isAboutWorld;
        for (Session<?> session : sessions) {
            if (session.isReady()) {
                anyoneIsReady = true;
            } else if (!session.hasEnded() && !session.isLoginRefused()) {
                return false;
            }
        }
        return anyoneIsReady;
    }
}
