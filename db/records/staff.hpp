#pragma once

#include "service/wire/staff.hpp"

/// What staff ask of a realm's stored side.
namespace heel::db {

struct AccountMatch {
    std::string account;
    std::optional<std::string> display_name;
    std::optional<std::string> online_in;
};
BOOST_DESCRIBE_STRUCT(AccountMatch, (), (account, display_name, online_in))

/// "; did you mean "7" (Ada)?" for the first few, or nothing.
std::string suggest_accounts(std::span<const AccountMatch> near);

struct StaffLogEntry {
    std::int64_t row = 0;
    std::string at;
    std::string action;
    std::string account;
    std::optional<std::string> display_name;
    std::optional<std::string> pet;
    std::optional<std::int64_t> cancels;
    std::string by;
    std::string reason;
    /// "waiting", "applied", "refused" or "cancelled".
    std::string state;
    std::optional<std::string> settled_at;
    /// The code and text of a refusal.
    std::optional<std::string> code;
    std::optional<std::string> text;
};
BOOST_DESCRIBE_STRUCT(StaffLogEntry, (),
                      (row, at, action, account, display_name, pet, cancels, by, reason, state, settled_at,
                       code, text))

/// A gift or a staff action that is in the queue.
struct WaitingRow {
    std::int64_t row = 0;
    std::string at;
    std::string action;
    std::string account;
    std::optional<std::string> display_name;
    std::optional<std::string> pet;
    /// A member of staff, or whoever queued a gift.
    std::optional<std::string> by;
    std::optional<std::string> reason;
    /// The world that is to take it. None while it waits for a login.
    std::optional<std::string> due_in;
};
BOOST_DESCRIBE_STRUCT(WaitingRow, (), (row, at, action, account, display_name, pet, by, reason, due_in))

/// Part of a list that has the newest first.
struct Range {
    /// Empty for every account.
    world::AccountId account;
    std::int64_t before = world::limits::number;
    std::int64_t after = 0;
    std::int64_t most = 50;
};

struct HistoryEntry {
    /// An account's seq, or in a world's history the event's id.
    std::int64_t cursor = 0;
    json::value event;
    /// The event before it, if that is of the same request.
    json::value previous;
    std::string at;
    std::string world;
    std::string cause;
    std::optional<std::string> delivery;
    std::optional<std::string> queued_by;
    std::optional<std::string> display_name;
};
BOOST_DESCRIBE_STRUCT(HistoryEntry, (),
                      (cursor, event, previous, at, world, cause, delivery, queued_by, display_name))

struct HistoryPage {
    std::vector<HistoryEntry> entries;
    /// The newest cursor that was looked at, to ask for what comes after.
    std::int64_t newest = 0;
    /// What to ask for events before, if there may be any. A page that is filtered can be empty and still
    /// have one.
    std::optional<std::int64_t> older;
};
BOOST_DESCRIBE_STRUCT(HistoryPage, (), (entries, newest, older))

/// A loss as the history has it. The account's own books have only the latest, and none from release 1.
struct PastLoss {
    std::string id;
    std::optional<ItemId> item;
};

struct Erasures {
    std::vector<world::AccountId> accounts;
    /// What to ask for erasures after, the next time.
    std::int64_t last_row = 0;
};

/// A staff action that does not fit how things stand. Nothing has changed.
class StaffConflict : public BadInput {
public:
    using BadInput::BadInput;
};

}  // namespace heel::db
