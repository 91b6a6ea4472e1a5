#include "service/rules/osrs/rules.hpp"

#include "decoder/claims_file.hpp"
#include "service/rules/osrs/actor.hpp"
#include "service/rules/osrs/pet_columns.hpp"
#include "service/rules/osrs/trail.hpp"

namespace heel::osrs {
namespace {

class Rules final : public rules::BasicRules<Setup, Ledger, Request> {
public:
    explicit Rules(Setup setup) : BasicRules(std::move(setup), {}, parsers()) {}

    std::vector<std::string> kinds() const override {
        std::vector<std::string> keys(setup().claims.pets.size());
        std::ranges::transform(setup().claims.pets, keys.begin(), &decoder::Pet::key);
        return keys;
    }

    std::vector<std::string> warnings() const override { return setup().claims.warnings(); }

    bool bounce(world::Seq seq, world::Turn& turn) const override { return undo(seq, actor(turn)); }

    void greet(const std::any& /*login*/, bool /*again*/, world::Turn& turn) const override {
        const Actor owner = actor(turn);
        for (const OwnedPet& pet : std::vector(owner.state().pets)) {
            if (!setup().followable(pet.item)) {
                owner.emit(event::NotInClaims{pet.pet, pet.item});
            }
        }
    }

    bool wake(const json::value& timer, world::Turn& turn) const override {
        return vanish_corpse(timer, setup(), turn);
    }

    std::optional<world::Appearance> follower_of(const std::any& state) const override {
        const OwnedPet* pet = typed(state).following();
        const decoder::PetForm known = pet != nullptr ? setup().followable(pet->item) : decoder::PetForm{};
        return known ? std::optional(world::Appearance{known.pet->key, known.form->name, known.form->item,
                                                       known.form->follower})
                     : std::nullopt;
    }

    bool has_strayed(const world::Lead& lead) const override {
        const world::Place& place = lead.footing.place;
        return !place.same_map(lead.owner) || distance(place.tile, lead.owner.tile) > setup().leash;
    }
    std::optional<world::Stride> follow(const world::Lead& lead) const override { return follow_trail(lead); }

    std::any read_state(const json::value& document) const override {
        return read_ledger(document, setup().claims);
    }
    json::value write_state(const std::any& state) const override { return write_ledger(typed(state)); }

    json::object describe_account(const std::any& state) const override {
        json::value out;
        json::array pets;
        for (const OwnedPet& pet : typed(state).pets) {
            const decoder::PetForm known = setup().claims.find(pet.item);
            const std::string form = known ? known.form->key : fmt::format("{}-{}", pet.pet, raw(pet.item));
            json::object entry{{"pet", pet.pet}, {"item", to_json(pet.item)}, {"state", to_json(pet.state)}};
            if (!known) {
                entry["in_claims"] = false;
            }
            pets.emplace_back(std::move(entry));
            if (pet.state == Custody::following) {
                out = form;
            }
        }
        std::vector<std::string> insured;
        for (const Policy& policy : typed(state).policies) {
            insured.push_back(policy.pet);
        }
        std::ranges::sort(insured);
        return {{"pet_out", std::move(out)}, {"pet_insured", to_json(insured)}, {"pets", std::move(pets)}};
    }

    const world::AccountTable* table() const override { return &table_; }
    json::object describe() const override { return {{"claims", setup().claims.fingerprint()}}; }

private:
    PetColumns table_{setup().claims};
};

}  // namespace

std::vector<std::string> setting_keys() {
    std::vector<std::string> keys = rates::WorldRates::setting_keys();
    keys.insert(keys.end(), {"claims", "leash", "reclaimable_is_duplicate"});
    return keys;
}

std::unique_ptr<world::RuleSet> make_rules(const rules::Origin& origin) {
    constexpr int longest_leash = 10'000;
    const YamlNode& world_file = origin.world_file;
    Setup setup{decoder::read_claims(origin.file_or("claims", "claims.yaml")),
                rates::WorldRates(rates::RateTable::load(origin.data), world_file), Data::load(origin.data)};
    if (const YamlNode* leash = world_file.find("leash")) {
        setup.leash = static_cast<int>(leash->integer(1, longest_leash));
    }
    setup.reclaimable_is_duplicate = world_file.boolean_or("reclaimable_is_duplicate", true);
    return std::make_unique<Rules>(std::move(setup));
}

}  // namespace heel::osrs
