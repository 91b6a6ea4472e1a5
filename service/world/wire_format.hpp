#pragma once

#include "service/world/rule_set.hpp"
#include "service/world/store.hpp"

namespace heel::world {

/// What an event has besides its own fields.
struct EventHeader {
    std::string_view type;
    /// 0 if it is not numbered.
    Seq seq = 0;
    std::string_view account;
    std::string_view request;
    bool durable = false;
    /// The seq of the charge that paid for it, or 0.
    Seq rests_on = 0;
};

/// The text that the kernel has to read or write in the middle of a tick. service/wire implements it.
class WireFormat {
public:
    virtual ~WireFormat() = default;

    /// A malformed row gives a BadRequest.
    virtual Request read_queued(const QueueRow& row, const RuleSet& rules) const = 0;
    /// `fields` is one of the rule set's event structs, or the kernel's.
    virtual std::string write_event(const EventHeader& header, const std::any& fields) const = 0;
    /// A stored event as it is sent again.
    virtual std::string rewrite_event(const Event& event) const = 0;
    virtual std::string write_snapshots(
        std::span<const std::pair<AccountId, std::string>> snapshots) const = 0;
    virtual std::string write_appearance(const Appearance& appearance) const = 0;
    virtual std::string write_followers(std::span<const FollowerUpdate> followers,
                                        const Traits& traits) const = 0;
};

}  // namespace heel::world
