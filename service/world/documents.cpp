#include "service/world/documents.hpp"

#include "service/world/followers.hpp"
#include "support/from_json.hpp"
#include "support/phrases.hpp"

namespace heel::world {
namespace {

std::optional<FollowerId> follower_id(const Draft& draft, const AccountId& owner) {
    const Follower* follower = draft.followers.find(owner);
    return follower != nullptr ? std::optional(follower->id) : std::nullopt;
}

/// The game may have it on screen. If the rules no longer know it, the next tick despawns it.
void restore_follower(State& state, const RuleSet& rules, const AccountId& owner,
                      std::optional<FollowerId> id, std::optional<Appearance> appearance) {
    if (id) {
        state.followers[owner] = {
            .id = *id,
            .look = look_of(rules, std::move(appearance).value_or(Appearance{"unknown"})),
            .announced = true};
    }
}

void restore_account(State& state, const RuleSet& rules, const StoredAccount& stored) {
    std::optional<Appearance> pet;
    try {
        Account account = read_account(rules, stored);
        account.online = true;
        pet = present_pet(rules, account);
        state.accounts[stored.id] = std::move(account);
        state.unsynced.insert(stored.id);
    } catch (const std::exception& error) {
        state.faults.push_back({stored.id, "document", "", error.what()});
        state.unreadable.push_back({.id = stored.id, .seq = stored.seq, .acknowledged = stored.acknowledged});
    }
    restore_follower(state, rules, stored.id, stored.follower, std::move(pet));
}

void restore_object(State& state, const RuleSet& rules, const StoredObject& stored) {
    std::optional<Appearance> pet;
    try {
        std::any object = read_document(format_of_object(rules, stored.id), stored.state);
        pet = stored.id.is_character() ? rules.following.follower_of_character(object) : std::nullopt;
        state.objects[stored.id] = std::move(object);
    } catch (const std::exception& error) {
        state.faults.push_back({{}, "document", stored.id.text, error.what()});
    }
    if (stored.follower && stored.id.is_character()) {
        state.unsynced.insert(stored.id.character());
        restore_follower(state, rules, stored.id.character(), stored.follower, std::move(pet));
    }
}

json::value account_document(const RuleSet& rules, const Account& account, Clock now) {
    json::value document = rules.storage.account.write(account.state);
    if (Presence presence = account.presence;
        presence.is_missing() || !presence.names.empty() || rules.traits.keeps_time) {
        presence.played = presence.played_by(now);
        presence.clock = now;
        document.as_object()[Presence::key] = to_json(presence);
    }
    return document;
}

}  // namespace

std::any read_document(const DocumentFormat& format, const json::value& document) {
    std::any value = format.read(document);
    if (const std::string_view flaw = format.flaw(value); !flaw.empty()) {
        fail("{}", flaw);
    }
    return value;
}

const DocumentFormat& format_of_object(const RuleSet& rules, const ObjectId& id) {
    const auto format =
        rules.storage.objects.find(std::string_view(id.text).substr(0, id.text.find('/') + 1));
    if (format == rules.storage.objects.end()) {
        fail("these rules have no object like {}", quote(id.text));
    }
    return format->second;
}

Account read_account(const RuleSet& rules, const StoredAccount& stored) try {
    const json::value* presence =
        stored.state.is_object() ? stored.state.get_object().if_contains(Presence::key) : nullptr;
    return {.seq = stored.seq,
            .acknowledged = stored.acknowledged,
            .debits = debits_of(stored.pending),
            .state = read_document(rules.storage.account, stored.state),
            .presence = presence != nullptr ? from_json<Presence>(*presence) : Presence()};
} catch (const std::exception& error) {
    fail_as<DamagedStore>("account {}: {}", quote(stored.id.text), error.what());
}

std::vector<StoredAccount> accounts_to_write(Draft& draft) {
    for (const auto& [id, account] : draft.before.accounts) {
        if (account.unsaved_since && *account.unsaved_since + limits::unsaved_ticks <= draft.progress.clock &&
            draft.online(id)) {
            draft.edit_row(id);
        }
    }
    std::vector<StoredAccount> accounts;
    for (auto& [id, account, stood, savepoint] : draft.accounts.changes()) {
        const PendingLogin* login = draft.logins.find(id);
        if (account && std::exchange(account->due, false) && (login == nullptr || login->is_acquired)) {
            const bool changed = std::exchange(account->unsaved_since, std::nullopt).has_value();
            accounts.push_back(
                {id, account->online, account->seq, account->acknowledged, follower_id(draft, id),
                 changed ? account_document(draft.rules, *account, draft.progress.clock) : json::value()});
        }
    }
    std::ranges::sort(accounts, {}, &StoredAccount::id);
    return accounts;
}

std::vector<StoredObject> objects_to_write(Draft& draft) {
    std::vector<StoredObject> objects;
    for (const auto& [id, state, stood, savepoint] : draft.objects.changes()) {
        if (state || stood != nullptr) {
            objects.push_back({id, id.is_character() ? follower_id(draft, id.character()) : std::nullopt,
                               state ? format_of_object(draft.rules, id).write(*state) : json::value()});
        }
    }
    return objects;
}

State restore_state(const RuleSet& rules, Snapshot snapshot) {
    State state{.progress = std::move(snapshot.progress), .looks_in_doubt = true};
    for (const StoredAccount& stored : snapshot.accounts) {
        restore_account(state, rules, stored);
    }
    for (const StoredObject& stored : snapshot.objects) {
        restore_object(state, rules, stored);
    }
    for (Timer& timer : snapshot.timers) {
        state.timers[{timer.due, timer.id}] = std::move(timer);
    }
    return state;
}

}  // namespace heel::world
