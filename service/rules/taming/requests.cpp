#include "service/rules/taming/requests.hpp"

#include "service/rules/taming/content_reader.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::taming {
namespace {

using world::Fields;
namespace limits = world::limits;

template <class Value>
const std::pair<const std::string, Value>& named(const std::string& typed, std::string_view what,
                                                 const ByKey<Value>& known) {
    const auto found = known.find(slug(typed));
    if (found == known.end()) {
        throw Error(reading::no_such(what, typed, known));
    }
    return *found;
}

PetId pet_id(Fields& fields, std::string_view name = "pet_id") {
    return fields.integer(name, 1, limits::number);
}

int small(Fields& fields, std::string_view name, int fallback, int least, int most) {
    return static_cast<int>(fields.optional_integer(name, least, most).value_or(fallback));
}

std::optional<std::string> optional_key(Fields& fields, std::string_view name) {
    const std::optional<std::string> typed = fields.optional_text(name);
    return typed ? std::optional(slug(*typed)) : std::nullopt;
}

std::optional<Offered> offered(Fields& fields, const Setup& setup) {
    const std::optional<std::int64_t> id = fields.optional_integer("item", 0, max_id);
    const Item described{.restores = small(fields, "restores", 0, 0, 1'000'000),
                         .restores_percent = small(fields, "restores_percent", 0, 0, 100)};
    if (!id) {
        return std::nullopt;
    }
    const Item* known = look_up(setup.content().items, static_cast<ItemId>(*id));
    return Offered{static_cast<ItemId>(*id), known != nullptr ? *known : described};
}

std::vector<PetId> team(Fields& fields) {
    std::vector<PetId> ids;
    for (const json::value& value : fields.list("team", battle::largest_team)) {
        ids.push_back(Fields::as_integer(value, "team", 1, limits::number));
        if (std::ranges::count(ids, ids.back()) > 1) {
            fail("\"team\" has pet {} twice", ids.back());
        }
    }
    return ids;
}

Request tame(Fields& fields, const Setup& setup) {
    Tame result{&named(fields.text("species"), "species", setup.content().species).second};
    const WildSpawn wild = result.species->wild.value_or(WildSpawn{0, 1, battle::max_level});
    result.level = small(fields, "level", wild.least_level, wild.least_level, wild.most_level);
    result.attempt.max_hp = fields.integer("max_hp", 1, max_id);
    result.attempt.hp = fields.integer("hp", 1, result.attempt.max_hp);
    result.attempt.status = static_cast<battle::Status>(fields.one_of("status", status_names).value_or(0));
    if (const auto item = fields.optional_integer("item", 0, max_id)) {
        result.item = static_cast<ItemId>(*item);
    }
    result.mob = fields.optional_text_or_number("mob");
    return result;
}

Request feed(Fields& fields, const Setup& setup) {
    rules::read_item(fields);
    return Feed{offered(fields, setup).value()};
}

Request challenge(Fields& fields, const Setup& setup) {
    const std::optional<std::string> opponent = fields.optional_text("opponent");
    const std::optional<std::string> trainer = fields.optional_text("trainer");
    if (opponent.has_value() == trainer.has_value()) {
        fail(R"(give an "opponent" or a "trainer")");
    }
    Challenge result{.team = team(fields), .format = small(fields, "format", 1, 1, battle::largest_team)};
    if (opponent) {
        result.opponent = AccountId{*opponent};
    } else if (result.trainer = named(*trainer, "NPC", setup.content().npcs).second.team;
               result.trainer.empty()) {
        fail("{} has no battle team", quote(*trainer));
    }
    return result;
}

Request choose(Fields& fields, const Setup& setup) {
    constexpr int last_slot = battle::largest_team - 1;
    Choose result{small(fields, "slot", 0, 0, last_slot), small(fields, "target", 0, 0, last_slot),
                  optional_key(fields, "ability"), offered(fields, setup)};
    const auto incoming = fields.optional_integer("switch_to", 1, limits::number);
    const auto patient = fields.optional_integer("pet_id", 1, limits::number);
    result.pet = incoming ? incoming : patient;
    if (std::ranges::count(
            std::array{result.ability.has_value(), result.offered.has_value(), incoming.has_value()}, true) !=
        1) {
        fail(R"(give one of "ability", "switch_to" and "item")");
    }
    return result;
}

Request npc_spawn(Fields& fields, const Setup& setup) {
    const std::string npc = fields.text("npc");
    return NpcSpawn{fields.optional_text("owner").value_or(npc),
                    named(npc, "NPC", setup.content().npcs).first};
}

}  // namespace

const Parsers& parsers() {
    static const Parsers all{
        {"tame", tame},
        {"summon", [](Fields& in, const Setup&) -> Request { return Summon{pet_id(in)}; }},
        {"put_away", Parsers::bare<PutAway>},
        {"release", [](Fields& in, const Setup&) -> Request { return Release{pet_id(in)}; }},
        {"roster", Parsers::bare<ListRoster>},
        {"hostile",
         [](Fields& in, const Setup&) -> Request {
             return Hostile{in.text_or_number("target"),
                            in.optional_number("distance", 0, limits::coordinate).value_or(0),
                            in.boolean("ordered", false)};
         }},
        {"sighted", Parsers::bare<Sighted>},
        {"pet_hit",
         [](Fields& in, const Setup&) -> Request { return PetHit{in.integer("damage", 0, max_id)}; }},
        {"feed", feed},
        {"recover_all", Parsers::bare<RecoverAll>},
        {"gain_xp", [](Fields& in, const Setup&) -> Request { return GainXp{in.integer("xp", 1, max_id)}; }},
        {"learn",
         [](Fields& in, const Setup&) -> Request {
             return Learn{pet_id(in), slug(in.text("ability")), optional_key(in, "forget")};
         }},
        {"breed",
         [](Fields& in, const Setup&) -> Request {
             return Breed{pet_id(in, "mother"), pet_id(in, "father")};
         }},
        {"ride", [](Fields& in, const Setup&) -> Request { return Ride{optional_key(in, "travel")}; }},
        {"dismount", Parsers::bare<Dismount>},
        {"challenge", challenge},
        {"accept",
         [](Fields& in, const Setup&) -> Request { return Accept{{in.text("challenger")}, team(in)}; }},
        {"decline", [](Fields& in, const Setup&) -> Request { return Decline{{in.text("challenger")}}; }},
        {"choose", choose},
        {"forfeit", Parsers::bare<Forfeit>},
        {"claim_rewards", Parsers::bare<ClaimRewards>},
        {"npc_spawn", npc_spawn},
        {"npc_despawn", [](Fields& in, const Setup&) -> Request { return NpcDespawn{in.text("owner")}; }}};
    return all;
}

}  // namespace heel::taming
