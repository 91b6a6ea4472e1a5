#include "service/wire/openapi.hpp"

#include "service/wire/codec.hpp"
#include "service/wire/protocol.hpp"
#include "support/text.hpp"

namespace heel::wire {
namespace {

/// A union of schemas, which are added to the document's beside it.
class TaggedUnion {
public:
    TaggedUnion(std::string name, json::object& schemas) : name_(std::move(name)), schemas_(schemas) {}

    /// `common` holds the properties that the member has besides its type and its own.
    void add(std::string_view type, json::object schema, const json::object& common,
             const json::array& required) {
        json::object properties{{"type", json::object{{"type", "string"}, {"enum", json::array{type}}}}};
        for (const json::object* part : {&common, &std::as_const(schema).at("properties").as_object()}) {
            properties.insert(part->begin(), part->end());
        }
        schema["properties"] = std::move(properties);
        json::array& all_required = schema.at("required").as_array();
        all_required.insert(all_required.begin(), required.begin(), required.end());

        // "pick_up" gives PickUpRequest.
        std::string title;
        for (const std::string& word : words(type)) {
            title.append(1, static_cast<char>(word.front() - 'a' + 'A')).append(word, 1);
        }
        schemas_[title += name_] = std::move(schema);
        mapping_[type] = "#/components/schemas/" + title;
    }

    void finish() {
        json::array members;
        for (const auto& [type, reference] : mapping_) {
            members.emplace_back(json::object{{"$ref", reference}});
        }
        schemas_[name_] = {{"oneOf", std::move(members)},
                           {"discriminator", {{"propertyName", "type"}, {"mapping", mapping_}}}};
    }

private:
    std::string name_;
    json::object& schemas_;
    json::object mapping_;
};

/// A login's `pending` lists these, which have a key and no id or account.
void add_pending(json::object& schemas, const Protocol& protocol) {
    TaggedUnion pending("Pending", schemas);
    for (const auto& [type, request] : protocol.requests) {
        if (world::Request::takes_key(type)) {
            pending.add(type, request.schema(), {{"key", schema_of_types({"string", "integer"})}},
                        {"type", "key"});
        }
    }
    pending.finish();
}

void add_requests(json::object& schemas, const world::RuleSet& rules) {
    json::object id = schema_of_types({"string", "integer"});
    id["description"] = "Required in a tick. In the queue, it makes a retry safe.";
    TaggedUnion requests("Request", schemas);
    for (const auto& [type, request] : protocol_of(rules).requests) {
        json::object common{{"id", id}, {"account", text_schema(Direction::in)}};
        if (type == world::Login::type && rules.traits.has_guests) {
            common["guest"] = Codec<bool>::schema(Direction::in);
        }
        if (type == world::Login::type) {
            common["snapshot"] = schema_of_types({"string", "null"});
            common["display_name"] = schema_of_types({"string", "null"});
            common["pending"] = {{"type", "array"},
                                 {"items", json::object{{"$ref", "#/components/schemas/Pending"}}}};
        } else if (world::Request::takes_key(type)) {
            common["key"] = schema_of_types({"string", "integer"});
        }
        requests.add(type, request.schema(), common,
                     request.from_account ? json::array{"type", "account"} : json::array{"type"});
    }
    requests.finish();
}

void add_events(json::object& schemas, const Protocol& protocol) {
    TaggedUnion events("Event", schemas);
    for (const auto& [type, event] : protocol.events) {
        json::object common{
            {"seq",
             {{"type", "integer"},
              {"description", "Absent when the event is about no account that is online here."}}},
            {"account", text_schema(Direction::out)},
            {"request", text_schema(Direction::out)},
            {"rests_on", {{"type", "integer"}, {"description", "The seq of the charge that paid for it."}}}};
        if (event.durable) {
            common["durable"] = json::object{{"const", true}};
        }
        events.add(type, event.schema(), common,
                   event.durable ? json::array{"type", "seq", "account", "durable"} : json::array{"type"});
    }
    events.finish();
}

void add_own_fields(json::object& schemas, const world::RuleSet& rules) {
    json::object& player = schemas.at("Player").at("properties").as_object();
    json::object& follower = schemas.at("Follower").at("properties").as_object();
    follower[rules.traits.area] = player[rules.traits.area] = Codec<world::Instance>::schema(Direction::in);
    if (rules.traits.has_characters) {
        player["owner"] = text_schema(Direction::in);
    }
    for (const world::Fact& fact : rules.traits.facts) {
        using Kind = world::Fact::Kind;
        player[fact.name] = fact.kind == Kind::text   ? text_schema(Direction::in)
                            : fact.kind == Kind::flag ? Codec<bool>::schema(Direction::in)
                                                      : integer_schema(0, max_id);
    }
    if (const auto details_schema = protocol_of(rules).details_schema) {
        const json::object details = details_schema().at("properties").as_object();
        follower.insert(details.begin(), details.end());
    }
}

}  // namespace

std::string openapi_text(std::string_view routes, const world::RuleSet& rules) {
    json::value document = parse_json(routes);
    json::object& schemas = document.at("components").at("schemas").as_object();
    add_pending(schemas, protocol_of(rules));
    add_requests(schemas, rules);
    add_events(schemas, protocol_of(rules));
    add_own_fields(schemas, rules);
    return pretty_json(document);
}

}  // namespace heel::wire
