#include "support/text.hpp"
#include "tests/simulation/simulation.hpp"

namespace heel::simulation {
namespace {

class Shop final : public Scenario {
public:
    std::string world_file() const override { return "rules: shop\n"; }
    void report(const Player& player, json::object& entry) const override { entry["room"] = player.area; }
    json::object login(const Player& player) const override {
        return {{"guest", player.name.ends_with('7')}};
    }

    json::object request(const Player& /*player*/, const std::string& /*another*/, Random& random) override {
        const std::string_view type =
            random.pick({"buy", "buy", "buy", "release", "list", "look", "pet", "combat_round"});
        return {{"type", type},
                {"pet", 1 + random.below(5)},
                {"confirm", !random.one_in(4)},
                {"target", "it"},
                {"base_damage", 40}};
    }

    std::vector<Holding> holdings(const std::string& owner, const json::object& document) const override {
        const json::array& purchases = document.at("purchases").as_array();
        if (purchases.empty() || purchases.back().at("released") == true) {
            return {};
        }
        return {{label(owner, slug(purchases.back().at("bought").at("name").as_string())), std::nullopt, true,
                 purchases.back().at("paid_by").as_int64()}};
    }

    void account_for(const json::object& event, std::string_view /*cause*/,
                     std::map<std::string, int>& pets) const override {
        count_received_and_lost(event, label(text_of(event, "account"), text_of(event, "pet")), pets);
    }

private:
    static std::string label(const std::string& owner, const std::string& pet) {
        return fmt::format("{}'s {}", owner, pet);
    }
};

}  // namespace

std::unique_ptr<Scenario> shop_scenario() {
    return std::make_unique<Shop>();
}

}  // namespace heel::simulation
