package heel.client;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.annotations.SerializedName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;

/** The one string in a player's save. The names of its fields are fixed, as games obfuscate their jars. */
final class SavedState {
    private static final int FORMAT = 1;

    @SerializedName("format")
    private int format;
    /** The last event that the save has had. It is null if that is not known, and then nothing is sent again. */
    @SerializedName("applied")
    private Long applied;
    @SerializedName("snapshot")
    private String snapshot;
    @SerializedName("pending")
    private List<Pending> pending = new ArrayList<>();
    /** The player's pet items, so that they are known for pets even if the game starts while heel is down. */
    @SerializedName("pets")
    private Set<Integer> pets = new TreeSet<>();
    /** A death that heel cannot have seen yet, so more may be added to it. */
    private transient Pending unsentDeath;

    /** A death or a bounce that heel has not acknowledged. */
    private static final class Pending {
        @SerializedName("type")
        private String type;
        @SerializedName("key")
        private String key;
        @SerializedName("seq")
        private Long seq;
        @SerializedName("lost_items")
        private Set<Integer> lostItems;
    }

    /** Throws a JsonParseException if the text is damaged, or is from a newer client. */
    static SavedState read(String text) {
        if (text == null || text.trim().isEmpty()) {
            SavedState state = unknown();
            state.applied = 0L;
            return state;
        }
        SavedState state = Json.GSON.fromJson(text, SavedState.class);
        if (state == null || state.format != FORMAT || state.pets == null || state.pending == null
                || state.pets.stream().anyMatch(Objects::isNull)
                || state.pending.stream().anyMatch(entry -> entry == null || entry.key == null)) {
            throw new JsonParseException("it is not in format " + FORMAT);
        }
        return state;
    }

    /** Stands in for a state that could not be read. */
    static SavedState unknown() {
        SavedState state = new SavedState();
        state.format = FORMAT;
        return state;
    }

    String write() {
        return Json.GSON.toJson(this);
    }

    Long applied() {
        return applied;
    }

    /** Returns false if the save has had this event. */
    boolean advanceTo(long seq) {
        if (applied != null && seq <= applied) {
            return false;
        }
        applied = seq;
        return true;
    }

    String snapshot() {
        return snapshot;
    }

    void snapshot(String text) {
        snapshot = text;
    }

    Set<Integer> pets() {
        return pets;
    }

    /** Nothing happens in heel between two deaths that it has not heard of, so they are told as one. */
    void addDeath(Set<Integer> lostItems) {
        if (unsentDeath == null) {
            unsentDeath = add("death");
            unsentDeath.lostItems = new TreeSet<>();
        }
        unsentDeath.lostItems.addAll(lostItems);
    }

    /** A gift that was on its way at a death is lost too, or picking a pet up at the last moment would save it. */
    void noteGift(int item) {
        if (unsentDeath != null) {
            unsentDeath.lostItems.add(item);
        }
    }

    void addBounce(long seq) {
        add("bounce").seq = seq;
    }

    void removePending(String key) {
        pending.removeIf(entry -> entry.key.equals(key));
    }

    boolean hasPending() {
        return !pending.isEmpty();
    }

    List<JsonObject> sendPending() {
        unsentDeath = null;
        List<JsonObject> requests = new ArrayList<>();
        for (Pending entry : pending) {
            requests.add(Json.GSON.toJsonTree(entry).getAsJsonObject());
        }
        return requests;
    }

    private Pending add(String type) {
        Pending entry = new Pending();
        entry.type = type;
        entry.key = UUID.randomUUID().toString();
        pending.add(entry);
        return entry;
    }
}
