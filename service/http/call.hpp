#pragma once

#include "service/host/host.hpp"
#include "service/http/access.hpp"
#include "service/http/target.hpp"

/// What each route does. routes.cpp says which is at what path, and on which thread it runs.
namespace heel::http {

struct Call {
    host::Host& host;
    Access& access;
    Caller caller;
    Target target;
    std::string body;
    host::Steady::time_point arrived;
    /// A route that does not answer at once calls this later.
    Respond respond;

    std::optional<std::string> text(const std::string& parameter) const;
    /// A parameter with no value is true.
    bool flag(const std::string& parameter) const;
    std::optional<std::int64_t> integer(const std::string& parameter, std::int64_t least,
                                        std::int64_t most) const;
};

/// Thrown by a route to answer with an error.
struct Failure : Error {
    Failure(int its_status, std::string_view its_code, const std::string& text, json::object its_details = {})
        : Error(text), status(its_status), code(its_code), details(std::move(its_details)) {}

    int status;
    std::string_view code;
    /// Further fields of the answer.
    json::object details;
};

/// Empty if the handler answers later, through `respond`.
using Answer = std::optional<Response>;

inline Response ok(const json::value& body, int status = 200) {
    return {status, json_text(body)};
}

// world_routes.cpp
Answer post_tick(const Call& call);
Answer post_players(const Call& call);
Answer get_ticks(const Call& call);
Answer get_world(const Call& call);
Answer get_followers(const Call& call);
Answer get_objects(const Call& call);
Answer post_reload(const Call& call);
Answer get_map(const Call& call);

// record_routes.cpp
Answer post_requests(const Call& call);
Answer get_account(const Call& call);
Answer get_account_part(const Call& call);
Answer get_account_events(const Call& call);
Answer get_events(const Call& call);

// staff_routes.cpp
/// A 404 that lists near matches if there is none.
db::AccountRecord find_account(const Call& call, const std::string& name);
Answer get_accounts(const Call& call);
Answer get_summary(const Call& call);
Answer get_history(const Call& call);
Answer get_waiting(const Call& call);
Answer get_pets(const Call& call);
Answer get_staff_log(const Call& call);
Answer get_staff_action(const Call& call);
Answer post_staff_action(const Call& call);

// rate_routes.cpp
Answer get_rates(const Call& call);
Answer get_odds(const Call& call);
Answer get_audit(const Call& call);

// operator_routes.cpp
Answer get_health(const Call& call);
Answer get_metrics(const Call& call);
Answer get_status(const Call& call);
Answer get_openapi(const Call& call);
Answer get_static_file(const Call& call);

std::span<const EmbeddedFile> static_files();

}  // namespace heel::http
