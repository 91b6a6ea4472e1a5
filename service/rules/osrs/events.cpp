#include "service/rules/osrs/events.hpp"

namespace heel::osrs::event {

world::EventBody body_of(const Any& any) {
    const auto convert = [](const auto& event) {
        world::EventBody body{std::string(event.type), std::move(to_json(event).as_object())};
        if constexpr (requires { event.cost(); }) {
            body.durable = true;
            body.cost = event.cost();
        }
        return body;
    };
    return std::visit(convert, any);
}

}  // namespace heel::osrs::event
