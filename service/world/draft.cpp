#include "service/world/draft.hpp"

namespace heel::world {

Draft::Draft(const Constants& world, const State& committed)
    : constants(world),
      before(committed),
      rules(*world.rules),
      traits(rules.traits()),
      progress(committed.progress),
      accounts(committed.accounts),
      players(committed.players),
      followers(committed.followers),
      objects(committed.objects) {}

std::vector<AccountId> Draft::all_online(const std::function<bool(const Account&)>& only) const {
    std::vector<AccountId> ids;
    accounts.for_each([&](const AccountId& id, const Account& account) {
        if (account.online && (!only || only(account))) {
            ids.push_back(id);
        }
    });
    std::ranges::sort(ids);
    return ids;
}

Account& Draft::edit_row(const AccountId& id) {
    Account& account = accounts.edit(id);
    account.due = true;
    return account;
}

Account& Draft::edit_state(const AccountId& id) {
    Account& account = accounts.edit(id);
    account.unsaved_since = account.unsaved_since.value_or(progress.clock);
    return account;
}

std::optional<Place> Draft::place_of(const AccountId& id, const Player* player) const {
    if (player == nullptr ||
        (!player->plane && traits.ground == Traits::Ground::tiles && before.unsynced.contains(id))) {
        return std::nullopt;
    }
    return player->place(traits);
}

}  // namespace heel::world
