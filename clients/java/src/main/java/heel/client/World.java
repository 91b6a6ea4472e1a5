package heel.client;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.HashSet;
import java.util.Set;

/** What heel says of its world, at {@code GET /v1/world}. */
final class World {
    /** An older heel would replay the replies that this client discards. */
    private static final int OLDEST_PROTOCOL = 3;

    private final boolean isTooOld;
    private final boolean isOsrs;
    private final Set<Integer> petItems = new HashSet<>();

    World(JsonObject json) {
        isOsrs = "osrs".equals(json.get("rules").getAsString());
        isTooOld = Json.whole(json, "protocol", 1) < OLDEST_PROTOCOL;
        if (json.has("pet_items")) {
            for (JsonElement item : json.getAsJsonArray("pet_items")) {
                petItems.add(item.getAsInt());
            }
        }
    }

    boolean isTooOld() {
        return isTooOld;
    }

    boolean isOsrs() {
        return isOsrs;
    }

    Set<Integer> petItems() {
        return petItems;
    }
}
