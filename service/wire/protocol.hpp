#pragma once

#include <typeindex>
#include <unordered_map>

#include "service/wire/fields.hpp"
#include "service/world/wire_format.hpp"

namespace heel::wire {

/// One rule set's requests, events and reports, as protocols.cpp gathers them from its structs. The parser,
/// the writer and /openapi.json all go by these tables.
class Protocol final : public world::WireFormat {
public:
    struct RequestType {
        std::any (*read)(Fields&);
        json::object (*schema)();
        bool from_account;
    };
    struct EventType {
        json::object (*schema)();
        bool durable;
    };
    using Writer = void (*)(json::object&, const std::any&);

    std::map<std::string_view, RequestType> requests;
    std::map<std::string_view, EventType> events;
    /// The writers of events, reports and followers' details.
    std::unordered_map<std::type_index, Writer> writers;
    /// Null if the rule set's followers have no details.
    json::object (*details_schema)() = nullptr;

    /// Adds the struct's fields to the object.
    void write_into(json::object& object, const std::any& fields) const;

    world::Request read_queued(const world::QueueRow& row, const world::RuleSet& rules) const override;
    std::string write_event(const world::EventHeader& header, const std::any& fields) const override;
    std::string rewrite_event(const world::Event& event) const override;
    std::string write_snapshots(
        std::span<const std::pair<world::AccountId, std::string>> snapshots) const override;
    std::string write_appearance(const world::Appearance& appearance) const override;
    std::string write_followers(std::span<const world::FollowerUpdate> followers,
                                const world::Traits& traits) const override;
};

inline const Protocol& protocol_of(const world::RuleSet& rules) {
    return dynamic_cast<const Protocol&>(*rules.wire);
}

const Protocol& minis_protocol();
const Protocol& osrs_protocol();
const Protocol& shop_protocol();
const Protocol& taming_protocol();

}  // namespace heel::wire
