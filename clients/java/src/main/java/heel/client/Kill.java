package heel.client;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;

/**
 * The death of an NPC, which goes to heel with the next tick. List everyone who fought it; heel knows who rolls.
 *
 * @param <P> the game's class of a player
 */
public final class Kill<P> {
    private final Sessions<P> sessions;
    private final Waiting waiting;
    private final Request request;
    private final JsonArray damage = new JsonArray();

    Kill(Sessions<P> sessions, Waiting waiting) {
        this.sessions = sessions;
        this.waiting = waiting;
        request = new Request(waiting);
        waiting.fields().add("damage", damage);
    }

    /** Adds a player's damage. */
    public Kill<P> by(P player, long amount) {
        return by(player, amount, 1);
    }

    /** Adds a player's damage, and a factor from 0 to 1,000 that multiplies their chance. */
    public Kill<P> by(P player, long amount, double boost) {
        waiting.checkUnsent();
        JsonObject entry = new JsonObject();
        entry.addProperty("account", sessions.idOf(player));
        entry.addProperty("amount", Math.max(0, amount));
        if (boost != 1) {
            entry.add("boost", Json.number(boost));
        }
        damage.add(entry);
        waiting.concern(sessions.find(player));
        return this;
    }

    /** Says that it was killed on a slayer task. */
    public Kill<P> onTask() {
        return with("on_task", true);
    }

    /** Gives the size of the party, if that is not the number of players listed. */
    public Kill<P> party(int size) {
        return with("party", size);
    }

    /** Says what was done at the corpse, such as "destroy" at Araxxor. */
    public Kill<P> choice(String choice) {
        return with("choice", choice);
    }

    /** Puts off the roll until the corpse vanishes. */
    public Kill<P> vanishIn(int ticks) {
        return with("vanish_in", ticks);
    }

    private Kill<P> with(String field, Object value) {
        request.with(field, value);
        return this;
    }
}
