#include "service/rules/minis/rules.hpp"

#include "service/rules/minis/actor.hpp"
#include "service/world/wire.hpp"
#include "support/phrases.hpp"

namespace heel::minis {
namespace {

using world::Fields;
using Parsers = rules::Parsers<Request, Setup>;
namespace limits = world::limits;

const world::Traits traits{
    .ground = world::Traits::Ground::open, .area = "floor", .needs_coins = false, .has_rounds = true};

Request kill(Fields& fields, const Setup& setup) {
    constexpr std::array<std::string_view, 3> handlers{"goblin", "boss", "champion"};
    const std::optional<std::size_t> handler = fields.one_of("claimed_by", handlers);
    const std::optional<std::string> enemy = fields.optional_text("enemy");
    Kill result{handler == 0 ? &setup.catalogue.jackpot() : nullptr,
                fields.optional_number("x", -limits::coordinate, limits::coordinate),
                fields.optional_number("y", -limits::coordinate, limits::coordinate)};
    if (!handler) {
        result.mini = setup.catalogue.find(enemy ? *enemy : fields.text("enemy"));
        if (result.mini == nullptr || result.mini->is_jackpot()) {
            fail(R"(no enemy is called {}; a Loot Goblin's death has "claimed_by": "goblin")", quote(*enemy));
        }
    }
    return result;
}

Request end_floor(Fields& fields, const Setup& /*setup*/) {
    const json::value* floor = fields.find("floor");
    return EndFloor{world::parse_instance(floor != nullptr ? *floor : json::value(), traits)};
}

const Parsers parsers{
    {"kill", kill},
    {"pick_up",
     [](Fields& in, const Setup&) -> Request { return PickUp{in.integer("object", 0, limits::number)}; }},
    {"drop", [](Fields& in, const Setup&) -> Request { return Drop{rules::read_item(in)}; }},
    {"drop_all", Parsers::bare<DropAll>},
    {"equip", [](Fields& in, const Setup&) -> Request { return Equip{rules::read_item(in)}; }},
    {"use", [](Fields& in, const Setup&) -> Request { return Use{rules::read_item(in)}; }},
    {"end_floor", end_floor}};

bool is_sound(const Profile& profile) {
    constexpr std::int64_t most_copies = 1'000'000;
    return (!profile.summoned || profile.pile(*profile.summoned) != nullptr) &&
           std::ranges::all_of(profile.piles, [&](const Pile& pile) {
               return profile.pile(pile.item) == &pile && pile.settled >= 0 && pile.settled <= most_copies &&
                      pile.count() > 0;
           });
}

class Rules final : public rules::BasicRules<Setup, Profile, Request> {
public:
    explicit Rules(Setup setup) : BasicRules(std::move(setup), minis::traits, parsers) {}

    std::vector<std::string> kinds() const override {
        std::vector<std::string> keys(setup().catalogue.minis().size());
        std::ranges::transform(setup().catalogue.minis(), keys.begin(), &Mini::key);
        return keys;
    }

    Outcome check_bounce(const world::Turn& turn) const override {
        return turn.place(turn.actor()) ? Outcome() : rules::need_state("x, y and floor");
    }
    bool bounce(world::Seq seq, world::Turn& turn) const override { return undo_gift(seq, actor(turn)); }
    void greet(const std::any& /*login*/, bool again, world::Turn& turn) const override {
        if (!again) {
            dismiss(actor(turn));  // it may have been evicted with one out
        }
    }
    void farewell(world::Turn& turn) const override { dismiss(actor(turn)); }
    void begin_round(world::Turn& turn) const override {
        if (turn.run_is_new()) {
            announce_floor_items(actor(turn));
        }
    }
    void round(world::Turn& turn) const override { dismiss_if_on_another_floor(actor(turn)); }

    std::optional<world::Appearance> follower_of(const std::any& state) const override {
        return summoned_mini(typed(state), setup());
    }
    bool has_strayed(const world::Lead& lead) const override {
        const world::Place& place = lead.footing.place;
        return !place.same_map(lead.owner) ||
               straight_distance(place.tile, lead.owner.tile) > setup().following.teleport_past;
    }
    std::optional<world::Stride> follow(const world::Lead& lead) const override {
        return heel(lead, setup().following);
    }

    std::any read_state(const json::value& document) const override {
        auto profile = rules::from_document<Profile>(document);
        if (!is_sound(profile)) {
            fail("its piles do not add up");
        }
        return profile;
    }
    json::value write_state(const std::any& state) const override {
        ensure(is_sound(typed(state)), "only a pet that is held is summoned, and each item has one pile");
        return rules::to_document(typed(state));
    }
    std::any read_object(const world::ObjectId& /*id*/, const json::value& document) const override {
        return rules::from_document<FloorItem>(document);
    }
    json::value write_object(const std::any& state) const override {
        return rules::to_document(std::any_cast<const FloorItem&>(state));
    }

    json::object describe_account(const std::any& state) const override {
        const Profile& profile = typed(state);
        json::array pets;
        for (const Pile& pile : profile.piles) {
            pets.push_back({{"pet", pile.pet},
                            {"item", to_json(pile.item)},
                            {"state", profile.summoned == pile.item ? "following" : "held"},
                            {"copies", pile.count()}});
        }
        return {{"pet_out", profile.summoned ? to_json(profile.pile(*profile.summoned)->pet) : json::value()},
                {"pet_insured", json::array()},
                {"pets", std::move(pets)},
                {"menagerie", to_json(profile.menagerie)}};
    }
    std::optional<json::object> describe_object(const std::any& state) const override {
        return describe_item(std::any_cast<const FloorItem&>(state), setup());
    }

    /// The items' definitions. A level that no one has and a weight of 0 keep ordinary loot from rolling
    /// them.
    json::object describe() const override {
        json::array items;
        for (const Mini& mini : setup().catalogue.minis()) {
            items.push_back({{"item", to_json(mini.item)},
                             {"pet", mini.key()},
                             {"name", mini.name},
                             {"rarity", setup().rarity(mini).name},
                             {"icon", setup().icon},
                             {"min_level", 255},
                             {"drop_weight", 0},
                             {"equippable", false}});
        }
        return {{"items", std::move(items)}};
    }
};

}  // namespace

std::vector<std::string> setting_keys() {
    return {"enemies", "minis", "rate_multiplier", "pace"};
}

std::unique_ptr<world::RuleSet> make_rules(const rules::Origin& origin) {
    return std::make_unique<Rules>(Setup::load(origin));
}

}  // namespace heel::minis
