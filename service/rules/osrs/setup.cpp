#include "service/rules/osrs/setup.hpp"

#include "decoder/claims/claims_file.hpp"
#include "service/rules/osrs/own_pets.hpp"
#include "service/rules/osrs/rules.hpp"
#include "service/rules/osrs/warnings.hpp"
#include "support/error.hpp"

namespace heel::osrs {
namespace {

bool has_own_claims(const rules::RuleSetInputs& inputs) {
    return inputs.world_file.find("claims") != nullptr || inputs.data.is_overridden("claims.yaml");
}

bool has_claims(const rules::RuleSetInputs& inputs, const rates::Era& era) {
    return has_own_claims(inputs) || era.day() == rates::Era::classic_day || era.is_today();
}

decoder::Claims claims_of(const rules::RuleSetInputs& inputs, const rates::Era& era) {
    if (!has_claims(inputs, era)) {
        const YamlNode* named = inputs.world_file.find("era");
        fail(R"({}: ids move between builds, so this era needs "claims"; `heel init CACHE` writes them)",
             named != nullptr ? named->place() + ": era" : "the world last ran under " + era.day());
    }
    return decoder::read_claims(era.is_today() && !has_own_claims(inputs)
                                    ? inputs.data.yaml("today/claims.yaml")
                                    : inputs.file_or("claims", "claims.yaml"));
}

void read_prices(const YamlNode& prices, Data& data) {
    prices.allow_keys({"insure", "reclaim"});
    if (const YamlNode* insure = prices.find("insure")) {
        data.insure_price = insure->integer(0, max_id);
    }
    if (const YamlNode* reclaim = prices.find("reclaim")) {
        data.reclaim_price = reclaim->integer(0, max_id);
    }
}

void read_settings(const YamlNode& world_file, const rates::Era& era, Setup& setup) {
    constexpr int longest_leash = 10'000;
    if (const YamlNode* leash = world_file.find("leash")) {
        setup.leash = static_cast<int>(leash->integer(1, longest_leash));
    }
    setup.reclaimable_is_duplicate = world_file.boolean_or("reclaimable_is_duplicate", true);
    if (const YamlNode* insurance = world_file.find("insurance")) {
        setup.insurance = insurance->enumerator<Insurance>();
    } else if (era.has("auto_insurance")) {
        setup.insurance = Insurance::automatic;
    }
    if (const YamlNode* no_room = world_file.find("no_room")) {
        setup.no_room = no_room->enumerator<NoRoom>();
    } else if (era.has("no_room")) {
        setup.no_room = NoRoom::reclaimable;
    }
    if (const YamlNode* prices = world_file.find("prices")) {
        read_prices(*prices, setup.data);
    }
}

Setup setup_with(rates::RateTable table, const rules::RuleSetInputs& inputs) {
    const YamlNode& world_file = inputs.world_file;
    const rates::Era era = table.era().value();
    Setup setup{claims_of(inputs, era), rates::WorldRates(std::move(table), world_file),
                Data::load(inputs.data, era)};
    add_own_pets(setup.claims, world_file.items_of("pets"));
    read_settings(world_file, era, setup);
    setup.warnings = warnings_of(setup);
    if (era.is_today() && !has_own_claims(inputs)) {
        setup.warnings.emplace_back(
            "the built-in claims of build 240 rest on the game's internal names, and not on a cache that "
            "heel has read, so check that each pet follows as the right NPC; `heel init CACHE` derives them "
            "from yours");
    }
    return setup;
}

rates::RateTable table_of(const rules::RuleSetInputs& inputs) {
    return rates::RateTable::load(inputs.data, inputs.world_file, {}, inputs.recorded_era);
}

}  // namespace

Setup Setup::load(const rules::RuleSetInputs& inputs) {
    return setup_with(table_of(inputs), inputs);
}

rates::WorldRates load_rates(const rules::RuleSetInputs& inputs) {
    rates::RateTable table = table_of(inputs);
    return inputs.world_file.is_map() && has_claims(inputs, table.era().value())
               ? setup_with(std::move(table), inputs).rates
               : rates::WorldRates(std::move(table), inputs.world_file);
}

}  // namespace heel::osrs
