#include "service/rules/osrs/rules.hpp"

#include "decoder/claims_file.hpp"
#include "service/rules/osrs/actor.hpp"
#include "service/rules/osrs/pet_columns.hpp"
#include "service/rules/osrs/trail.hpp"

namespace heel::osrs {
namespace {

class Rules final : public world::RuleSet {
public:
    explicit Rules(Setup setup) : setup_(std::move(setup)) {}

    world::RuleRequest parse(std::string_view type, world::Fields& fields) const override {
        Request request = parse_request(type, fields, setup_);
        const bool from_account = !std::holds_alternative<Kill>(request);
        const bool is_gift = std::holds_alternative<Grant>(request);
        return {std::move(request), from_account, is_gift};
    }

    Outcome apply(const std::any& command, world::Turn& turn) const override {
        const Actor actor{setup_, turn, turn.actor()};
        return std::visit([&](const auto& request) { return handle(request, actor); },
                          std::any_cast<const Request&>(command));
    }

    void greet(world::Turn& turn) const override {
        const Actor actor{setup_, turn, turn.actor()};
        for (const OwnedPet& pet : std::vector(actor.ledger().pets)) {
            if (!setup_.followable(pet.item)) {
                actor.emit(event::NotInClaims{pet.pet, pet.item});
            }
        }
    }

    bool wake(const json::value& timer, world::Turn& turn) const override {
        return vanish_corpse(timer, setup_, turn);
    }

    std::optional<world::Appearance> follower_of(const std::any& state) const override {
        const OwnedPet* pet = ledger(state).following();
        const decoder::PetForm known = pet != nullptr ? setup_.followable(pet->item) : decoder::PetForm{};
        return known
                   ? std::optional(world::Appearance{known.pet->key, known.form->item, known.form->follower})
                   : std::nullopt;
    }

    bool has_strayed(const world::Lead& lead) const override {
        const world::Place& place = lead.footing.place;
        return !place.same_map(lead.owner) || distance(place.tile, lead.owner.tile) > setup_.leash;
    }
    std::optional<world::Stride> follow(const world::Lead& lead) const override { return follow_trail(lead); }

    std::any read_state(const json::value& document) const override {
        return read_ledger(document, setup_.claims);
    }
    json::value write_state(const std::any& state) const override { return write_ledger(ledger(state)); }

    json::object describe_account(const std::any& state) const override {
        json::value out;
        json::array pets;
        for (const OwnedPet& pet : ledger(state).pets) {
            const decoder::PetForm known = setup_.claims.find(pet.item);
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
        for (const Policy& policy : ledger(state).policies) {
            insured.push_back(policy.pet);
        }
        std::ranges::sort(insured);
        return {{"pet_out", std::move(out)}, {"pet_insured", to_json(insured)}, {"pets", std::move(pets)}};
    }

    const world::AccountTable& table() const override { return table_; }
    json::object describe() const override { return {{"claims", setup_.claims.fingerprint()}}; }

private:
    static const Ledger& ledger(const std::any& state) { return std::any_cast<const Ledger&>(state); }

    Setup setup_;
    PetColumns table_{setup_.claims};
};

}  // namespace

std::vector<std::string> setting_keys() {
    std::vector<std::string> keys = rates::WorldRates::setting_keys();
    keys.insert(keys.end(), {"claims", "leash", "reclaimable_is_duplicate"});
    return keys;
}

std::unique_ptr<world::RuleSet> make_rules(const YamlNode& world_file, const std::filesystem::path& folder,
                                           const DataFiles& data) {
    constexpr int longest_leash = 10'000;
    const YamlNode* claims = world_file.find("claims");
    Setup setup{decoder::read_claims(
                    claims != nullptr
                        ? within(claims->place(), [&] { return YamlNode::load(folder / claims->text()); })
                        : data.yaml("claims.yaml")),
                rates::WorldRates(rates::RateTable::load(data), world_file), Data::load(data)};
    if (const YamlNode* leash = world_file.find("leash")) {
        setup.leash = static_cast<int>(leash->integer(1, longest_leash));
    }
    setup.reclaimable_is_duplicate = world_file.boolean_or("reclaimable_is_duplicate", true);
    return std::make_unique<Rules>(std::move(setup));
}

}  // namespace heel::osrs
