#include "support/error.hpp"
#include "tests/simulation/simulation.hpp"

namespace heel::simulation {
namespace {

/// Few, so that requests often meet the same pet. The Kalphite Princess has two forms.
const std::map<std::int64_t, std::string> families{{13322, "beaver"},
                                                   {13320, "heron"},
                                                   {12653, "prince-black-dragon"},
                                                   {12647, "kalphite-princess"},
                                                   {12654, "kalphite-princess"}};

class Osrs final : public Scenario {
public:
    std::string world_file() const override { return "rate_multiplier: 1000\n"; }

    json::object request(const Player& player, const std::string& another, Random& random) override {
        const auto& held = player.save().items;
        const std::int64_t item =
            held.empty() || random.one_in(5) ? random.pick(families).first : random.pick(held);
        const std::string_view type =
            random.pick({"grant", "yield", "kill", "drop", "drop", "drop", "pick_up", "pick_up", "pick_up",
                         "morph", "call", "death", "insure", "insure", "reclaim", "reclaim", "destroy"});
        json::object request{{"type", type}};
        if (type == "grant" || type == "insure" || type == "reclaim") {
            request["pet"] = random.pick(families).first;
        } else if (type == "yield") {
            request.insert({{"source", "woodcutting/teak"}, {"level", 99}, {"count", 100}});
        } else if (type == "kill") {
            request.insert({{"npc", 239},
                            {"vanish_in", random.below(4)},
                            {"damage", json::array{{{"account", player.name}, {"amount", 2}},
                                                   {{"account", another}, {"amount", random.below(4)}}}}});
        } else if (type == "drop" || type == "destroy") {
            request["item"] = item;
        } else if (type == "death") {
            request.insert({{"safe", random.one_in(2)}, {"lost_items", json::array{item}}});
        } else if (type == "pick_up" && random.one_in(10)) {
            request["owner"] = another;
        }
        return request;
    }

    std::vector<Holding> holdings(const std::string& owner, const json::object& document) const override {
        std::vector<Holding> holdings;
        for (const json::value& pet : document.at("pets").as_array()) {
            const std::int64_t item = pet.at("item").as_int64();
            holdings.push_back({label(owner, item),
                                pet.at("state") == "held" ? std::optional(item) : std::nullopt,
                                pet.at("state") == "following", pet.at("paid_by").as_int64()});
        }
        for (const json::value& policy : document.at("policies").as_array()) {
            holdings.push_back({.paid_by = policy.at("paid_by").as_int64()});
        }
        return holdings;
    }

    void account_for(const json::object& event, std::string_view cause,
                     std::map<std::string, int>& pets) const override {
        const std::string type = text_of(event, "type");
        const bool ends = (type == "lost" && event.at("reclaimable") == false) ||
                          (type == "take_item" && cause == "destroy");
        if (type == "revoked") {
            ensure(--pets[fmt::format("{}'s {}", text_of(event, "account"), text_of(event, "pet"))] == 0,
                   "only a pet that is there is revoked");
        } else if (type == "adopted" || (type == "reclaimed" && cause == "staff")) {
            pets[label(text_of(event, "account"), number_of(event, "item"))] = 1;
        } else if ((type == "received" && cause != "login") || ends) {
            const int count = pets[label(text_of(event, "account"), number_of(event, "item"))] +=
                ends ? -1 : 1;
            ensure(count == 0 || count == 1, "an account has a pet once or not at all");
        }
    }

    std::vector<std::int64_t> repairable_items() const override {
        std::vector<std::int64_t> items(families.size());
        std::ranges::transform(families, items.begin(), [](const auto& entry) { return entry.first; });
        return items;
    }

private:
    static std::string label(const std::string& owner, std::int64_t item) {
        return fmt::format("{}'s {}", owner, families.at(item));
    }
};

}  // namespace

std::unique_ptr<Scenario> osrs_scenario() {
    return std::make_unique<Osrs>();
}

}  // namespace heel::simulation
