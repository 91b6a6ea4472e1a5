#pragma once

#include "service/world/rule_set.hpp"
#include "service/world/store.hpp"

/// The JSON of staff actions: as they are posted, and as they wait in the queue.
namespace heel::wire {

struct StaffRequest {
    world::StaffAction::Kind action = world::StaffAction::Kind::grant;
    /// Only a `cancel` may leave the account empty.
    world::AccountId account;
    std::string pet;
    /// The row that a `cancel` takes back.
    std::int64_t cancels = 0;
    /// Makes a retry safe.
    std::string id;
    std::string by;
    std::string reason;
    /// heel adds these two as it queues the action. See world::StaffAction.
    std::string refers_to;
    std::optional<ItemId> item;
};

/// A body of POST /v1/admin. A BadInput if it is malformed.
StaffRequest parse_staff_body(std::string_view text);
std::string staff_row_text(const StaffRequest& request);
/// Fills `request` from a row that `staff_row_text` made.
void parse_staff_row(const world::QueueRow& row, world::Request& request);

/// An account's pets in words, with what absence adds. Throws DamagedStore if the document does not read.
std::vector<world::PetSummary> summarise_account(const world::RuleSet& rules, const world::AccountId& id,
                                                 const json::value& document);

}  // namespace heel::wire
