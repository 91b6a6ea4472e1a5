#include "service/world/sessions/staff.hpp"

#include "service/world/sessions/orders.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::world {
namespace {

std::optional<PetKind> kind_if_known(const StaffHooks& hooks, const std::string& typed) {
    try {
        return find_kind(hooks, typed);
    } catch (const Error&) {
        return std::nullopt;
    }
}

Refusal out_of_reach(const StaffAction& action) {
    return {Code::out_of_reach,
            fmt::format("The world that the account is in cannot give {}.", quote(action.pet))};
}

MaybeRefusal grant(const StaffHooks& hooks, const StaffAction& action, RequestContext& context) {
    const std::optional<PetKind> kind = kind_if_known(hooks, action.pet);
    return kind ? hooks.grant(context, *kind) : out_of_reach(action);
}

MaybeRefusal restore(Draft& draft, const StaffAction& action, RequestContext& context) {
    const StaffHooks& hooks = draft.rules.staff;
    const std::optional<PetKind> kind = kind_if_known(hooks, action.pet);
    if (!kind || !hooks.find_loss) {
        return out_of_reach(action);
    }
    const Account& account = *draft.accounts.find(context.actor());
    Order order{.kind = Order::Kind::restore, .pet = kind->pet, .item = kind->item};
    if (const std::optional<std::string> loss = what_to_restore(hooks, account, *kind)) {
        order.reverses = *loss;
    } else if (!pets_called(hooks, account.state, kind->pet).empty()) {
        return Refusal{Code::duplicate, fmt::format("The account has the {} already.", kind->name)};
    } else if (action.refers_to.empty() ||
               std::ranges::count(account.orders.all(), action.refers_to, &Order::reverses) > 0) {
        return Refusal{Code::not_lost,
                       fmt::format("The account has lost no {} that is not back already.", kind->name)};
    } else {
        // Only the history has this loss, so every save has had it, and the restore is a gift to any of them.
        order = {.kind = Order::Kind::gift,
                 .pet = kind->pet,
                 .item = action.item ? action.item : kind->item,
                 .reverses = action.refers_to};
    }
    const Order* revoke = account.orders.find(order.reverses);
    if (MaybeRefusal refusal =
            revoke != nullptr && revoke->waits ? std::nullopt : hooks.check_room(context)) {
        return refusal;
    }
    reverse(draft, order, context);
    context.record(context.actor(), std::move(order));
    return std::nullopt;
}

MaybeRefusal revoke(Draft& draft, const StaffAction& action, RequestContext& context) {
    const StaffHooks& hooks = draft.rules.staff;
    const std::vector<PetSummary> pets =
        pets_called(hooks, draft.accounts.find(context.actor())->state, action.pet);
    const std::optional<PetKind> kind = kind_if_known(hooks, action.pet);
    // The copy may be where the game does not report it, such as in a trade window.
    const bool may_wait = kind && draft.rules.traits.save_is_truth;
    if (pets.empty() && !may_wait) {
        return Refusal{Code::not_held, fmt::format("The account has no pet called {}.", quote(action.pet))};
    }
    if (pets.size() > 1 && pets.front().pet_id != 0) {
        std::vector<std::string> ids(pets.size());
        std::ranges::transform(pets, ids.begin(),
                               [](const PetSummary& pet) { return std::to_string(pet.pet_id); });
        return Refusal{
            Code::ambiguous,
            fmt::format("The account has several of those, numbered {}. Give one's number.", listed(ids))};
    }
    Order order{.kind = Order::Kind::revoke,
                .pet = pets.empty() ? kind->pet : pets.front().pet,
                .item = kind ? kind->item : std::nullopt,
                .pet_id = pets.empty() ? 0 : pets.front().pet_id,
                .row = action.row};
    order.waits = !take_copy(draft, order, context);
    context.record(context.actor(), std::move(order));
    return std::nullopt;
}

/// The row has left the queue already. This keeps it from being applied if an older database brings it back.
void cancel(Draft& draft, const StaffAction& action, RequestContext& context) {
    const Order* cancelled = context.orders(context.actor()).find(action.refers_to);
    if (cancelled == nullptr) {
        context.record(context.actor(), {.id = action.refers_to});
    } else if (cancelled->kind == Order::Kind::revoke && draft.rules.traits.save_is_truth) {
        Order order{.kind = Order::Kind::restore, .pet = cancelled->pet, .reverses = cancelled->id};
        reverse(draft, order, context);
        context.record(context.actor(), std::move(order));
    }
}

/// The login has done the work, because it had to come before the orders.
MaybeRefusal check_rolled_back(const PendingLogin* login) {
    if (login == nullptr || !login->was_rolled_back) {
        return Refusal{Code::no_snapshot, "The login had no snapshot to go back to."};
    }
    return std::nullopt;
}

}  // namespace

PetKind find_kind(const StaffHooks& hooks, const std::string& typed) {
    if (hooks.find) {
        return hooks.find(typed);
    }
    std::vector<std::string> keys;
    for (const PetKind& kind : hooks.kinds) {
        if (match_key(typed) == match_key(kind.pet) || match_key(typed) == match_key(kind.name) ||
            (kind.item && typed == std::to_string(raw(*kind.item)))) {
            return kind;
        }
        keys.push_back(kind.pet);
    }
    fail("no pet is called {}{}", quote(typed), did_you_mean(typed, keys));
}

std::vector<PetSummary> pets_called(const StaffHooks& hooks, const std::any& state,
                                    const std::string& typed) {
    // An account may have a pet that this world's data lacks.
    const std::string key = kind_if_known(hooks, typed).value_or(PetKind{typed}).pet;
    std::vector<PetSummary> pets = hooks.summarise(state);
    std::erase_if(pets, [&](const PetSummary& pet) {
        return pet.pet != key && (pet.pet_id == 0 || typed != std::to_string(pet.pet_id));
    });
    return pets;
}

std::optional<std::string> what_to_restore(const StaffHooks& hooks, const Account& account,
                                           const PetKind& kind) {
    for (const Order& order : account.orders.all()) {
        if (order.waits && order.pet == kind.pet) {
            return order.id;
        }
    }
    return hooks.find_loss(account.state, kind);
}

MaybeRefusal apply_staff_action(Draft& draft, const StaffAction& action, RequestContext& context) {
    switch (action.action) {
        case StaffAction::Kind::grant:
            return grant(draft.rules.staff, action, context);
        case StaffAction::Kind::restore:
            return restore(draft, action, context);
        case StaffAction::Kind::revoke:
            return revoke(draft, action, context);
        case StaffAction::Kind::rollback:
            return check_rolled_back(draft.logins.find(context.actor()));
        case StaffAction::Kind::erase:
            erase_pets(draft, context);
            context.record(context.actor(), {.kind = Order::Kind::erase});
            break;
        case StaffAction::Kind::cancel:
            cancel(draft, action, context);
            break;
    }
    return std::nullopt;
}

}  // namespace heel::world
