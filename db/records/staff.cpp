#include "db/records/staff.hpp"

#include <fmt/core.h>

#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::db {

std::string suggest_accounts(std::span<const AccountMatch> near) {
    constexpr std::size_t most_suggestions = 3;
    std::vector<std::string> names;
    for (const AccountMatch& match : near.first(std::min(near.size(), most_suggestions))) {
        names.push_back(quote(match.account) +
                        (match.display_name ? fmt::format(" ({})", *match.display_name) : ""));
    }
    return names.empty() ? "" : fmt::format("; did you mean {}?", join(names, " or "));
}

}  // namespace heel::db
