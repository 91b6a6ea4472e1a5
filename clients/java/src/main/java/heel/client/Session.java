package heel.client;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One player's time in the game, and how far heel has got with it. */
final class Session<P> {
    private static final int TICKS_BETWEEN_LOGINS = 5;
    /** heel's limit for a list. */
    private static final int MOST_ITEMS = 10_000;

    private final Sessions<P> sessions;
    private final Game<P> game;
    private final P player;
    private final String account;
    private final Login login;
    private final SavedState state;
    private final Updater<P> updater;
    /** The replies that wait for a save to be written. */
    private final Deque<Reply.Part> inbox = new ArrayDeque<>();

    /** heel has accepted a login in this run, so the account's events are for this session. */
    private boolean isOnline;
    private boolean mayBeOnline;
    private boolean needsLogin = true;
    private long nextLoginTick;
    /** The id of the login in the body that is under way, if there is one. */
    private String loginId;
    /** The code that the last login was refused with, if it was. */
    private String loginRefusal;
    private Entry reported;
    private boolean hasEnded;
    private boolean isOsrs;

    Session(Sessions<P> sessions, P player, Login login) {
        this.sessions = sessions;
        this.player = player;
        this.login = login;
        game = sessions.game();
        account = sessions.idOf(player);
        state = readState();
        sessions.petItems().addAll(state.pets());
        updater = new Updater<>(sessions, this, state);
    }

    P player() {
        return player;
    }

    String account() {
        return account;
    }

    boolean hasEnded() {
        return hasEnded;
    }

    boolean isOsrs() {
        return isOsrs;
    }

    boolean isLoginRefused() {
        return loginRefusal != null;
    }

    boolean isReady() {
        return isOnline && !needsLogin && loginId == null && !hasEnded && inbox.isEmpty();
    }

    /** Returns whether heel has to be told. */
    boolean end() {
        hasEnded = true;
        return mayBeOnline;
    }

    /** A login makes heel compare the player's items with its own records. */
    void logInAgain() {
        needsLogin = true;
    }

    /** The game threw when it was asked about the player. A login that cannot be made must not hold up their team. */
    void noteUnreadable() {
        loginRefusal = needsLogin && loginRefusal == null ? "the game threw" : loginRefusal;
    }

    void reportAgain() {
        reported = null;
    }

    /** heel has not had the body that was under way. */
    void takeBackBody() {
        needsLogin |= loginId != null;
        loginId = null;
        reportAgain();
    }

    void startNewRun() {
        takeBackBody();
        isOnline = false;
        mayBeOnline = false;
        needsLogin = true;
    }

    void die(int[] lostItems) {
        // The follower may be on its way into the backpack.
        IntStream lost = IntStream.concat(Arrays.stream(lostItems), IntStream.of(updater.followerItem()));
        state.addDeath(lost.filter(item -> item > 0).boxed().collect(Collectors.toSet()));
        updater.writeState();
    }

    boolean holds(int item) {
        return Arrays.stream(game.host().items(player)).anyMatch(held -> held == item);
    }

    /** Adds what heel has to know of this player. A login or a death waits until every earlier reply is applied. */
    void addTo(Body body, World world, boolean hasRoomForLogin) {
        boolean logsIn = needsLogin && hasRoomForLogin && inbox.isEmpty() && body.tick() >= nextLoginTick;
        if (!logsIn && !isOnline) {
            return;
        }
        Entry entry = new Entry(game.host(), player, account, state.applied(), reported);
        boolean tellsPending = state.hasPending() && isReady();
        if (logsIn) {
            isOsrs = world.isOsrs();
            int[] held = isOsrs ? heldItems() : null;
            loginId = body.addLogin(login.request(account, game.host().displayName(player), state, held));
            nextLoginTick = body.tick() + TICKS_BETWEEN_LOGINS;
            needsLogin = false;
            mayBeOnline = true;
        } else if (tellsPending) {
            for (JsonObject request : state.sendPending()) {
                body.addPending(account, request);
            }
        }
        if (logsIn || tellsPending || !entry.saysTheSameAs(reported)) {
            body.addEntry(entry);
            reported = entry;
        }
    }

    /** Takes this account's part of a reply, which may be null. */
    void receive(Reply.Part part, Body body) {
        String answeredLogin = loginId;
        loginId = null;
        if (isOnline && part != null && part.has("evicted")) {
            sessions.end(this);
            game.call(account, () -> game.host().evicted(player));
            return;
        }
        if (answeredLogin != null) {
            concludeLogin(part, answeredLogin);
        }
        if (isOnline && part != null) {
            updater.handleRefusals(part, body);
            inbox.add(part);
        }
    }

    /** Applies the replies that it has, unless a save is being written. */
    void applyInbox() {
        while (!hasEnded && !inbox.isEmpty() && updater.apply(inbox.element())) {
            inbox.remove();
        }
        updater.writeStateIfDue();
    }

    private void concludeLogin(Reply.Part part, String id) {
        isOnline = part != null && part.has("logged_in");
        if (isOnline) {
            loginRefusal = null;
            return;
        }
        needsLogin = true;
        Event refusal = part == null
            ? null
            : part.events()
                  .stream()
                  .filter(event -> id.equals(event.text("request")) && event instanceof Event.Refused)
                  .findFirst()
                  .orElse(null);
        String code = refusal == null ? "no answer" : refusal.text("code");
        if (!code.equals(loginRefusal) && "online_elsewhere".equals(code)) {
            game.call(account, () -> game.host().onlineElsewhere(player));
        } else if (!code.equals(loginRefusal)) {
            Log.LOGGER.warning("heel refused the login of " + account + ", which will be tried again: " + refusal);
        }
        loginRefusal = code;
    }

    /** Any item may be a pet that a reload has just added, so they are all sent if they fit. */
    private int[] heldItems() {
        int[] items = game.host().items(player).clone();
        Set<Integer> pets = sessions.petItems();
        return items.length <= MOST_ITEMS ? items
                                          : Arrays.stream(items).filter(pets::contains).limit(MOST_ITEMS).toArray();
    }

    private SavedState readState() {
        try {
            return SavedState.read(game.host().savedState(player));
        } catch (JsonParseException damage) {
            Log.LOGGER.warning(
                "the saved state of " + account + " cannot be read, so heel's records are used: " + damage);
            return SavedState.unknown();
        }
    }
}
