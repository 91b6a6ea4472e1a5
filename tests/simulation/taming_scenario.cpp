#include "tests/simulation/simulation.hpp"

namespace heel::simulation {
namespace {

class Taming final : public Scenario {
public:
    std::string world_file() const override {
        return "rules: taming\ntick_length: 2s\nbattle_mode: real_time\n";
    }
    void report(const Player& player, json::object& entry) const override {
        entry.insert({{"max_hp", 20 + player.area}, {"taming_level", 50}, {"auto_attack", true}});
    }

    json::object request(const Player& player, const std::string& another, Random& random) override {
        const std::string_view type = random.pick(
            {"tame",      "tame",   "summon",  "summon", "put_away", "release",     "hostile",
             "pet_hit",   "feed",   "gain_xp", "breed",  "breed",    "ride",        "dismount",
             "challenge", "accept", "accept",  "choose", "choose",   "recover_all", "claim_rewards"});
        const auto some_pet = [&] {
            return std::max<std::int64_t>(1, newest_[player.name] - random.below(5));
        };
        json::object request{
            {"type", random.one_in(150)  ? "forfeit"
                     : random.one_in(50) ? random.pick({"grant", "destroy"})
                                         : type},
            {"pet", "burrpup"},
            {"pet_id", some_pet()},
            {"mother", some_pet()},
            {"father", some_pet()},
            {"damage", random.below(30)},
            {"xp", 1 + random.below(5000)},
            {"challenger", challengers_.contains(player.name) ? challengers_[player.name] : another}};
        if (type == "tame") {
            request.insert({{"species", random.pick({"burrpup", "cinderfoal", "ferryshell"})},
                            {"hp", 1},
                            {"max_hp", 9},
                            {"item", 1}});
        } else if (type == "challenge") {
            const bool of_a_trainer = random.one_in(4);
            request[of_a_trainer ? "trainer" : "opponent"] = of_a_trainer ? "shepherd" : another;
            request["format"] = 1 + random.below(3);
        } else if (type == "hostile") {
            request["target"] = "rat";
        } else if (type == "feed" || (type == "choose" && random.one_in(3))) {
            request["item"] = 10;
        } else if (type == "choose") {
            request["ability"] = random.pick({"nip", "spout", "cinder"});
        }
        return request;
    }

    void observe(const json::object& event) override {
        if (event.at("type") == "received") {
            newest_[text_of(event, "account")] = number_of(event, "pet_id");
        } else if (event.at("type") == "challenged") {
            challengers_[text_of(event, "opponent")] = text_of(event, "challenger");
        }
    }

    std::vector<Holding> holdings(const std::string& owner, const json::object& document) const override {
        std::vector<Holding> holdings;
        if (!owner.empty()) {
            const json::value& out = document.at("out");
            std::ranges::transform(document.at("pets").as_array(), std::back_inserter(holdings),
                                   [&](const json::value& pet) {
                                       return Holding{label(owner, pet.at("id").as_int64()), std::nullopt,
                                                      out.is_object() && out.at("pet") == pet.at("id")};
                                   });
        }
        return holdings;
    }

    void account_for(const json::object& event, std::string_view /*cause*/,
                     std::map<std::string, int>& pets) const override {
        const std::string pet = label(text_of(event, "account"), number_of(event, "pet_id"));
        // An egg can be revoked too, and is not counted until it hatches.
        if (event.at("type") != "revoked" || pets[pet] > 0) {
            count_received_and_lost(event, pet, pets);
        }
    }

    bool is_pet_item(std::int64_t /*item*/) const override { return false; }

private:
    static std::string label(const std::string& owner, std::int64_t id) {
        return fmt::format("{}'s pet {}", owner, id);
    }

    std::map<std::string, std::int64_t> newest_;
    std::map<std::string, std::string> challengers_;
};

}  // namespace

std::unique_ptr<Scenario> taming_scenario() {
    return std::make_unique<Taming>();
}

}  // namespace heel::simulation
