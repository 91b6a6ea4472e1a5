#include "service/http/routes.hpp"

#include "rates/chance/inputs.hpp"
#include "service/host/log.hpp"
#include "service/http/call.hpp"
#include "service/wire/tick.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel::http {
namespace {

/// Where a route runs. A public one runs at once, and needs no token.
enum class Lane : std::uint8_t { open, at_once, world, readers, records };

struct Route {
    std::string_view method;
    /// "*" stands for any one segment.
    std::string_view path;
    Lane lane;
    Answer (*answer)(const Call&);
    /// The parameters that the route's query may have, separated by spaces. INPUTS stands for the inputs of a
    /// roll.
    std::string_view parameters;
    Scope scope = Scope::read;
};

constexpr std::array routes{
    Route{"POST", "v1/tick", Lane::world, post_tick, "", Scope::game},
    Route{"POST", "v1/players", Lane::world, post_players, "", Scope::game},
    Route{"GET", "v1/ticks", Lane::world, get_ticks, "after"},
    Route{"POST", "v1/requests", Lane::records, post_requests, "", Scope::game},
    Route{"GET", "v1/accounts", Lane::records, get_accounts, "search"},
    Route{"GET", "v1/accounts/*", Lane::records, get_account},
    Route{"GET", "v1/accounts/*/events", Lane::records, get_account_events, "after limit details"},
    Route{"GET", "v1/accounts/*/*", Lane::records, get_account_part},
    Route{"GET", "v1/events", Lane::records, get_events, "after limit details latest"},
    Route{"GET", "v1/summary", Lane::records, get_summary, "account"},
    Route{"GET", "v1/history", Lane::records, get_history, "account only before after limit"},
    Route{"GET", "v1/waiting", Lane::records, get_waiting, "account before after limit"},
    Route{"GET", "v1/pets", Lane::at_once, get_pets},
    Route{"POST", "v1/admin", Lane::records, post_staff_action, "", Scope::staff},
    Route{"GET", "v1/admin", Lane::records, get_staff_log, "account before after limit"},
    Route{"GET", "v1/admin/*", Lane::records, get_staff_action},
    Route{"GET", "v1/world", Lane::readers, get_world},
    Route{"GET", "v1/followers", Lane::readers, get_followers},
    Route{"GET", "v1/objects", Lane::readers, get_objects},
    Route{"POST", "v1/reload", Lane::readers, post_reload, "", Scope::admin},
    Route{"GET", "v1/map", Lane::readers, get_map},
    Route{"GET", "v1/rates", Lane::records, get_rates, "pet source level xp hp item status INPUTS"},
    Route{"GET", "v1/odds", Lane::records, get_odds,
          "pet rate source level xp hp item status INPUTS count rolls_each drops chance"},
    Route{"GET", "v1/audit", Lane::records, get_audit},
    Route{"GET", "v1/status", Lane::at_once, get_status},
    Route{"GET", "metrics", Lane::at_once, get_metrics},
    Route{"GET", "healthz", Lane::open, get_health},
    Route{"GET", "openapi.json", Lane::open, get_openapi},
    Route{"GET", "", Lane::open, get_static_file},
    Route{"GET", "page/*", Lane::open, get_static_file},
};

bool takes(const Route& route, std::string_view method) {
    return method == route.method || (method == "HEAD" && route.method == "GET");
}

bool has_path(const Route& route, const Target& target) {
    const auto fits = [](const std::string& wanted, const std::string& given) {
        return wanted == "*" || wanted == given;
    };
    return route.path.empty() ? target.segments.empty()
                              : std::ranges::equal(split(route.path, '/'), target.segments, fits);
}

/// The one that takes the method, or else any that has the path.
const Route* find_route(std::string_view method, const Target& target) {
    const Route* found = nullptr;
    for (const Route& route : routes) {
        if (has_path(route, target)) {
            if (takes(route, method)) {
                return &route;
            }
            found = &route;
        }
    }
    return found;
}

std::string methods_of(std::string_view path) {
    std::vector<std::string> methods;
    for (const Route& route : routes) {
        if (route.path == path) {
            methods.emplace_back(route.method);
        }
    }
    return join(methods, ", ");
}

std::optional<Scope> scope_needed(const Route& route) {
    return route.lane == Lane::open ? std::nullopt : std::optional(route.scope);
}

host::Worker& thread_of(Lane lane, host::Host& host) {
    return lane == Lane::world     ? host.world_thread()
           : lane == Lane::readers ? host.readers_thread()
                                   : host.records_thread();
}

Response error_response(host::Host& host, int status, std::string_view code, std::string_view text,
                        json::object fields = {}) {
    // One who has been turned away learns nothing of the world.
    const bool trusted = status != 401 && status != 403;
    const json::value last_tick = trusted ? to_json(host.status().metrics().tick) : json::value();
    fields.insert({{"code", code}, {"text", printable(text)}, {"last_tick", last_tick}});
    Response response = ok(fields, status);
    response.headers = status == 401   ? "WWW-Authenticate: Bearer\r\n"
                       : status == 503 ? "Retry-After: 1\r\n"
                                       : "";
    return response;
}

Response counted(host::Host& host, Response response) {
    host.status().update([&](host::Metrics& metrics) { ++metrics.responses[response.status]; });
    return response;
}

void check_parameters(const Route& route, const Target& target) {
    std::vector<std::string> known = split(route.parameters, ' ');
    if (std::erase(known, "INPUTS") > 0) {
        known.insert(known.end(), rates::input_names.begin(), rates::input_names.end());
    }
    for (const auto& [name, value] : target.query) {
        // A browser or a probe may add anything to the address of a page or a health check.
        if (route.path.starts_with("v1/") && std::ranges::find(known, name) == known.end()) {
            throw BadInput(fmt::format("unknown parameter {}; this route takes {}", quote(name),
                                       route.parameters.empty() ? "none" : join(known, ", ")));
        }
    }
}

Answer answer(const Route& route, const Call& call) {
    try {
        check_parameters(route, call.target);
        return route.answer(call);
    } catch (const Failure& failure) {
        return error_response(call.host, failure.status, failure.code, failure.what(), failure.details);
    } catch (const world::Rewound& failure) {
        return error_response(call.host, 409, "rewound", failure.what());
    } catch (const world::TickConflict& failure) {
        return error_response(call.host, 409, "conflict", failure.what());
    } catch (const db::StaffConflict& failure) {
        return error_response(call.host, 409, "conflict", failure.what());
    } catch (const wire::TooLarge& failure) {
        return error_response(call.host, 413, "too_large", failure.what());
    } catch (const BadInput& failure) {
        return error_response(call.host, 400, "bad_request", failure.what());
    } catch (const world::StoreUnavailable& failure) {
        return error_response(
            call.host, 503, "unavailable",
            fmt::format("the database is unavailable ({}); send the same request again", failure.what()));
    } catch (const std::exception& failure) {
        host::log::error("internal_error", {{"route", route.path}, {"cause", failure.what()}});
        return error_response(call.host, 500, "internal", failure.what());
    }
}

}  // namespace

std::optional<std::string> Call::text(const std::string& parameter) const {
    const auto found = target.query.find(parameter);
    return found != target.query.end() ? std::optional(found->second) : std::nullopt;
}

bool Call::flag(const std::string& parameter) const {
    const std::string typed = lower(text(parameter).value_or("false"));
    const bool is_on = typed.empty() || typed == "true" || typed == "yes" || typed == "1";
    if (!is_on && typed != "false" && typed != "no" && typed != "0") {
        throw BadInput(fmt::format("{} must be true or false, not {}", parameter, quote(typed)));
    }
    return is_on;
}

std::optional<std::int64_t> Call::integer(const std::string& parameter, std::int64_t least,
                                          std::int64_t most) const {
    const std::optional<std::string> typed = text(parameter);
    const std::optional<std::int64_t> number = typed ? parse_integer(*typed) : std::nullopt;
    if (typed && (!number || *number < least || *number > most)) {
        throw BadInput(fmt::format("{} must be a whole number from {} to {}, not {}", parameter, least, most,
                                   quote(*typed)));
    }
    return number;
}

std::optional<Response> Routes::screen(const Request& request) {
    const Route* route = nullptr;
    std::string malformed;
    try {
        route = find_route(request.method, Target::parse(request.target));
    } catch (const Error& failure) {
        malformed = failure.what();
    }
    const bool takes_method = route != nullptr && takes(*route, request.method);
    const auto admission = access_.admit(request, takes_method ? scope_needed(*route) : Scope::read);
    if (const auto* denial = std::get_if<Denial>(&admission)) {
        return error(denial->status, denial->code, denial->text);
    }
    if (!malformed.empty()) {
        return error(400, "bad_request", malformed);
    }
    if (route == nullptr) {
        return error(404, "not_found", fmt::format("no route is called {}", quote(request.target)));
    }
    if (!takes_method) {
        const std::string allowed = methods_of(route->path);
        Response response = error(405, "method_not_allowed", fmt::format("this route takes {}", allowed));
        response.headers = fmt::format("Allow: {}\r\n", allowed);
        return response;
    }
    return std::nullopt;
}

void Routes::handle(Request request, Respond respond) {
    const Respond counting = [&host = host_, respond = std::move(respond)](Response response) {
        respond(counted(host, std::move(response)));
    };
    Target target = Target::parse(request.target);
    const Route& route = *find_route(request.method, target);
    // A token may have been revoked while the body was read.
    auto admission = access_.admit(request, scope_needed(route));
    if (const auto* denial = std::get_if<Denial>(&admission)) {
        counting(error_response(host_, denial->status, denial->code, denial->text));
        return;
    }
    auto job = [&route, call = Call{host_, access_, std::get<Caller>(std::move(admission)), std::move(target),
                                    std::move(request.body), host::Steady::now(), counting}] {
        if (Answer response = answer(route, call)) {
            call.respond(std::move(*response));
        }
    };
    if (route.lane == Lane::open || route.lane == Lane::at_once) {
        job();
    } else if (!thread_of(route.lane, host_).post(std::move(job))) {
        counting(error_response(host_, 503, "busy", "too many requests are waiting; send this one again"));
    }
}

Response Routes::error(int status, std::string_view code, std::string_view text) {
    return counted(host_, error_response(host_, status, code, text));
}

}  // namespace heel::http
