package heel.client;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** heel's answer to a tick, sorted by account on the sender's thread. */
final class Reply {
    private final Map<String, Part> parts = new HashMap<>();
    private final List<Event> worldEvents = new ArrayList<>();
    private final boolean needsResync;

    /** What a reply has for one account. */
    static final class Part {
        private final List<Event> events = new ArrayList<>();
        private final List<FollowerMove> moves = new ArrayList<>(1);
        private String snapshot;

        List<Event> events() {
            return events;
        }

        List<FollowerMove> moves() {
            return moves;
        }

        /** Returns null if the account's pets have not changed. */
        String snapshot() {
            return snapshot;
        }

        boolean has(String type) {
            for (Event event : events) {
                if (event.getType().equals(type)) {
                    return true;
                }
            }
            return false;
        }
    }

    Reply(JsonObject json) {
        for (JsonElement element : json.getAsJsonArray("events")) {
            String account = Json.text(element.getAsJsonObject(), "account");
            (account == null ? worldEvents : make(account).events).add(Event.read(element.getAsJsonObject()));
        }
        for (JsonElement element : json.getAsJsonArray("followers")) {
            String account = Json.text(element.getAsJsonObject(), "account");
            if (account != null) {
                FollowerMove move = new FollowerMove(element.getAsJsonObject());
                List<FollowerMove> moves = make(account).moves;
                // The old follower goes before the new one comes.
                moves.add(move.getKind() == FollowerMove.Kind.DESPAWN ? 0 : moves.size(), move);
            }
        }
        if (json.has("snapshots")) {
            for (Map.Entry<String, JsonElement> snapshot : json.getAsJsonObject("snapshots").entrySet()) {
                make(snapshot.getKey()).snapshot = snapshot.getValue().getAsString();
            }
        }
        needsResync = Boolean.parseBoolean(Json.text(json, "resync"));
    }

    /** Returns null if it has nothing for that account. */
    Part partOf(String account) {
        return parts.get(account);
    }

    List<Event> worldEvents() {
        return worldEvents;
    }

    boolean needsResync() {
        return needsResync;
    }

    private Part make(String account) {
        return parts.computeIfAbsent(account, key -> new Part());
    }
}
