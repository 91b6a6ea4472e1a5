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
void restore_follower(State& state, const AccountId& owner, std::optional<FollowerId> id,
                      std::optional<Appearance> appearance) {
    if (id) {
        state.followers[owner] = {.id = *id,
                                  .look = Look::of(std::move(appearance).value_or(Appearance{"unknown"})),
                                  .announced = true};
    }
}

json::value account_document(const RuleSet& rules, const Account& account, Clock now) {
    json::value document = rules.write_state(account.state);
    if (Presence presence = account.presence;
        presence.is_missing() || !presence.names.empty() || rules.traits().keeps_time) {
        presence.played = presence.played_by(now);
        presence.clock = now;
        document.as_object()[Presence::key] = to_json(presence);
    }
    return document;
}

}  // namespace

Account read_account(const RuleSet& rules, const StoredAccount& stored) {
    return within(fmt::format("account {}", quote(stored.id.text)), [&] {
        const json::value* presence =
            stored.state.is_object() ? stored.state.get_object().if_contains(Presence::key) : nullptr;
        return Account{.seq = stored.seq,
                       .acknowledged = stored.acknowledged,
                       .debits = debits_of(stored.pending),
                       .state = rules.read_state(stored.state),
                       .presence = presence != nullptr ? from_json<Presence>(*presence) : Presence()};
    });
}

json::object describe_account(const RuleSet& rules, const json::value& document) {
    return describe_account(rules, read_account(rules, {.state = document}));
}

json::object describe_account(const RuleSet& rules, const Account& account) {
    json::object description = rules.describe_account(account.state);
    const std::optional<Appearance> out = rules.follower_of(account.state);
    for (json::value& pet : description.at("pets").as_array()) {
        if (out && pet.at("state") == "following") {
            pet.at("state") = account.presence.is_missing() ? "missing" : "following";
            if (const std::string* name = account.presence.name_of(out->identity())) {
                pet.as_object()["name"] = *name;
            }
        }
    }
    return description;
}

std::vector<StoredAccount> accounts_to_write(Draft& draft) {
    for (const auto& [id, account] : draft.before.accounts) {
        if (account.unsaved_since && *account.unsaved_since + limits::unsaved_ticks <= draft.progress.clock &&
            draft.online(id)) {
            draft.edit_row(id);
        }
    }
    std::vector<StoredAccount> accounts;
    for (auto& [id, account, stood] : draft.accounts.changes()) {
        if (account && std::exchange(account->due, false) && !draft.unclaimed.contains(id)) {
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
    for (const auto& [id, state, stood] : draft.objects.changes()) {
        if (state || stood != nullptr) {
            objects.push_back({id, id.is_character() ? follower_id(draft, id.character()) : std::nullopt,
                               state ? draft.rules.write_object(*state) : json::value()});
        }
    }
    return objects;
}

State restore_state(const RuleSet& rules, Snapshot snapshot) {
    State state{.progress = std::move(snapshot.progress), .looks_in_doubt = true};
    for (const StoredAccount& stored : snapshot.accounts) {
        Account& account = state.accounts[stored.id] = read_account(rules, stored);
        account.online = true;
        state.unsynced.insert(stored.id);
        restore_follower(state, stored.id, stored.follower, present_pet(rules, account));
    }
    for (const StoredObject& stored : snapshot.objects) {
        const std::any& object = state.objects[stored.id] =
            within(quote(stored.id.text), [&] { return rules.read_object(stored.id, stored.state); });
        if (stored.follower) {
            state.unsynced.insert(stored.id.character());
            restore_follower(state, stored.id.character(), stored.follower, rules.follower_of(object));
        }
    }
    for (Timer& timer : snapshot.timers) {
        state.timers[{timer.due, timer.id}] = std::move(timer);
    }
    return state;
}

}  // namespace heel::world
