#include "service/world/login.hpp"

#include "service/world/account_snapshot.hpp"
#include "service/world/documents.hpp"
#include "service/world/followers.hpp"
#include "service/world/staff.hpp"
#include "support/text.hpp"

namespace heel::world {

void hold_for_login(Draft& draft, StoredAccount stored, bool save_is_too_old) {
    PendingLogin& pending = draft.logins.put(stored.id, {.save_is_too_old = save_is_too_old});
    if (draft.accounts.find(stored.id) != nullptr) {
        pending.is_acquired = true;
        // An older save may lack debits that the session had forgotten.
        draft.accounts.edit(stored.id).debits = debits_of(stored.pending);
    } else {
        try {
            Account& account = draft.accounts.put(stored.id, read_account(draft.rules, stored));
            // Its time stood still while it was away.
            account.presence.clock = draft.progress.clock;
            if (stored.online) {
                account.recovery.contested_through = stored.seq;
            }
            pending.is_new = stored.state.is_null();
        } catch (const DamagedStore& error) {
            pending.damage = error.what();
            draft.note_fault({stored.id, "document", "", error.what()});
        }
    }
    pending.owed = std::move(stored.pending);
}

Outcome LoginSteps::check() {
    const PendingLogin* pending = draft_.logins.find(id_);
    if (pending == nullptr) {
        return Refusal{"online_elsewhere",
                       "The account is online in another world. Try again with a new request id."};
    }
    if (pending->damage) {
        return Refusal{"unreadable", *pending->damage};
    }
    // A seq never goes down, so one that leaves no room to count on is not believed.
    const std::optional<Seq> applied = login_.applied;
    if (const Seq last = draft_.accounts.find(id_)->seq;
        applied > last && ((!login_.held && !login_.has_snapshot()) || applied > limits::number / 2)) {
        std::string text =
            fmt::format("The save has applied event {}, but this account's last is {}.", *applied, last);
        draft_.output.mismatches.push_back({id_, Mismatch::Kind::applied_ahead, text});
        return Refusal{"applied_ahead", std::move(text)};
    }
    if (login_.has_snapshot()) {
        compare_snapshot();
    }
    return std::nullopt;
}

void LoginSteps::compare_snapshot() {
    try {
        Account saved =
            read_account(draft_.rules, read_snapshot(draft_.config, id_, login_.snapshot.value()));
        snapshot_seq_ = saved.seq;
        snapshot_state_ = saved.state;
        snapshot_revocations_ = saved.recovery.revocations;
        // A world that has not noticed a rewind can raise the older database's version, as by a late logout.
        const Account& stored = *draft_.accounts.find(id_);
        const bool has_seen_more = saved.seq > stored.seq && saved.content_hash != stored.content_hash;
        if (saved.recovery.version > stored.recovery.version || has_seen_more ||
            draft_.logins.find(id_)->rollback == PendingLogin::Rollback::wanted) {
            newer_ = std::move(saved);
        }
    } catch (const Error& error) {
        warnings_.push_back(fmt::format("the snapshot was ignored: {}", error.what()));
    }
}

void LoginSteps::begin(RequestContext& context) {
    draft_.edit_state(id_);
    Account& account = draft_.edit_row(id_);
    PendingLogin& pending = draft_.logins.edit(id_);
    const bool again = std::exchange(account.online, true);
    const std::int64_t stored_version = account.recovery.version;
    const std::int64_t snapshot_version = newer_ ? newer_->recovery.version : 0;
    const std::vector<Revocation> revocations =
        newer_ ? account.recovery.revocations : std::vector<Revocation>();
    pending.is_acquired = true;
    pending.display_name = login_.display_name;
    if (newer_) {
        restore(account, pending);
    }
    raise_seq(context, account);
    if (newer_) {
        context.emit(id_, event::Restored{snapshot_version, stored_version});
        context.note_mismatch(Mismatch::Kind::restored, fmt::format("version {} replaced version {}",
                                                                    snapshot_version, stored_version));
    }
    account.recovery.sends_snapshots = login_.snapshot || (again && account.recovery.sends_snapshots);
    pending.needs_snapshot = pending.needs_snapshot || login_.snapshot;

    const auto& import_pets = draft_.rules.recovery.import_pets;
    if (std::exchange(pending.is_new, false) && login_.snapshot && !login_.has_snapshot() && import_pets) {
        warnings_ = import_pets(context, login_);
    }
    catch_up(context, account, pending);
    if (const auto& on_login = draft_.rules.sessions.on_login) {
        on_login(context, login_, again);
    }
    repeat_revocations(draft_, revocations, context);
    reconcile_follower(draft_, id_);
    // After a re-login the game may have lost its follower, so it is announced again under the same id.
    place_follower(draft_, id_, Move::spawn);
}

void LoginSteps::restore(Account& account, PendingLogin& pending) {
    Account& newer = newer_.value();
    account.state = std::move(newer.state);
    account.presence = std::move(newer.presence);
    account.presence.clock = draft_.progress.clock;
    newer.recovery.contested_through =
        std::max(newer.recovery.contested_through, account.recovery.contested_through);
    // The version never goes down, so that no save from before a rollback can win.
    const bool is_older = newer.recovery.version <= account.recovery.version;
    newer.recovery.version = std::max(newer.recovery.version, account.recovery.version);
    account.recovery = std::move(newer.recovery);
    account.content_hash = is_older ? 0 : newer.content_hash;
    if (pending.rollback == PendingLogin::Rollback::wanted) {
        pending.rollback = PendingLogin::Rollback::done;
    }

    // Any event that the database has beyond the save led to the state that has just been replaced.
    const Seq applied = login_.applied ? Seq{*login_.applied} : snapshot_seq_;
    for (const Event& event : std::exchange(pending.owed, {})) {
        if (event.seq > applied) {
            draft_.output.bounced.emplace_back(id_, event.seq);
        }
    }
    account.debits.clear();
}

void LoginSteps::raise_seq(RequestContext& context, Account& account) const {
    const Seq seen = std::max(snapshot_seq_, login_.applied ? Seq{*login_.applied} : 0);
    // After a rewind, the database may have used the same numbers for other events.
    if (!newer_ && seen <= account.seq) {
        return;
    }
    if (!newer_) {
        context.note_mismatch(
            Mismatch::Kind::seq_raised,
            fmt::format("the save has seen event {}, and the database's last was {}", seen, account.seq));
    }
    account.seq = std::max(account.seq, seen);
    account.recovery.missing_through = seen;
}

/// Sends again what the player's save lacks, and lets go of what it has.
void LoginSteps::catch_up(RequestContext& context, Account& account, PendingLogin& pending) const {
    const std::optional<Seq> applied = login_.applied;
    if (draft_.players.find(id_) != nullptr) {
        draft_.players.edit(id_).backpack.rebase(account.debits, applied.value_or(account.seq));
    }
    if (!applied) {
        return;
    }
    const auto is_saved = [&](const auto& event) { return event.seq <= *applied; };
    std::erase_if(pending.owed, is_saved);
    std::erase_if(account.debits, is_saved);
    account.acknowledged = std::max(account.acknowledged, *applied);
    pending.replay_order = draft_.usage.replays++;
    if (std::exchange(pending.save_is_too_old, false) || *applied < account.recovery.missing_through) {
        context.emit(id_, event::SaveTooOld{*applied});
    }
}

void LoginSteps::finish(RequestContext& context, bool may_repair) {
    if (const auto& repair = draft_.rules.recovery.repair; repair && login_.held && may_repair) {
        repair(context, held_items());
    }
    for (const std::string& warning : warnings_) {
        context.note_mismatch(Mismatch::Kind::ignored, warning);
    }
    if (login_.snapshot) {
        context.emit(
            id_, event::LoggedIn{warnings_.empty() ? std::nullopt : std::optional(join(warnings_, "; "))});
    }
}

bool LoginSteps::save_predates(const Revocation& revocation) const {
    return !login_.applied || *login_.applied < revocation.seq ||
           (login_.snapshot &&
            std::ranges::count(snapshot_revocations_, revocation.action, &Revocation::action) == 0);
}

HeldItems LoginSteps::held_items() const {
    const Recovery& recovery = draft_.accounts.find(id_)->recovery;
    HeldItems items{
        .applied = login_.applied,
        .snapshot = snapshot_state_,
        .has_missed_events = login_.snapshot && login_.applied && *login_.applied < recovery.missing_through};
    for (const std::int64_t id : login_.held.value()) {
        if (id >= 0 && id <= max_id) {
            items.as_saved.insert(static_cast<ItemId>(id));
        }
    }
    for (const Revocation& revocation : recovery.revocations) {
        if (save_predates(revocation)) {
            items.revoked.insert(revocation.pet);
            items.was_erased = items.was_erased || revocation.pet.empty();
        }
    }
    const auto add_move = [&](const Event& event) {
        if (const std::optional<ItemMove> move = draft_.rules.wire->read_item_move(event)) {
            items.moves.push_back(*move);
        } else if (std::optional<std::string> pet = draft_.rules.wire->read_receipt(event)) {
            items.receipts.insert(std::move(*pet));
        }
    };
    const PendingLogin& pending = *draft_.logins.find(id_);
    if (pending.replay_order) {
        std::ranges::for_each(pending.owed, add_move);
    }
    for (const std::size_t position : pending.new_durable_events) {
        add_move(draft_.output.events[position]);
    }
    return items;
}

std::vector<std::string> replayed_events(Draft& draft) {
    std::map<std::size_t, const PendingLogin*> in_order;
    draft.logins.for_each([&](const AccountId& /*id*/, const PendingLogin& login) {
        if (login.replay_order) {
            in_order[*login.replay_order] = &login;
        }
    });
    std::vector<std::string> events;
    for (const auto& [order, login] : in_order) {
        for (const Event& event : login->owed) {
            events.push_back(draft.rules.wire->rewrite_event(event));
        }
    }
    return events;
}

}  // namespace heel::world
