#include "service/world/sessions.hpp"

#include "service/world/followers.hpp"
#include "service/world/turn.hpp"
#include "support/text.hpp"

namespace heel::world {
namespace {

/// Sends again what the player's save lacks, and lets go of what it has.
void catch_up(Draft& draft, const AccountId& id, Account& account, Seq applied) {
    std::erase_if(account.pending, [&](const Event& event) { return event.seq <= applied; });
    account.acknowledged = std::max(account.acknowledged, applied);
    Seq first_of_this_tick = account.seq + 1;
    if (!draft.unclaimed.contains(id)) {
        // It was already here, so this reply may hold some of its events. None may come twice.
        std::erase_if(draft.replayed, [&](const Event& event) { return event.account == id; });
        const auto first = std::ranges::find_if(
            draft.events, [&](const Event& event) { return event.seq > 0 && event.account == id; });
        first_of_this_tick = first != draft.events.end() ? first->seq : first_of_this_tick;
    }
    std::ranges::copy_if(account.pending, std::back_inserter(draft.replayed),
                         [&](const Event& event) { return event.seq < first_of_this_tick; });
}

void rebase_figures(Player& player, const Account& account, Seq applied) {
    if (player.free_slots) {
        player.free_slots->rebase(account.pending, &Cost::slots, applied);
    }
    if (player.coins) {
        player.coins->rebase(account.pending, &Cost::coins, applied);
    }
}

}  // namespace

Account read_account(const RuleSet& rules, const StoredAccount& stored) {
    return {.seq = stored.seq,
            .acknowledged = stored.acknowledged,
            .pending = stored.pending,
            .state = within(fmt::format("account {}", quote(stored.id.text)),
                            [&] { return rules.read_state(stored.state); })};
}

StoredAccount write_account(const Draft& draft, const AccountId& id) {
    const Account& account = *draft.accounts.find(id);
    const Follower* follower = draft.followers.find(id);
    return {id,
            account.online,
            account.seq,
            account.acknowledged,
            follower != nullptr ? std::optional(follower->id) : std::nullopt,
            draft.constants.rules.write_state(account.state)};
}

std::optional<Refusal> log_in(Draft& draft, const AccountId& id, const Login& login) {
    const Account* claimed = draft.accounts.find(id);
    if (claimed == nullptr) {
        return Refusal{"online_elsewhere",
                       "The account is online in another world. Try again with a new request id."};
    }
    if (login.applied > claimed->seq) {
        return Refusal{"applied_ahead",
                       fmt::format("The save has applied event {}, but this account's last is {}.",
                                   *login.applied, claimed->seq)};
    }
    Account& account = draft.accounts.edit(id);
    account.online = true;
    if (draft.players.find(id) != nullptr) {
        rebase_figures(draft.players.edit(id), account, login.applied.value_or(account.seq));
    }
    if (login.applied) {
        catch_up(draft, id, account, *login.applied);
    }
    draft.unclaimed.erase(id);
    reconcile_follower(draft, id);
    // After a re-login the game may have lost its follower, so it is announced again under the same id.
    place_follower(draft, id, Move::spawn);
    return std::nullopt;
}

void log_out(Draft& draft, const AccountId& id) {
    draft.accounts.edit(id).online = false;
    if (draft.players.find(id) != nullptr) {
        draft.players.edit(id).left_at = draft.progress.clock;
    }
    reconcile_follower(draft, id);
}

void evict(Draft& draft, const AccountId& id) {
    draft.accounts.erase(id);
    reconcile_follower(draft, id);
    Turn(draft, draft.progress.run, "").emit(id, {"evicted"});
}

}  // namespace heel::world
