#include "service/world/messages.hpp"

#include <fmt/core.h>

#include "support/phrases.hpp"

namespace heel::world {

std::string Fault::text() const {
    return fmt::format("{}{}{} was passed over: {}", what, id.empty() ? "" : fmt::format(" {}", quote(id)),
                       account.text.empty() ? "" : fmt::format(" of {}", quote(account.name())), cause);
}

}  // namespace heel::world
