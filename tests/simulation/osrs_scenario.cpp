#include "support/error.hpp"
#include "tests/simulation/simulation.hpp"

namespace heel::simulation {
namespace {

class Osrs final : public Scenario {
public:
    explicit Osrs(bool sends_deaths_and_morphs) : sends_deaths_and_morphs_(sends_deaths_and_morphs) {}

    std::string world_file() const override { return "rate_multiplier: 1000\n"; }

    json::object request(const Player& player, const std::string& another, Random& random) override {
        const auto& held = player.save().items;
        const std::int64_t item =
            held.empty() || random.one_in(5) ? random.pick(families).first : random.pick(held);
        const std::string_view type =
            random.pick({"grant", "yield", "kill", "drop", "drop", "drop", "pick_up", "pick_up", "pick_up",
                         "morph", "call", "death", "insure", "insure", "reclaim", "reclaim", "destroy"});
        if (!sends_deaths_and_morphs_ && (type == "death" || type == "morph")) {
            return {{"type", "talk"}};
        }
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
            holdings.insert(
                holdings.end(), pet.at("copies").as_int64(),
                {label(owner, item), pet.at("state") == "held" ? std::optional(item) : std::nullopt,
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
        const bool ends = (type == "lost" && event.at("reclaimable") == false) || type == "revoked" ||
                          (type == "take_item" && cause == "destroy");
        const bool is_restored = cause == "staff" && type == "reclaimed" && !event.contains("from");
        if (type != "received" && !ends && !is_restored) {
            return;
        }
        const int count = pets[label(text_of(event, "account"), number_of(event, "item"))] += ends ? -1 : 1;
        ensure(count >= 0, "only a pet that is there is lost");
        ensure(count == 1 || type != "received", "a drop or a grant is never a second copy");
    }

    std::string pet_for_staff(Random& random) const override {
        return std::to_string(random.pick(families).first);
    }

private:
    static std::string label(const std::string& owner, std::int64_t item) {
        return fmt::format("{}'s {}", owner, families.at(item));
    }

    bool sends_deaths_and_morphs_;
};

}  // namespace

std::unique_ptr<Scenario> osrs_scenario(bool sends_deaths_and_morphs) {
    return std::make_unique<Osrs>(sends_deaths_and_morphs);
}

}  // namespace heel::simulation
