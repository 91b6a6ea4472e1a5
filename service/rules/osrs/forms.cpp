#include "service/rules/osrs/actor.hpp"

namespace heel::osrs {
namespace {

/// The data gives the order where it has all of a pet's forms. Any other pet goes through them as they are
/// listed.
std::optional<ItemId> next_form(ItemId item, const Actor& actor) {
    const auto& known = actor.setup.data.metamorphoses;
    const decoder::PetForm now = actor.setup.claims.find(item);
    const auto is_left_out = [&](const decoder::Form& form) {
        return form.follower && form.metamorphosis && !known.contains(form.item);
    };
    if (const auto found = known.find(item);
        found != known.end() && now && std::ranges::none_of(now.pet->forms, is_left_out)) {
        const Metamorphosis& change = found->second;
        const bool lucky = change.rare && actor.setup.followable(*change.rare) &&
                           actor.context.dice("rare form").roll(change.rare_one_in);
        return lucky ? *change.rare : change.next;
    }
    if (!now || !now.form->metamorphosis) {
        return std::nullopt;
    }
    const std::vector<decoder::Form>& forms = now.pet->forms;
    for (std::size_t step = 1; step < forms.size(); ++step) {
        const decoder::Form& form = forms[(now.form - forms.data() + step) % forms.size()];
        if (form.follower) {
            return form.item;
        }
    }
    return std::nullopt;
}

}  // namespace

bool transform_follower(const Actor& actor, ItemId form) {
    const OwnedPet* pet = pet_here(actor);
    const decoder::PetForm target = actor.setup.followable(form);
    if (pet == nullptr || !target || target.pet->key != pet->pet) {
        return false;
    }
    if (pet->item != form) {
        std::ranges::find(actor.edit().pets, Custody::following, &OwnedPet::state)->item = form;
    }
    return true;
}

MaybeRefusal handle(const ResolvedMorph& morph, const Actor& actor) {
    if (MaybeRefusal refusal = check_own_follower(morph, actor)) {
        return refusal;
    }
    if (morph.form) {
        if (!transform_follower(actor, morph.form.form->item)) {
            return Refusal{world::Code::bad_request,
                           fmt::format("This pet cannot take the form {}.", morph.form.form->key)};
        }
        return std::nullopt;
    }
    const std::optional<ItemId> next = next_form(actor.state().following()->item, actor);
    if (!next || !transform_follower(actor, *next)) {
        return Refusal{world::Code::bad_request, "This pet has no Metamorphosis."};
    }
    return std::nullopt;
}

MaybeRefusal handle(const Use& use, const Actor& actor) {
    if (MaybeRefusal refusal = check_own_follower({}, actor)) {
        return refusal;
    }
    const auto ore = std::ranges::find(actor.setup.data.ores, use.item, &Catalyst::item);
    if (ore == actor.setup.data.ores.end() || !transform_follower(actor, ore->form)) {
        return Refusal{world::Code::bad_request,
                       fmt::format("Item {} does nothing to this pet.", raw(use.item))};
    }
    return std::nullopt;
}

}  // namespace heel::osrs
