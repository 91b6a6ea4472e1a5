#include "service/rules/osrs/own_pets.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rates/table/own_rates.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::osrs {
namespace {

using decoder::Claims;
using decoder::PetForm;

/// An id that stood for two forms would let one pet be taken for another.
template <class Id>
Id unused_id(const YamlNode& node, const Claims& claims) {
    const Id id = node.id<Id>();
    if (const PetForm taken = claims.find(id)) {
        node.reject(fmt::format("{} already belongs to {}", raw(id), taken.form->key));
    }
    return id;
}

decoder::Form read_own_form(const YamlNode& node, const std::string& key, std::string_view name,
                            const Claims& claims) {
    if (const PetForm taken = claims.find(key)) {
        node.reject(
            fmt::format("{} already names the pet whose item is {}", quote(key), raw(taken.form->item)));
    }
    decoder::Form form{.key = key,
                       .name = node.text_or("name", name),
                       .item = unused_id<ItemId>(node.at("item"), claims),
                       .follower = unused_id<NpcId>(node.at("npc"), claims),
                       .status = decoder::Status::pinned};
    if (const YamlNode* twin = node.find("twin")) {
        form.twin = unused_id<NpcId>(*twin, claims);
    }
    return form;
}

void check_agrees(const YamlNode& node, const std::string& key, const PetForm& known) {
    if (known.pet->key != key) {
        node.at("item").reject(
            fmt::format("{} already belongs to {}", raw(known.form->item), known.pet->key));
    }
    for (const auto& [name, claimed] :
         {std::pair("npc", known.form->follower), std::pair("twin", known.form->twin)}) {
        if (const YamlNode* stated = node.find(name); stated != nullptr && stated->id<NpcId>() != claimed) {
            stated->reject(
                fmt::format("the claims do not give {} this NPC; leave it out, or pin it there", key));
        }
    }
}

}  // namespace

void add_own_pets(Claims& claims, const std::vector<YamlNode>& pets) {
    for (const YamlNode& node : pets) {
        const std::string key = rates::own_pet_key(node);
        if (const PetForm known = claims.find(node.at("item").id<ItemId>())) {
            check_agrees(node, key, known);
        } else {
            const decoder::Form first = read_own_form(node, key, key, claims);
            claims.pets.push_back({key, first.name, first.item, {first}});
        }
        decoder::Pet& pet = *std::ranges::find(claims.pets, key, &decoder::Pet::key);
        for (const YamlNode& form : node.items_of("forms")) {
            form.allow_keys({"key", "name", "item", "npc", "twin"});
            const std::string usual = fmt::format("{}-{}", key, raw(form.at("item").id<ItemId>()));
            pet.forms.push_back(read_own_form(form, slug(form.text_or("key", usual)), pet.name, claims));
            for (decoder::Form& each : pet.forms) {
                each.metamorphosis = true;
            }
        }
    }
}

}  // namespace heel::osrs
