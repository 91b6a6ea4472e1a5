#include "service/rules/osrs/requests.hpp"

#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::osrs {
namespace {

using rates::Rate;
using rates::Trigger;
using world::Fields;
namespace limits = world::limits;

decoder::PetForm pet(Fields& fields, const Setup& setup) {
    const std::string typed = fields.text_or_number("pet");
    const decoder::PetForm found = setup.claims.find(typed);
    if (!found) {
        throw Error(setup.claims.no_such_pet(typed));
    }
    return found;
}

Clicked clicked(Fields& fields) {
    Clicked result;
    if (auto owner = fields.optional_text("owner")) {
        result.owner = AccountId{std::move(*owner)};
    }
    if (const auto id = fields.optional_integer("follower", 0, limits::number)) {
        result.follower = static_cast<world::FollowerId>(*id);
    }
    return result;
}

NamedSource source(Fields& fields, const Setup& setup, Trigger request) {
    NamedSource named{fields.text("source")};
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

void read_rune(Yield& yield, const Rate& rate, const std::optional<std::string>& typed, const Setup& setup) {
    const std::string given = typed ? rune_name(*typed, setup) : "";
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

Request yield(Fields& fields, const Setup& setup) {
    Yield result{source(fields, setup, Trigger::yield)};
    const auto level = fields.optional_integer("level", rates::min_level, rates::max_level);
    result.skiller = {static_cast<int>(level.value_or(rates::min_level)),
                      fields.optional_integer("xp", 0, limits::number).value_or(0)};
    result.count = fields.optional_integer("count", 1, max_yield_count).value_or(1);
    if (const auto moment = fields.one_of("moment", rates::moment_names)) {
        result.moment = static_cast<rates::Moment>(*moment);
    }
    const std::optional<std::string> rune = fields.optional_text_or_number("rune");

    // A source that will be refused for what it is needs nothing more.
    const Rate* rate = result.source.rate;
    if (rate == nullptr || !rate->base || !setup.rates.in_reach(*rate)) {
        return result;
    }
    if (rate->by_level && !level) {
        fail("\"level\" is missing, and the rate of {} depends on it", rate->source);
    }
    if (rate->moment && !result.moment) {
        fail("\"moment\" is missing, and {} rolls only at {}", rate->source,
             rates::moment_names.at(raw(*rate->moment)));
    }
    if (!rate->rune.empty()) {
        read_rune(result, *rate, rune, setup);
    }
    return result;
}

/// An account that is listed twice has its amounts added. A tie goes to the first listed.
std::optional<AccountId> top_damager(Fields& fields) {
    constexpr std::int64_t most_damage = 1'000'000'000'000;
    std::vector<AccountId> order;
    std::map<AccountId, std::int64_t> totals;
    for (const json::value& entry : fields.list("damage")) {
        within(fmt::format("damage[{}]", order.size()), [&] {
            Fields hit(entry);
            order.push_back({hit.text("account")});
            totals[order.back()] += hit.integer("amount", 0, most_damage);
        });
    }
    const auto top =
        std::ranges::max_element(order, {}, [&](const AccountId& account) { return totals.at(account); });
    return top != order.end() ? std::optional(*top) : std::nullopt;
}

Request kill(Fields& fields, const Setup& /*setup*/) {
    return Kill{static_cast<NpcId>(fields.integer("npc", 0, max_id)), top_damager(fields),
                fields.optional_integer("vanish_in", 0, limits::delay_ticks).value_or(0),
                fields.boolean("on_task", false)};
}

Request grant(Fields& fields, const Setup& setup) {
    const decoder::PetForm gift = pet(fields, setup);
    if (!gift.form->follower) {
        fail("the claims do not settle which NPC follows as {}", gift.form->key);
    }
    return Grant{gift};
}

Request death(Fields& fields, const Setup& /*setup*/) {
    Death result{fields.boolean("safe", false)};
    for (const json::value& lost : fields.list("lost_items")) {
        result.lost_items.push_back(static_cast<ItemId>(Fields::as_integer(lost, "lost_items", 0, max_id)));
    }
    return result;
}

}  // namespace

const Parsers& parsers() {
    static const Parsers all{
        {"yield", yield},
        {"kill", kill},
        {"reward",
         [](Fields& in, const Setup& setup) -> Request {
             return Reward{source(in, setup, Trigger::reward)};
         }},
        {"grant", grant},
        {"drop", [](Fields& in, const Setup&) -> Request { return Drop{rules::read_item(in)}; }},
        {"destroy", [](Fields& in, const Setup&) -> Request { return Destroy{rules::read_item(in)}; }},
        {"use", [](Fields& in, const Setup&) -> Request { return Use{rules::read_item(in)}; }},
        {"pick_up", [](Fields& in, const Setup&) -> Request { return PickUp{clicked(in)}; }},
        {"talk", [](Fields& in, const Setup&) -> Request { return Talk{clicked(in)}; }},
        {"morph", [](Fields& in, const Setup&) -> Request { return Morph{clicked(in)}; }},
        {"call", Parsers::bare<Call>},
        {"death", death},
        {"insure", [](Fields& in, const Setup& setup) -> Request { return Insure{pet(in, setup).pet}; }},
        {"reclaim", [](Fields& in, const Setup& setup) -> Request { return Reclaim{pet(in, setup).pet}; }},
    };
    return all;
}

}  // namespace heel::osrs
