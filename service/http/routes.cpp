#include "service/http/routes.hpp"

#include <spdlog/spdlog.h>

#include "rates/odds.hpp"
#include "service/world/wire.hpp"
#include "support/text.hpp"

namespace heel::http {
namespace {

/// An Error that is the client's fault.
class BadInput : public Error {
public:
    using Error::Error;
};

template <class Parse>
auto from_client(const Parse& parse) {
    try {
        return parse();
    } catch (const Error& error) {
        throw BadInput(error.what());
    }
}

/// "*" in the pattern stands for any one segment.
bool matches(std::string_view pattern, const Target& target) {
    return std::ranges::equal(
        split(pattern, '/'), target.segments,
        [](const std::string& wanted, const std::string& found) { return wanted == "*" || wanted == found; });
}

/// `rate` is another name for `pet`, which takes a typed rate too.
rates::Parameters parameters_of(const Target& target, const std::vector<std::string>& known) {
    rates::Parameters parameters;
    for (const auto& [name, value] : target.query) {
        if (std::ranges::find(known, name) == known.end()) {
            fail("unknown parameter {}; this route takes {}", quote(name), join(known, ", "));
        }
        if (!parameters.emplace(name == "rate" ? "pet" : name, value).second) {
            fail("give a pet or a rate, not both");
        }
    }
    return parameters;
}

}  // namespace

Response Routes::handle(const Request& request) {
    try {
        return dispatch(request);
    } catch (const BadInput& failure) {
        return error(400, "bad_request", failure.what());
    } catch (const world::TickConflict& failure) {
        return error(409, "conflict", failure.what());
    } catch (const world::StoreUnavailable& failure) {
        spdlog::error("{}", printable(failure.what()));
        return error(503, "unavailable", "the database cannot be reached; send the same request again");
    } catch (const std::exception& failure) {
        spdlog::error("{}", printable(failure.what()));
        return error(500, "internal", failure.what());
    }
}

Response Routes::error(int status, std::string_view code, std::string_view text) {
    return {status,
            json_text(
                {{"code", code}, {"text", printable(text)}, {"last_tick", to_json(world_.progress().tick)}})};
}

Response Routes::dispatch(const Request& request) {
    struct Route {
        std::string_view method;
        std::string_view pattern;
        Response (Routes::*answer)(const Request&, const Target&);
    };
    static constexpr std::array routes{
        Route{"POST", "v1/tick", &Routes::post_tick}, Route{"GET", "v1/accounts/*", &Routes::get_account},
        Route{"GET", "v1/world", &Routes::get_world}, Route{"GET", "v1/followers", &Routes::get_followers},
        Route{"GET", "v1/rates", &Routes::get_rates}, Route{"GET", "v1/odds", &Routes::get_odds},
    };
    const Target target = from_client([&] { return Target::parse(request.target); });
    const auto* const route = std::ranges::find_if(
        routes, [&](const Route& candidate) { return matches(candidate.pattern, target); });
    if (route == routes.end()) {
        return error(404, "not_found", fmt::format("no route is called {}", quote(request.target)));
    }
    if (request.method != route->method && !(request.method == "HEAD" && route->method == "GET")) {
        Response response =
            error(405, "method_not_allowed", fmt::format("this route takes {}", route->method));
        response.allow = route->method;
        return response;
    }
    return (this->*route->answer)(request, target);
}

Response Routes::post_tick(const Request& request, const Target& /*target*/) {
    const world::TickInput input =
        from_client([&] { return world::parse_tick(request.body, world_.rules()); });
    return {200, world::reply_json(world_.tick(input))};
}

Response Routes::get_account(const Request& /*request*/, const Target& target) {
    const std::string& name = target.segments.back();
    const std::optional<json::object> account = world_.describe_account({name});
    if (!account) {
        return error(404, "not_found", fmt::format("no account called {} has logged in", quote(name)));
    }
    return {200, json_text(*account)};
}

Response Routes::get_world(const Request& /*request*/, const Target& /*target*/) {
    const world::Progress& progress = world_.progress();
    json::object description{{"world", file_.name()},
                             {"rules", file_.rules_name()},
                             {"realm", file_.realm()},
                             {"run", progress.run.empty() ? json::value() : to_json(progress.run)},
                             {"tick", to_json(progress.tick)},
                             {"online", world_.online()}};
    for (const auto& field : world_.rules().describe()) {
        description[field.key()] = field.value();
    }
    return {200, json_text(description)};
}

Response Routes::get_followers(const Request& /*request*/, const Target& /*target*/) {
    return {200, fmt::format(R"({{"followers":{}}})", world::followers_json(world_.followers()))};
}

Response Routes::get_rates(const Request& /*request*/, const Target& target) {
    return from_client([&] {
        const rates::RateQuery query =
            rates::read_rate_query(parameters_of(target, {"pet", "source", "level", "xp"}));
        return Response{200, json_text(rates::show_json(rates_, query))};
    });
}

Response Routes::get_odds(const Request& /*request*/, const Target& target) {
    return from_client([&] {
        const rates::Parameters parameters =
            parameters_of(target, {"pet", "rate", "source", "level", "xp", "count", "drops", "chance"});
        return Response{200,
                        json_text(rates::odds_json(rates_, rates::OddsQuestion::read(rates_, parameters)))};
    });
}

}  // namespace heel::http
