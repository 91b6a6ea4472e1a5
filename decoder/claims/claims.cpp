#include "decoder/claims/claims.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace heel::decoder {
namespace {

template <class Predicate>
PetForm first_form(const Claims& claims, const Predicate& wanted) {
    for (const Pet& pet : claims.pets) {
        if (const auto form = std::ranges::find_if(pet.forms, wanted); form != pet.forms.end()) {
            return {&pet, &*form};
        }
    }
    return {};
}

/// "Pet kraken" gives "kraken".
std::string key_from_name(std::string_view name) {
    const std::string key = slug(name);
    return key.starts_with("pet-") ? key.substr(4) : key;
}

/// The roster item may give way to another form, so a pet is known again by any of them.
const Pet* same_pet(const Pet& pet, const Claims& earlier) {
    for (const Form& form : pet.forms) {
        if (const PetForm known = earlier.find(form.item)) {
            return known.pet;
        }
    }
    return nullptr;
}

}  // namespace

std::string Skipped::describe() const {
    std::vector<std::string> kinds;
    for (const auto& [noun, ids] :
         {std::pair("NPC", &npcs), std::pair("item", &items), std::pair("enum", &enums)}) {
        if (!ids->empty()) {
            kinds.push_back(
                fmt::format("{} {}", ids->size() == 1 ? noun : plural(noun), fmt::join(*ids, ", ")));
        }
    }
    return join(kinds, " and ");
}

const Form* Pet::find(ItemId form_item) const {
    const auto found = std::ranges::find(forms, form_item, &Form::item);
    return found != forms.end() ? &*found : nullptr;
}

PetForm Claims::find(ItemId item) const {
    return first_form(*this, [&](const Form& form) { return form.item == item; });
}

PetForm Claims::find(NpcId npc) const {
    return first_form(*this, [&](const Form& form) { return form.follower == npc || form.twin == npc; });
}

PetForm Claims::find(std::string_view typed) const {
    if (const auto id = parse_integer(trim(typed))) {
        return *id >= 0 && *id <= max_id ? find(static_cast<ItemId>(*id)) : PetForm{};
    }
    if (const PetForm exact = first_form(*this, [&](const Form& form) { return form.key == typed; })) {
        return exact;
    }
    const std::string wanted = match_key(typed);
    if (wanted.empty()) {
        return {};
    }
    for (const Pet& pet : pets) {
        if (match_key(pet.key) == wanted || match_key(pet.name) == wanted) {
            return {&pet, pet.find(pet.item)};
        }
    }
    return first_form(*this, [&](const Form& form) {
        return match_key(form.key) == wanted || match_key(form.name) == wanted;
    });
}

const OtherFollower* Claims::find_other(NpcId npc) const {
    const auto found = std::ranges::find(other_followers, npc, &OtherFollower::npc);
    return found != other_followers.end() ? &*found : nullptr;
}

const OtherFollower* Claims::find_other(ItemId item) const {
    const auto found = std::ranges::find(other_followers, std::optional(item), &OtherFollower::item);
    return found != other_followers.end() ? &*found : nullptr;
}

std::string Claims::no_such_pet(std::string_view typed) const {
    std::vector<std::string> keys(pets.size());
    std::ranges::transform(pets, keys.begin(), &Pet::key);
    return fmt::format("no pet is called {}{}", quote(typed), did_you_mean(typed, keys));
}

std::vector<std::string> Claims::warnings() const {
    std::vector<std::string> lines;
    if (!skipped.empty()) {
        lines.push_back(
            fmt::format("the claims are from a partial read, which left out {}", skipped.describe()));
    }
    for (const Pet& pet : pets) {
        for (const Form& form : pet.forms) {
            if (!form.follower) {
                lines.push_back(fmt::format(
                    "{} cannot follow until a pin settles its NPC; see `heel claims CACHE --explain {}`",
                    form.key, pet.key));
            }
        }
    }
    return lines;
}

std::size_t Claims::count_forms(std::optional<Status> status) const {
    std::size_t count = 0;
    for (const Pet& pet : pets) {
        count += std::ranges::count_if(pet.forms,
                                       [&](const Form& form) { return !status || form.status == status; });
    }
    return count;
}

std::string Claims::fingerprint() const {
    std::string all;
    for (const Pet& pet : pets) {
        for (const Form& form : pet.forms) {
            all += fmt::format("{} {} {} {} {}\n", pet.key, form.key, raw(form.item),
                               raw(form.follower.value_or(NpcId{-1})), raw(form.twin.value_or(NpcId{-1})));
        }
    }
    return heel::fingerprint(all);
}

void assign_keys(Claims& claims, const Claims& earlier) {
    std::set<std::string> pet_keys;
    std::set<std::string> form_keys;
    // What is known goes first, so that a newcomer never takes its key.
    for (Pet& pet : claims.pets) {
        const Pet* known = same_pet(pet, earlier);
        pet.key = known != nullptr && pet_keys.insert(known->key).second ? known->key : "";
        for (Form& form : pet.forms) {
            const PetForm known_form = earlier.find(form.item);
            form.key =
                known_form && form_keys.insert(known_form.form->key).second ? known_form.form->key : "";
        }
    }
    const auto unused = [](std::set<std::string>& keys, std::string key, ItemId item) {
        while (!keys.insert(key).second) {
            key += fmt::format("-{}", raw(item));
        }
        return key;
    };
    for (Pet& pet : claims.pets) {
        if (pet.key.empty()) {
            const std::string wanted = key_from_name(pet.name);
            const bool usable = !wanted.empty() && !parse_integer(wanted);
            pet.key = unused(pet_keys, usable ? wanted : fmt::format("pet-{}", raw(pet.item)), pet.item);
        }
        for (Form& form : pet.forms) {
            if (form.key.empty()) {
                form.key =
                    unused(form_keys,
                           form.item == pet.item ? pet.key : fmt::format("{}-{}", pet.key, raw(form.item)),
                           form.item);
            }
        }
    }
}

}  // namespace heel::decoder
