#include "service/rules/shop/rules.hpp"

#include "service/rules/shop/actor.hpp"
#include "support/text.hpp"

namespace heel::shop {
namespace {

using world::Fields;
using Parsers = rules::Parsers<Request, Setup>;

Request pet(Fields& fields, const Setup& /*setup*/) {
    constexpr std::array<std::string_view, 1> verbs{"release"};
    return fields.one_of("rest", verbs) ? Request(Release()) : Show();
}

Request combat_round(Fields& fields, const Setup& /*setup*/) {
    constexpr std::int64_t most = 1'000'000'000'000;
    const auto armor = fields.optional_integer("armor", 0, most);
    const auto armour = fields.optional_integer("armour", 0, most);
    return CombatRound{fields.text("target"), fields.integer("base_damage", 0, most),
                       armour.value_or(armor.value_or(0)), fields.optional_integer("target_hp", -most, most)};
}

const Parsers parsers{{"list", Parsers::bare<List>},
                      {"buy",
                       [](Fields& in, const Setup&) -> Request {
                           return Buy{in.text_or_number("pet"), in.boolean("confirm", false)};
                       }},
                      {"pet", pet},
                      {"release", Parsers::bare<Release>},
                      {"look", Parsers::bare<Look>},
                      {"combat_round", combat_round}};

class Rules final : public rules::BasicRules<Setup, Character, Request> {
public:
    explicit Rules(Setup setup)
        : BasicRules(std::move(setup),
                     {.ground = world::Traits::Ground::rooms,
                      .area = "room",
                      .needs_free_slots = false,
                      .facts = {{"name", world::Fact::Kind::text}},
                      .has_rounds = true},
                     parsers) {}

    std::vector<std::string> kinds() const override {
        std::vector<std::string> keys(setup().area.templates().size());
        std::ranges::transform(setup().area.templates(), keys.begin(),
                               [](const auto& entry) { return slug(entry.second.name); });
        return keys;
    }

    bool bounce(world::Seq seq, world::Turn& turn) const override { return undo_purchase(seq, actor(turn)); }
    std::any parse_login(Fields& fields) const override { return fields.boolean("guest", false); }
    void greet(const std::any& guest, bool again, world::Turn& turn) const override {
        begin_session(actor(turn), std::any_cast<bool>(guest), again);
    }
    void farewell(world::Turn& turn) const override { end_session(actor(turn)); }
    void round(world::Turn& turn) const override { tell_of_following(actor(turn)); }

    std::optional<world::Appearance> follower_of(const std::any& state) const override {
        const Pet* pet = typed(state).pet();
        if (pet == nullptr) {
            return std::nullopt;
        }
        return world::Appearance{.pet = pet->key(),
                                 .name = pet->bought.name,
                                 .individual = pet->number,
                                 .details = {{"name", pet->bought.name}, {"targetable", false}}};
    }
    bool has_strayed(const world::Lead& lead) const override {
        return !lead.footing.place.same_map(lead.owner);
    }
    std::optional<world::Stride> follow(const world::Lead& /*lead*/) const override { return std::nullopt; }

    std::any read_state(const json::value& document) const override {
        return rules::from_document<Character>(document);
    }
    json::value write_state(const std::any& state) const override { return rules::to_document(typed(state)); }

    json::object describe_account(const std::any& state) const override {
        json::object description{{"pet_out", nullptr},
                                 {"pet_insured", json::array()},
                                 {"pets", json::array()},
                                 {"guest", typed(state).guest}};
        if (const Pet* pet = typed(state).pet()) {
            json::object entry = to_json(pet->bought).as_object();
            entry.insert({{"pet", pet->key()}, {"state", "following"}});
            description["pet_out"] = pet->key();
            description["pets"].as_array().emplace_back(std::move(entry));
        }
        return description;
    }
    json::object describe() const override { return {{"templates", setup().area.templates().size()}}; }
};

}  // namespace

std::vector<std::string> setting_keys() {
    return {"area"};
}

std::unique_ptr<world::RuleSet> make_rules(const rules::Origin& origin) {
    return std::make_unique<Rules>(Setup::load(origin));
}

}  // namespace heel::shop
