package heel.client;

/** A request that goes to heel with the next tick. Until then, more can be added to it. */
public final class Request {
    private final Waiting waiting;

    Request(Waiting waiting) {
        this.waiting = waiting;
    }

    /** Multiplies this player's chance, by 0 to 1,000. */
    public Request boost(double factor) {
        return with("boost", factor);
    }

    /** Rolls that many times. */
    public Request count(int rolls) {
        return with("count", rolls);
    }

    /** Gives the XP in the skill, for the rule that makes pets more likely at 200,000,000. */
    public Request xp(long xp) {
        return with("xp", xp);
    }

    /**
     * Sets any field, such as {@code with("points", 30000)} or {@code with("moment", "check-health")}.
     *
     * @param field its name in the protocol
     * @param value a number, string, boolean, array, collection or map
     * @return this request
     * @throws IllegalStateException if the request has been sent
     */
    public Request with(String field, Object value) {
        waiting.checkUnsent();
        waiting.fields().add(field, Json.value(value));
        return this;
    }
}
