#include "service/wire/protocol.hpp"

#include "service/wire/staff.hpp"
#include "service/wire/tick.hpp"

namespace heel::wire {
namespace {

std::string without_braces(json::object fields) {
    const std::string text = json_text(json::value(std::move(fields)));
    return text.substr(1, text.size() - 2);
}

}  // namespace

void Protocol::write_into(json::object& object, const std::any& fields) const {
    const auto writer = writers.find(fields.type());
    ensure(writer != writers.end(), "a rule set lists each struct that it gives out");
    writer->second(object, fields);
}

world::Request Protocol::read_queued(const world::QueueRow& row, const world::RuleSet& rules) const {
    world::Request request{.id = fmt::format("queue-{}", row.number)};
    try {
        if (row.is_staff) {
            parse_staff_row(row, request);
        } else {
            parse_request(parse_json(row.request), rules, request);
        }
    } catch (const Error& error) {
        request.action = world::BadRequest{fmt::format("row {} of the queue: {}", row.number, error.what())};
    }
    return request;
}

std::string Protocol::write_event(const world::EventHeader& header, const std::any& fields) const {
    json::object own;
    write_into(own, fields);
    constexpr std::size_t header_fields = 6;
    json::object object(header_fields + own.size());
    if (header.seq > 0) {
        object["seq"] = header.seq;
    }
    object["type"] = header.type;
    if (!header.account.empty()) {
        object["account"] = header.account;
    }
    if (!header.request.empty()) {
        object["request"] = header.request;
    }
    for (auto& field : own) {
        if (!field.value().is_null()) {
            object.emplace(field.key(), std::move(field.value()));
        }
    }
    if (header.durable) {
        object["durable"] = true;
    }
    if (header.rests_on > 0) {
        object["rests_on"] = header.rests_on;
    }
    return json_text(json::value(std::move(object)));
}

// Release 1.0.0 stored its events without `rests_on` in their text.
std::string Protocol::rewrite_event(const world::Event& event) const {
    const std::string ending = fmt::format(R"(,"rests_on":{}}})", event.rests_on);
    return event.rests_on == event.seq || event.rests_on == 0 || event.json.ends_with(ending)
               ? event.json
               : event.json.substr(0, event.json.size() - 1) + ending;
}

std::string Protocol::write_snapshots(
    std::span<const std::pair<world::AccountId, std::string>> snapshots) const {
    json::object object(snapshots.size());
    for (const auto& [account, text] : snapshots) {
        object[account.text] = text;
    }
    return object.empty() ? "" : json_text(json::value(std::move(object)));
}

std::string Protocol::write_appearance(const world::Appearance& appearance) const {
    json::object fields{{"pet", appearance.pet}};
    if (appearance.item) {
        fields["item"] = to_json(*appearance.item);
    }
    if (appearance.npc) {
        fields["npc"] = to_json(*appearance.npc);
    }
    if (appearance.details.has_value()) {
        write_into(fields, appearance.details);
    }
    if (appearance.is_renamed) {
        fields["name"] = appearance.name;
    }
    return without_braces(std::move(fields));
}

std::string Protocol::write_followers(std::span<const world::FollowerUpdate> followers,
                                      const world::Traits& traits) const {
    return followers_json(followers, traits);
}

}  // namespace heel::wire
