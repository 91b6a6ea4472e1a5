package heel.client;

/** What became of a body. Anything else that heel may say is only a reason to send it again. */
final class Answer {
    enum Kind { APPLIED, TOO_LARGE, MALFORMED, REWOUND, FATAL }

    private final Kind kind;
    private final Reply reply;
    private final String cause;
    private final boolean isInDoubt;

    Answer(Reply reply) {
        this(Kind.APPLIED, reply, null, false);
    }

    Answer(Kind kind, String cause, boolean isInDoubt) {
        this(kind, null, cause, isInDoubt);
    }

    private Answer(Kind kind, Reply reply, String cause, boolean isInDoubt) {
        this.kind = kind;
        this.reply = reply;
        this.cause = cause;
        this.isInDoubt = isInDoubt;
    }

    Kind kind() {
        return kind;
    }

    Reply reply() {
        return reply;
    }

    String cause() {
        return cause;
    }

    /** Whether an earlier try went unanswered, so that heel may have applied what a proxy now refuses. */
    boolean isInDoubt() {
        return isInDoubt;
    }
}
