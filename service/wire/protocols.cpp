// The one file that turns the rule sets' structs into readers, writers and schemas.
#include "service/rules/absence/events.hpp"
#include "service/rules/absence/requests.hpp"
#include "service/rules/minis/events.hpp"
#include "service/rules/minis/reports.hpp"
#include "service/rules/minis/requests.hpp"
#include "service/rules/osrs/events.hpp"
#include "service/rules/osrs/reports.hpp"
#include "service/rules/osrs/requests.hpp"
#include "service/rules/shop/events.hpp"
#include "service/rules/shop/reports.hpp"
#include "service/rules/shop/requests.hpp"
#include "service/rules/taming/events.hpp"
#include "service/rules/taming/reports.hpp"
#include "service/rules/taming/requests.hpp"
#include "service/wire/codec.hpp"
#include "service/wire/protocol.hpp"

namespace heel::wire {
namespace {

template <class T, Direction Way>
json::object schema_of() {
    return Codec<T>::schema(Way);
}

template <class T>
void add_writer(Protocol& protocol) {
    protocol.writers[typeid(T)] = [](json::object& object, const std::any& fields) {
        Codec<T>::write_into(object, std::any_cast<const T&>(fields));
    };
}

template <class... Requests>
void add_requests(Protocol& protocol, world::TypeList<Requests...> /*list*/) {
    (protocol.requests.emplace(
         Requests::type,
         Protocol::RequestType{[](Fields& fields) -> std::any { return Codec<Requests>::read(fields); },
                               schema_of<Requests, Direction::in>, rules::is_from_account<Requests>}),
     ...);
}

template <class Event>
constexpr bool is_durable = requires(Event event) { event.cost(); };

template <class... Events>
void add_events(Protocol& protocol, world::TypeList<Events...> /*list*/) {
    (protocol.events.emplace(Events::type,
                             Protocol::EventType{schema_of<Events, Direction::out>, is_durable<Events>}),
     ...);
    (add_writer<Events>(protocol), ...);
}

/// Every world also has the kernel's requests and events, and those of absence.
template <class Requests, class Events, class Reports, class Details = void>
Protocol gather() {
    Protocol protocol;
    add_requests(protocol, boost::mp11::mp_append<Requests, world::Requests, absence::Requests>());
    add_events(protocol, boost::mp11::mp_append<Events, world::Events, absence::Events>());
    [&]<class... Report>(world::TypeList<Report...>) { (add_writer<Report>(protocol), ...); }(Reports());
    if constexpr (!std::is_void_v<Details>) {
        add_writer<Details>(protocol);
        protocol.details_schema = schema_of<Details, Direction::out>;
    }
    return protocol;
}

}  // namespace

const Protocol& minis_protocol() {
    static const Protocol protocol =
        gather<minis::Requests, minis::Events, minis::Reports, minis::FollowerDetails>();
    return protocol;
}

const Protocol& osrs_protocol() {
    static const Protocol protocol = gather<osrs::Requests, osrs::Events, osrs::Reports>();
    return protocol;
}

const Protocol& shop_protocol() {
    static const Protocol protocol =
        gather<shop::Requests, shop::Events, shop::Reports, shop::FollowerDetails>();
    return protocol;
}

const Protocol& taming_protocol() {
    static const Protocol protocol =
        gather<taming::Requests, taming::Events, taming::Reports, taming::FollowerDetails>();
    return protocol;
}

}  // namespace heel::wire
