#include "service/rules/taming/roster.hpp"

#include "support/error.hpp"

namespace heel::taming {
namespace {

bool is_sound(const Pet& pet) {
    const auto all_within = [](const Stats& stats, int most) {
        return std::ranges::min(stats) >= 0 && std::ranges::max(stats) <= most;
    };
    return pet.level >= 1 && pet.level <= battle::max_level && pet.xp >= 0 &&
           pet.xp <= battle::xp_for_level(battle::max_level) && pet.nature >= 0 &&
           pet.nature < battle::Nature::count && all_within(pet.ivs, battle::max_iv) &&
           all_within(pet.evs, battle::max_ev) && pet.abilities.size() <= battle::most_abilities &&
           pet.wounds >= 0 && pet.bond >= 0 && pet.bond <= 255;
}

}  // namespace

const Pet* Roster::find(PetId id) const {
    const auto found = std::ranges::find(pets, id, &Pet::id);
    return found != pets.end() ? &*found : nullptr;
}

Pet& Roster::at(PetId id) {
    const auto found = std::ranges::find(pets, id, &Pet::id);
    ensure(found != pets.end(), "only an owned pet is changed");
    return *found;
}

std::string_view Roster::flaw() const {
    std::set<PetId> ids;
    const auto is_one_sound_pet = [&](const Pet& pet) {
        return pet.id > 0 && pet.id <= last_id && ids.insert(pet.id).second && is_sound(pet);
    };
    if (!std::ranges::all_of(pets, is_one_sound_pet) ||
        !std::ranges::all_of(eggs, is_one_sound_pet, &Egg::pet)) {
        return "a pet is there twice, or has a value out of range";
    }
    return out && find(out->pet) == nullptr ? "the pet that is out is not in the roster" : "";
}

std::vector<battle::Known> usual_abilities(const Content& content, const Species& species, int level) {
    std::vector<battle::Known> known;
    for (const Lesson& lesson : species.lessons) {
        if (lesson.level <= level && std::ranges::count(known, lesson.ability, &battle::Known::first) == 0) {
            known.emplace_back(lesson.ability, content.rulebook.find(lesson.ability)->pp);
        }
    }
    known.erase(known.begin(),
                known.end() - std::min<std::ptrdiff_t>(std::ssize(known), battle::most_abilities));
    return known;
}

Pet new_pet(const Content& content, const Species& species, int level, rates::Dice& dice) {
    Pet pet{.species = species.key,
            .female = std::cmp_less(dice.below(100), species.female_percent),
            .level = level,
            .xp = battle::xp_for_level(level),
            .nature = static_cast<int>(dice.below(battle::Nature::count)),
            .abilities = usual_abilities(content, species, level)};
    std::ranges::generate(pet.ivs, [&] { return static_cast<int>(dice.below(battle::max_iv + 1)); });
    return pet;
}

}  // namespace heel::taming
