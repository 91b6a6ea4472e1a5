#include "tests/simulation/simulation.hpp"

namespace heel::simulation {
namespace {

/// Pets pass from player to player by way of the floor, so they are counted by item, over the whole realm.
class Minis final : public Scenario {
public:
    std::string world_file() const override { return "rules: minis\nrate_multiplier: 20\n"; }
    void report(const Player& player, json::object& entry) const override { entry["floor"] = player.area; }

    json::object request(const Player& player, const std::string& /*another*/, Random& random) override {
        const auto& held = player.save().items;
        const std::string_view type =
            random.pick({"kill", "pick_up", "pick_up", "pick_up", "pick_up", "drop", "use", "drop_all"});
        json::object request{
            {"type", random.one_in(200)  ? "end_floor"
                     : random.one_in(20) ? random.pick({"grant", "destroy"})
                                         : type},
            {"pet", "skeleton"},
            {"floor", player.area},
            {"enemy", "skeleton"},
            {"item", held.empty() || random.one_in(5) ? 1000 + random.below(3) : random.pick(held)},
            {"object", lying_.empty() ? 0 : random.pick(lying_)}};
        if (random.one_in(20)) {
            request["claimed_by"] = "goblin";
        }
        return request;
    }

    void observe(const json::object& event) override {
        if (event.at("type") == "item_dropped") {
            lying_.insert(number_of(event, "object"));
        } else if (event.at("type") == "item_removed") {
            lying_.erase(number_of(event, "object"));
        }
    }

    std::vector<Holding> holdings(const std::string& owner, const json::object& document) const override {
        if (owner.empty()) {
            return {document.contains("item") ? 1U : 0U,
                    Holding{std::to_string(number_of(document, "item"))}};
        }
        std::vector<Holding> holdings;
        for (const json::value& pile : document.at("piles").as_array()) {
            std::int64_t count = pile.at("settled").as_int64();
            for (const json::value& move : pile.at("moves").as_array()) {
                count = std::max<std::int64_t>(0, count + (move == 0 ? -1 : 1));
            }
            for (const std::int64_t item = pile.at("item").as_int64(); count > 0; --count) {
                holdings.push_back(
                    {std::to_string(item), item, count == 1 && document.at("summoned") == item});
            }
        }
        return holdings;
    }

    void account_for(const json::object& event, std::string_view cause,
                     std::map<std::string, int>& pets) const override {
        const std::string item = std::to_string(number_of(event, "item"));
        if (cause == "login" && event.at("type") == "item_dropped") {
            ++pets[item];
        } else if ((cause == "login" && event.at("type") == "item_removed") ||
                   (event.at("type") == "take_item" && (cause == "staff" || cause == "login"))) {
            --pets[item];
        } else if (event.at("type") != "revoked") {
            count_received_and_lost(event, item, pets);
        }
    }

private:
    std::set<std::int64_t> lying_;
};

}  // namespace

std::unique_ptr<Scenario> minis_scenario() {
    return std::make_unique<Minis>();
}

}  // namespace heel::simulation
