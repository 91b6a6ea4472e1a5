#include "service/world/staff.hpp"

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

/// Takes pets from a context's actor, and remembers that it did.
class Revoker {
public:
    Revoker(Draft& draft, RequestContext& context) : draft_(draft), context_(context), id_(context.actor()) {}

    const Account& account() const { return *draft_.accounts.find(id_); }

    std::vector<PetSummary> pets() const { return draft_.rules.staff.summarise(account().state); }

    void take(const PetSummary& pet) {
        draft_.rules.staff.revoke(context_, pet);
        if (account().presence.is_missing() && !context_.pet_out(id_)) {
            context_.edit_presence(id_).missing.clear();
        }
        context_.emit(id_,
                      event::Revoked{pet.pet, pet.pet_id != 0 ? std::optional(pet.pet_id) : std::nullopt});
    }

    void take_all() {
        for (std::vector<PetSummary> left = pets(); !left.empty(); left = pets()) {
            take(left.front());
        }
        draft_.rules.staff.erase(context_);
        context_.edit_presence(id_).names.clear();
    }

    void remember(Revocation revocation) {
        world::remember(draft_.edit_recovery(id_).revocations, std::move(revocation),
                        limits::remembered_revocations);
    }

private:
    Draft& draft_;
    RequestContext& context_;
    AccountId id_;
};

Outcome give(const StaffHooks& hooks, const StaffAction& action, RequestContext& context) {
    const auto& hook = action.action == StaffAction::Kind::grant ? hooks.grant : hooks.restore;
    const std::optional<PetKind> kind = kind_if_known(hooks, action.pet);
    if (!kind || !hook) {
        return Refusal{"out_of_reach",
                       fmt::format("The world that the account is in cannot give {}.", quote(action.pet))};
    }
    return hook(context, *kind);
}

Outcome revoke(const StaffHooks& hooks, const StaffAction& action, Revoker revoker) {
    const std::vector<PetSummary> pets = pets_called(hooks, revoker.account().state, action.pet);
    if (pets.empty()) {
        return Refusal{"not_held", fmt::format("The account has no pet called {}.", quote(action.pet))};
    }
    if (pets.size() > 1 && pets.front().pet_id != 0) {
        std::vector<std::string> ids(pets.size());
        std::ranges::transform(pets, ids.begin(),
                               [](const PetSummary& pet) { return std::to_string(pet.pet_id); });
        return Refusal{
            "ambiguous",
            fmt::format("The account has several of those, numbered {}. Give one's number.", listed(ids))};
    }
    const PetSummary& pet = pets.front();
    revoker.take(pet);
    revoker.remember({action.fingerprint, pet.pet, pet.pet_id, revoker.account().seq});
    return std::nullopt;
}

Outcome erase(const StaffAction& action, Revoker revoker) {
    revoker.take_all();
    // The event that ends the action comes next.
    revoker.remember({.action = action.fingerprint, .seq = revoker.account().seq + 1});
    return std::nullopt;
}

/// The login has done the work, because it had to come before the replay.
Outcome check_rolled_back(const PendingLogin* login) {
    if (login == nullptr || login->rollback != PendingLogin::Rollback::done) {
        return Refusal{"no_snapshot", "The login had no snapshot to go back to."};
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
        if (squash(typed) == squash(kind.pet) || squash(typed) == squash(kind.name) ||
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

Outcome apply_staff_action(Draft& draft, const StaffAction& action, RequestContext& context) {
    switch (action.action) {
        case StaffAction::Kind::grant:
        case StaffAction::Kind::restore:
            return give(draft.rules.staff, action, context);
        case StaffAction::Kind::revoke:
            return revoke(draft.rules.staff, action, {draft, context});
        case StaffAction::Kind::erase:
            return erase(action, {draft, context});
        case StaffAction::Kind::rollback:
            return check_rolled_back(draft.logins.find(context.actor()));
        case StaffAction::Kind::cancel:
            break;
    }
    throw Bug("a cancel has reached a tick");
}

void repeat_revocations(Draft& draft, std::span<const Revocation> revocations, RequestContext& context) {
    Revoker revoker(draft, context);
    const std::vector<Revocation> known = revoker.account().recovery.revocations;
    // A full list has forgotten the older ones, which it had applied.
    const Seq forgotten_before = known.size() >= limits::remembered_revocations ? known.front().seq : 0;
    for (const Revocation& revocation : revocations) {
        if (revocation.seq < forgotten_before ||
            std::ranges::count(known, revocation.action, &Revocation::action) > 0) {
            continue;
        }
        const std::vector<PetSummary> pets = revoker.pets();
        const auto pet = std::ranges::find_if(pets, [&](const PetSummary& each) {
            return revocation.pet_id != 0 ? each.pet_id == revocation.pet_id : each.pet == revocation.pet;
        });
        if (revocation.pet.empty()) {
            revoker.take_all();
        } else if (pet != pets.end()) {
            revoker.take(*pet);
        }
        revoker.remember(revocation);
    }
}

}  // namespace heel::world
