#pragma once

#include <map>
#include <memory>
#include <random>
#include <set>

#include "support/error.hpp"
#include "support/json.hpp"
#include "tests/simulation/ideal_server.hpp"

/// A seeded simulation: model game servers drive real worlds on a real database, while an auditor looks on.
namespace heel::simulation {

using Seq = std::int64_t;
/// How often each kind of event and fault came about.
using Counts = std::map<std::string, std::int64_t>;

/// The same on every platform, which the standard's distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    std::int64_t below(std::size_t n) { return static_cast<std::int64_t>(engine_() % n); }
    bool one_in(std::size_t n) { return below(n) == 0; }
    template <class Choices>
    typename Choices::value_type pick(const Choices& choices) {
        return *std::next(choices.begin(), below(choices.size()));
    }
    std::string_view pick(std::initializer_list<std::string_view> choices) {
        return choices.begin()[below(choices.size())];
    }

private:
    std::mt19937_64 engine_;
};

/// What a game keeps of a player, all in one write.
struct Save {
    static constexpr std::int64_t slots = 8;

    Seq applied = 0;
    /// Its pet items.
    std::multiset<std::int64_t> items;
    /// Slots that other things take.
    std::int64_t clutter = 0;
    std::int64_t coins = 0;
    std::vector<Seq> to_bounce;

    /// For the auditor: the coins that each event has moved since the last login.
    std::map<Seq, std::int64_t> moved;

    // A game that uses snapshots keeps these two, and has no `to_bounce`.
    std::optional<std::string> snapshot;
    std::vector<json::object> pending;

    /// In a container that the game does not report.
    std::multiset<Item> hidden;
    // These three are for the custody auditor. They crash, trade and are restored with the rest.
    IdealServer ideal;
    std::int64_t earned = 0;
    std::int64_t orders_seen = 0;

    std::int64_t free_slots() const { return std::max<std::int64_t>(0, slots - clutter - std::ssize(items)); }
};

struct Player {
    std::string name;
    Save disk;
    /// While a game server has the player.
    std::optional<Save> live;
    /// Which one, and a number that no other session has.
    int server = -1;
    std::int64_t session = 0;
    bool logged_in = false;
    /// The game has changed its pet items since its last login.
    bool has_moved_items = false;
    /// No reply is applied to it before that of its next login.
    bool is_discarding = false;
    /// It has been told that events it needs are gone.
    bool has_missed_events = false;
    std::int64_t x = 0, y = 0, area = 1;

    const Save& save() const { return live ? *live : disk; }
};

/// One pet, as a stored document has it.
struct Holding {
    /// What `Scenario::account_for` knows it by. Empty for what is not a pet, such as insurance.
    std::string label;
    /// If the game should have it in an inventory.
    std::optional<std::int64_t> held_item;
    bool is_out = false;
    /// The charge that it rests on, if any.
    Seq paid_by = 0;

    bool operator==(const Holding&) const = default;
};

/// What the simulation must know of a rule set. It reads documents and events as JSON, with none of the
/// rules' code.
class Scenario {
public:
    virtual ~Scenario() = default;

    virtual std::string world_file() const = 0;
    /// Adds the rule set's own fields to a player's entry.
    virtual void report(const Player& /*player*/, json::object& /*entry*/) const {}
    virtual json::object login(const Player& /*player*/) const { return {}; }
    /// Any request, sensible or not, with no id or account.
    virtual json::object request(const Player& player, const std::string& another, Random& random) = 0;
    /// Of the game's side: an event of a reply, from which to learn what can be asked for.
    virtual void observe(const json::object& /*event*/) {}

    /// `owner` is an account, or empty for a world's object.
    virtual std::vector<Holding> holdings(const std::string& owner, const json::object& document) const = 0;
    /// Adds the pets that a stored event brings into being, and takes out those that it ends.
    virtual void account_for(const json::object& event, std::string_view cause,
                             std::map<std::string, int>& pets) const = 0;
    /// What staff call a pet by. If it is empty, they use the key of one of the first kinds.
    virtual std::string pet_for_staff(Random& /*random*/) const { return ""; }
    /// Whether the ledger follows this item. Those that are eaten or used up it does not.
    virtual bool is_pet_item(std::int64_t /*item*/) const { return true; }
};

inline std::string text_of(const json::object& object, std::string_view key) {
    const json::value* value = object.if_contains(key);
    return value != nullptr && value->is_string() ? std::string(value->get_string()) : "";
}

inline std::int64_t number_of(const json::object& object, std::string_view key) {
    const json::value* value = object.if_contains(key);
    return value != nullptr && value->is_int64() ? value->get_int64() : 0;
}

inline void count_received_and_lost(const json::object& event, const std::string& label,
                                    std::map<std::string, int>& pets) {
    const std::string type = text_of(event, "type");
    pets[label] += type == "received" ? 1 : type == "lost" || type == "revoked" ? -1 : 0;
}

/// What an event adds to a player's coins.
inline std::int64_t coins_of(const json::object& event) {
    return (text_of(event, "type") == "charge" ? -1 : 1) * number_of(event, "coins");
}

}  // namespace heel::simulation
