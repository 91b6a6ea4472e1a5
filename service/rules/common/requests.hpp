#pragma once

#include "service/world/rule_set.hpp"

namespace heel::rules {

using world::AccountId;
using world::Outcome;
using world::Refusal;

inline Refusal need_state(std::string_view fields) {
    return {"need_state", fmt::format("The game has not sent this player's {}.", fields)};
}

inline ItemId read_item(world::Fields& fields) {
    return static_cast<ItemId>(fields.integer("item", 0, max_id));
}

/// A rule set's request types, each with its reader. A request's struct may say `from_account = false` or
/// `waits_for_login = true`.
template <class Request, class Setup>
class Parsers {
public:
    using Parser = Request (*)(world::Fields&, const Setup&);

    Parsers(std::initializer_list<std::pair<const std::string, Parser>> parsers) : parsers_(parsers) {}

    /// For a type with no fields.
    template <class Bare>
    static Request bare(world::Fields& /*fields*/, const Setup& /*setup*/) {
        return Bare();
    }

    std::vector<std::string> types() const {
        std::vector<std::string> names(parsers_.size());
        std::ranges::transform(parsers_, names.begin(), [](const auto& entry) { return entry.first; });
        return names;
    }

    std::optional<world::RuleRequest> parse(std::string_view type, world::Fields& fields,
                                            const Setup& setup) const {
        const auto parser = parsers_.find(type);
        if (parser == parsers_.end()) {
            return std::nullopt;
        }
        Request request = parser->second(fields, setup);
        world::RuleRequest parsed;
        std::visit(
            [&]<class Kind>(const Kind& /*kind*/) {
                if constexpr (requires { Kind::from_account; }) {
                    parsed.from_account = Kind::from_account;
                }
                if constexpr (requires { Kind::waits_for_login; }) {
                    parsed.waits_for_login = Kind::waits_for_login;
                }
            },
            request);
        parsed.command = std::move(request);
        return parsed;
    }

private:
    std::map<std::string, Parser, std::less<>> parsers_;
};

}  // namespace heel::rules
