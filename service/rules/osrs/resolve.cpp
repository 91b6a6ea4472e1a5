#include "service/rules/osrs/resolve.hpp"

#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::osrs {
namespace {

using rates::Rate;
using rates::Trigger;

decoder::PetForm pet_called(const std::string& typed, const Setup& setup) {
    const decoder::PetForm found = setup.claims.find(typed);
    if (!found) {
        throw Error(setup.claims.no_such_pet(typed));
    }
    return found;
}

NamedSource source_called(const std::string& typed, const Setup& setup, Trigger request) {
    NamedSource named{typed};
    const Rate* rate = named.rate = setup.rates.table().find(named.typed);
    if (rate == nullptr || !setup.rates.in_reach(*rate)) {
        return named;
    }
    // A skill's minigame, such as the Fishing Trawler, has a flat rate and may come as either.
    const bool flat_yield = rate->trigger == Trigger::yield && !rate->by_level;
    if (rate->trigger != request && (request != Trigger::reward || !flat_yield)) {
        fail("{} rolls on a {} request", rate->source, boost::describe::enum_to_string(rate->trigger, ""));
    }
    return named;
}

/// "air", "Air rune" and 556 are all "air". Empty for the item id of a rune that has no form.
std::string rune_name(const std::string& typed, const Setup& setup) {
    if (const auto id = parse_integer(typed)) {
        const auto rune =
            std::ranges::find(setup.data.runes, *id, [](const Catalyst& entry) { return raw(entry.item); });
        return rune != setup.data.runes.end() ? rune->name : "";
    }
    std::vector<std::string> parts = words(typed);
    std::erase(parts, "rune");
    std::string name = join(parts, "-");
    const auto& all = setup.rates.table().rates();
    if (name.empty() || name == "any" || std::ranges::find(all, name, &Rate::rune) == all.end()) {
        fail("no rune is called {}", quote(typed));
    }
    return name;
}

void read_rune(ResolvedYield& yield, const Rate& rate, const std::optional<world::TextOrNumber>& typed,
               const Setup& setup) {
    const std::string given = typed ? rune_name(typed->text, setup) : "";
    const bool fixed = rate.rune != "any";
    if (fixed && !given.empty() && given != rate.rune) {
        fail("{} crafts {} runes, not {}", rate.source, rate.rune, given);
    }
    const auto rune = std::ranges::find(setup.data.runes, fixed ? rate.rune : given, &Catalyst::name);
    if (rune != setup.data.runes.end()) {
        yield.rune_form = rune->form;
    }
    yield.any_rune = !fixed && !typed;
}

}  // namespace

ResolvedYield resolve(const Yield& yield, const Setup& setup) {
    ResolvedYield result{source_called(yield.source, setup, Trigger::yield),
                         {yield.level ? static_cast<int>(*yield.level) : rates::min_level, yield.xp},
                         yield.count};
    if (yield.moment) {
        result.moment = static_cast<rates::Moment>(yield.moment->index);
    }

    // A source that will be refused for what it is needs nothing more.
    const Rate* rate = result.source.rate;
    if (rate == nullptr || !rate->base || !setup.rates.in_reach(*rate)) {
        return result;
    }
    if (rate->by_level && !yield.level) {
        fail("\"level\" is missing, and the rate of {} depends on it", rate->source);
    }
    if (rate->moment && !result.moment) {
        fail("\"moment\" is missing, and {} rolls only at {}", rate->source,
             rates::moment_names.at(raw(*rate->moment)));
    }
    if (!rate->rune.empty()) {
        read_rune(result, *rate, yield.rune, setup);
    }
    return result;
}

ResolvedReward resolve(const Reward& reward, const Setup& setup) {
    return {source_called(reward.source, setup, Trigger::reward)};
}

ResolvedGrant resolve(const Grant& grant, const Setup& setup) {
    const decoder::PetForm gift = pet_called(grant.pet.text, setup);
    if (!gift.form->follower) {
        fail("the claims do not settle which NPC follows as {}", gift.form->key);
    }
    return {gift};
}

ResolvedInsure resolve(const Insure& insure, const Setup& setup) {
    return {pet_called(insure.pet.text, setup).pet};
}

ResolvedReclaim resolve(const Reclaim& reclaim, const Setup& setup) {
    return {pet_called(reclaim.pet.text, setup).pet};
}

}  // namespace heel::osrs
