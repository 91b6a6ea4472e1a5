#pragma once

#include "service/world/sessions/order.hpp"

namespace heel::world {

/// The events from one login on. After a rewind, two branches may have the same numbers for other events.
struct Branch {
    std::string id;
    /// The last event of the branch before it.
    Seq leaves_at = 0;
    /// The last event that its save had, if later ones were replayed to it.
    std::optional<Seq> replays_after;

    bool operator==(const Branch&) const = default;
};
BOOST_DESCRIBE_STRUCT(Branch, (), (id, leaves_at, replays_after))

/// What the kernel keeps of an account, in the database and in its snapshot, so that the two can be brought
/// into line. docs/reference/recovery.md has the rules.
struct Recovery {
    /// The key of this part of an account's document.
    static constexpr std::string_view key = "recovery";

    /// Rises with each change to the account's pets. It is 0 until a game has asked for a snapshot.
    std::int64_t version = 0;
    /// The latest login asked for snapshots.
    bool sends_snapshots = false;
    /// The keys of the latest deaths and bounces, oldest first.
    std::vector<std::string> keys;
    /// The keys of the latest rolls, grants and destroys, oldest first.
    std::vector<std::string> order_keys;
    /// The database has lost events up to this one, so it cannot replay them to an older save.
    Seq missing_through = 0;
    /// Under rules that replay, the latest logins that led to this state, oldest first.
    std::vector<Branch> branches;

    bool operator==(const Recovery&) const = default;
};
BOOST_DESCRIBE_STRUCT(Recovery, (), (version, sends_snapshots, keys, order_keys, missing_through, branches))

/// The account as it stood before its save could have a current snapshot: at its first login that had none,
/// or when release 1.1.0 last wrote it. It is kept until a session begins with a current snapshot.
struct Baseline {
    /// The key of this part of an account's document. A snapshot leaves the baseline out.
    static constexpr std::string_view key = "baseline";

    Seq seq = 0;
    /// The account's document, as text. It is empty under rules that replay instead.
    std::string document;
    /// The last event that a save with no state has had. None if that is not known.
    std::optional<Seq> blank_save_has;
    /// True if the baseline is what the game kept before it had heel.
    bool is_import = false;
    /// A save with no state has been sent its orders again.
    bool has_repeated = false;
    /// The game has applied those, or has logged the player out, so the save should have a snapshot by now.
    bool is_spent = false;
};
BOOST_DESCRIBE_STRUCT(Baseline, (), (seq, document, blank_save_has, is_import, has_repeated, is_spent))

/// Adds to a list of the latest, and forgets the oldest if the list is full.
template <class Entry>
void remember(std::vector<Entry>& latest, Entry entry, std::size_t most = limits::remembered_keys) {
    if (latest.size() >= most) {
        latest.erase(latest.begin());
    }
    latest.push_back(std::move(entry));
}

}  // namespace heel::world
