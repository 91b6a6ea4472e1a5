package heel.client;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A request that heel has yet to answer. */
final class Waiting {
    /** These outlast their player's logout. Any other request is a click, which does not. */
    private static final List<String> LASTING = Arrays.asList("yield", "kill", "reward", "grant", "destroy");
    /** heel's limit for the {@code count} of a roll. */
    private static final long MOST_ROLLS = 1_000_000;

    private final JsonObject fields;
    /** The players whom it concerns. A request about the world has none. */
    private final List<Session<?>> sessions = new ArrayList<>(1);
    private final boolean isAboutWorld;
    private boolean isSent;
    private boolean isRetry;

    Waiting(String type, boolean isAboutWorld) {
        this(new JsonObject(), isAboutWorld);
        fields.addProperty("type", type);
    }

    private Waiting(JsonObject fields, boolean isAboutWorld) {
        this.fields = fields;
        this.isAboutWorld = isAboutWorld;
    }

    JsonObject fields() {
        return fields;
    }

    void concern(Session<?> session) {
        if (session != null && !sessions.contains(session)) {
            sessions.add(session);
        }
    }

    List<Session<?>> sessions() {
        return sessions;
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

    /** Whether it is for no one who is logged in. */
    boolean isAbandoned() {
        return sessions.isEmpty() && !isAboutWorld;
    }

    /** A team waits for a login that is under way, but not for a member whose login heel refuses. */
    boolean isReady() {
        boolean anyoneIsReady = isAboutWorld;
        for (Session<?> session : sessions) {
            if (session.isReady()) {
                anyoneIsReady = true;
            } else if (!session.isLoginRefused()) {
                return false;
            }
        }
        return anyoneIsReady;
    }

    /** Takes out the part of a player who has left, and returns it for their next login. A click gives null. */
    Waiting split(Session<?> session) {
        sessions.remove(session);
        if (!LASTING.contains(Json.text(fields, "type"))) {
            return null;
        }
        JsonObject own = Json.copy(fields);
        own.remove("id");
        own.remove("vanish_in");
        JsonElement damage = fields.get("damage");
        if (damage != null && damage.isJsonArray()) {
            JsonArray team = new JsonArray();
            for (JsonElement element : damage.getAsJsonArray()) {
                JsonObject shared = element.getAsJsonObject();
                JsonObject apart = Json.copy(shared);
                (session.account().equals(Json.text(shared, "account")) ? shared : apart).addProperty("no_roll", true);
                team.add(apart);
            }
            own.add("damage", team);
        }
        return new Waiting(own, false);
    }

    /** Adds the other's rolls to this one's, if the two differ only in their count. */
    boolean absorb(Waiting other) {
        String type = Json.text(fields, "type");
        long rolls = rolls() + other.rolls();
        if (!"yield".equals(type) && !"reward".equals(type) || rolls > MOST_ROLLS) {
            return false;
        }
        fields.addProperty("count", rolls);
        return true;
    }

    /** Is the same for two requests that differ only in their count. */
    String likeness() {
        JsonObject rest = Json.copy(fields);
        rest.remove("count");
        return rest.toString();
    }

    /** A count that heel would refuse is never added to another. */
    private long rolls() {
        String count = fields.has("count") ? fields.get("count").toString() : "1";
        return count.matches("[1-9][0-9]{0,6}") ? Long.parseLong(count) : MOST_ROLLS;
    }
}
