#include "decoder/own_pets.hpp"

#include <algorithm>

#include "decoder/families.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"

namespace heel::decoder {
namespace {

constexpr std::string_view declared_by_a_pin = "declared by a pin";

const Pin* find_pin(const Claims& claims, ItemId item) {
    const auto found = std::ranges::find(claims.pins, item, &Pin::item);
    return found != claims.pins.end() ? &*found : nullptr;
}

class OwnPets {
public:
    OwnPets(Claims& claims, const Catalogue& catalogue, const Claims& earlier)
        : claims_(claims), catalogue_(catalogue), earlier_(earlier) {}

    std::vector<std::string> add() && {
        for (const Pin& pin : claims_.pins) {
            if (std::optional<Form> form = pin.form_of ? std::nullopt : declare(pin)) {
                claims_.pets.push_back({.name = form->name, .item = pin.item, .forms = {std::move(*form)}});
            }
        }
        // `form_of` may give a key, so the pets are named before their further forms are added.
        assign_keys(claims_, known_keys());
        for (const Pin& pin : claims_.pins) {
            if (std::optional<Form> form = pin.form_of ? declare(pin) : std::nullopt) {
                pet_named_by(pin).forms.push_back(std::move(*form));
            }
        }
        assign_keys(claims_, known_keys());
        check_pinned_keys();
        return std::move(warnings_);
    }

private:
    /// Nothing if the item is a form already, or the pin is stale.
    std::optional<Form> declare(const Pin& pin) {
        if (claims_.find(pin.item)) {
            return std::nullopt;
        }
        const bool is_defined = catalogue_.items.bytes(raw(pin.item)).has_value();
        const bool is_meant = is_defined || pin.key || pin.form_of;
        if (!pin.follower || (!is_meant && claims_.find(*pin.follower))) {
            warnings_.push_back(fmt::format(
                "the pin for item {} is stale and was not used: that is no pet's item in this cache",
                raw(pin.item)));
            return std::nullopt;
        }
        const Form* before = earlier_.find(pin.item).form;
        Form form{.name = before != nullptr ? before->name : pin.key.value_or(""),
                  .item = pin.item,
                  .evidence = {fmt::format("item {}: {}", raw(pin.item), declared_by_a_pin)}};
        if (is_defined) {
            form.name = catalogue_.items.decode_part(raw(pin.item)).name.value_or(form.name);
        } else {
            warnings_.push_back(
                fmt::format("a pin declares item {}, which this cache does not define", raw(pin.item)));
        }
        form.follower = link(form, "follower", *pin.follower);
        if (form.follower) {
            form.status = Status::pinned;
            form.metamorphosis = catalogue_.npcs.bytes(raw(*form.follower))
                                     ? has_metamorphosis(catalogue_.npcs.decode_part(raw(*form.follower)))
                                     : before != nullptr && before->metamorphosis;
            form.twin = pin.twin ? link(form, "twin", *pin.twin) : std::nullopt;
        }
        return form;
    }

    /// The NPC, unless another form has it. That happens when the game starts to use an id that a server
    /// chose.
    std::optional<NpcId> link(Form& form, std::string_view role, NpcId npc) {
        if (const PetForm owner = claims_.find(npc)) {
            const std::string cause =
                fmt::format("the evidence gives NPC {} to item {}", raw(npc), raw(owner.form->item));
            form.evidence.push_back(fmt::format("{}: {}", role, cause));
            warnings_.push_back(fmt::format("the pin of {} {} for item {} is stale and was not used: {}",
                                            role, raw(npc), raw(form.item), cause));
            return std::nullopt;
        }
        if (!catalogue_.npcs.bytes(raw(npc))) {
            warnings_.push_back(fmt::format("a pin gives item {} the {} {}, which this cache does not define",
                                            raw(form.item), role, raw(npc)));
        }
        form.evidence.push_back(fmt::format("{} {}: pinned", role, raw(npc)));
        return npc;
    }

    Pet& pet_named_by(const Pin& pin) {
        const PetForm found = claims_.find(*pin.form_of);
        if (!found) {
            fail("the pin for item {}: form_of: {}", raw(pin.item), claims_.no_such_pet(*pin.form_of));
        }
        return claims_.pets[found.pet - claims_.pets.data()];
    }

    /// The pins' keys come before the earlier ones, so that a pin can rename a form.
    Claims known_keys() const {
        Claims known;
        for (const Pin& pin : claims_.pins) {
            if (const PetForm now = claims_.find(pin.item); now && pin.key) {
                known.pets.push_back({.key = now.pet->item == pin.item ? *pin.key : "",
                                      .forms = {Form{.key = *pin.key, .item = pin.item}}});
            }
        }
        known.pets.insert(known.pets.end(), earlier_.pets.begin(), earlier_.pets.end());
        return known;
    }

    void check_pinned_keys() const {
        for (const Pin& pin : claims_.pins) {
            if (const PetForm now = claims_.find(pin.item);
                now && pin.key &&
                (now.form->key != *pin.key || (now.pet->item == pin.item && now.pet->key != *pin.key))) {
                fail("the pin for item {}: another pet already has the key {}", raw(pin.item),
                     quote(*pin.key));
            }
        }
    }

    Claims& claims_;
    const Catalogue& catalogue_;
    const Claims& earlier_;
    std::vector<std::string> warnings_;
};

/// Whether heel found this id in a cache. An entry that was typed, or copied from another, has no such line.
bool has_evidence(const Form& form, std::string_view role, int id) {
    return std::ranges::any_of(form.evidence,
                               [start = fmt::format("{} {}: ", role, id)](const std::string& line) {
                                   return line.starts_with(start) && !line.ends_with(declared_by_a_pin);
                               });
}

Pin pin_that_declares(const Pet& pet, const Form& form, const Claims& filed, const Claims& regenerated) {
    const Pin* before = find_pin(filed, form.item);
    if (find_pin(regenerated, form.item) != nullptr || (before == nullptr && !form.follower)) {
        fail(
            "{} (item {}) would be lost, since no pin gives it a follower of its own; pin one, or give "
            "--drop {}",
            quote(form.key), raw(form.item), raw(form.item));
    }
    const bool is_first = form.item == pet.item;
    return before != nullptr ? *before
                             : Pin{form.item,
                                   form.follower,
                                   form.twin,
                                   "added to the claims file by hand",
                                   is_first ? pet.key : form.key,
                                   is_first ? std::nullopt : std::optional(std::to_string(raw(pet.item)))};
}

/// For the links that the cache leaves open and someone has filled in.
std::optional<Pin> pin_that_links(const Form& was, const Form& is) {
    const auto typed_in = [&](std::string_view role, std::optional<NpcId> filed,
                              std::optional<NpcId> derived) {
        return filed && !derived && !has_evidence(was, role, raw(*filed)) ? filed : std::nullopt;
    };
    Pin pin{was.item, typed_in("follower", was.follower, is.follower), typed_in("twin", was.twin, is.twin),
            "set in the claims file by hand"};
    return pin.follower || pin.twin ? std::optional(std::move(pin)) : std::nullopt;
}

}  // namespace

std::vector<std::string> add_own_pets(Claims& claims, const Catalogue& catalogue, const Claims& earlier) {
    return OwnPets(claims, catalogue, earlier).add();
}

std::vector<Pin> pins_to_keep(const Claims& filed, const Claims& regenerated) {
    std::vector<Pin> pins;
    for (const Pet& pet : filed.pets) {
        for (const Form& form : pet.forms) {
            const PetForm now = regenerated.find(form.item);
            const bool is_pinned = find_pin(regenerated, form.item) != nullptr;
            const bool joins_another_pet =
                now && !is_pinned && form.item == pet.item && now.pet->item != form.item;
            if ((!now || joins_another_pet) && !has_evidence(form, "item", raw(form.item))) {
                pins.push_back(pin_that_declares(pet, form, filed, regenerated));
            } else if (auto pin = now && !is_pinned ? pin_that_links(form, *now.form) : std::nullopt) {
                pins.push_back(std::move(*pin));
            }
        }
    }
    return pins;
}

Claims without_form(Claims claims, ItemId item) {
    const auto pet =
        std::ranges::find_if(claims.pets, [&](const Pet& one) { return one.find(item) != nullptr; });
    const auto goes = [&](ItemId other) {
        return other == item || (pet->item == item && pet->find(other) != nullptr);
    };
    std::erase_if(claims.pins, [&](const Pin& pin) { return goes(pin.item); });
    if (pet->item == item) {
        claims.pets.erase(pet);
    } else {
        std::erase_if(pet->forms, [&](const Form& form) { return form.item == item; });
    }
    return claims;
}

}  // namespace heel::decoder
