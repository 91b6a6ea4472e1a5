#include "service/http/call.hpp"
#include "service/wire/openapi.hpp"
#include "support/phrases.hpp"

namespace heel::http {
namespace {

/// A game sends a failed tick again within this time. One that has gone silent must not leave heel unhealthy.
constexpr auto longest_retry = std::chrono::seconds(5);
constexpr auto longest_pause = std::chrono::seconds(5);

std::string_view static_file(std::string_view name) {
    const auto file = std::ranges::find(static_files(), name, &EmbeddedFile::name);
    if (file == static_files().end()) {
        throw Failure(404, "not_found", fmt::format("no file is called {}", quote(name)));
    }
    return file->text;
}

bool is_failing(const host::Metrics& metrics) {
    return metrics.tick_failed_at && host::Steady::now() < *metrics.tick_failed_at + longest_retry;
}

/// The gravest thing that is true of the world.
std::string_view state_of(const host::Metrics& metrics, bool is_clocked) {
    if (!metrics.database_up) {
        return "database_down";
    }
    if (metrics.is_rewound) {
        return "rewound";
    }
    if (is_failing(metrics)) {
        return "failing";
    }
    if (is_clocked ? !metrics.game_was_heard && metrics.online == 0 : !metrics.tick) {
        return "waiting";
    }
    return metrics.game_was_heard && host::Steady::now() < metrics.silent_since + longest_pause ? "running"
                                                                                                : "silent";
}

Response unhealthy(std::string_view code, std::string_view text) {
    return ok({{"status", code}, {"code", code}, {"text", text}, {"last_tick", nullptr}}, 503);
}

}  // namespace

Answer get_health(const Call& call) {
    const host::Metrics metrics = call.host.status().metrics();
    if (!metrics.database_up) {
        return unhealthy("unavailable", "the database cannot be reached");
    }
    if (is_failing(metrics)) {
        return unhealthy("failing", "the last tick failed; the log has the cause");
    }
    return ok(json::object{{"status", "ok"}});
}

Answer get_metrics(const Call& call) {
    return Response{200, host::prometheus_text(call.host.status().metrics()),
                    "text/plain; version=0.0.4; charset=utf-8"};
}

Answer get_status(const Call& call) {
    const host::Metrics metrics = call.host.status().metrics();
    const auto silence =
        std::chrono::duration_cast<std::chrono::seconds>(host::Steady::now() - metrics.silent_since);
    return ok({{"state", state_of(metrics, call.host.is_clocked())},
               {"silent_seconds", silence.count()},
               {"rewinds", metrics.rewinds},
               {"caller",
                {{"name", to_json(world::null_if_empty(call.caller.name).value)},
                 {"scope", scope_names.at(raw(call.caller.scope))}}},
               {"database_up", metrics.database_up},
               {"rewound", metrics.is_rewound},
               {"followers", metrics.followers},
               {"queue_depth", metrics.queue.due},
               {"waiting_for_login", metrics.queue.waiting},
               {"overruns", metrics.overruns},
               {"samples", to_json(call.host.status().samples())}});
}

Answer get_openapi(const Call& call) {
    // A process serves one rule set, and no reload changes its requests or events.
    static const std::string document = wire::openapi_text(static_file("openapi.json"), *call.host.rules());
    return Response{200, document};
}

Answer get_static_file(const Call& call) {
    const std::string name =
        "../console/" + (call.target.segments.empty() ? "index.html" : call.target.segments.back());
    const std::string_view type = name.ends_with(".html")  ? "text/html; charset=utf-8"
                                  : name.ends_with(".css") ? "text/css; charset=utf-8"
                                                           : "text/javascript; charset=utf-8";
    // The browser itself then refuses any outside request, inline script or frame.
    return Response{200, std::string(static_file(name)), type,
                    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "
                    "connect-src 'self'; "
                    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"};
}

}  // namespace heel::http
