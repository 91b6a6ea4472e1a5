#include "service/http/call.hpp"
#include "service/wire/openapi.hpp"

namespace heel::http {
namespace {

std::string_view static_file(std::string_view name) {
    return std::ranges::find_if(static_files(),
                                [&](const EmbeddedFile& each) { return each.name.ends_with(name); })
        ->text;
}

Response unhealthy(std::string_view code, std::string_view text) {
    return ok({{"status", code}, {"code", code}, {"text", text}, {"last_tick", nullptr}}, 503);
}

}  // namespace

Answer get_health(const Call& call) {
    // A game sends a failed tick again within this time. One that has gone silent must not leave heel
    // unhealthy.
    constexpr auto longest_retry = std::chrono::seconds(5);
    const host::Metrics metrics = call.host.status().metrics();
    if (!metrics.database_up) {
        return unhealthy("unavailable", "the database cannot be reached");
    }
    if (metrics.tick_failed_at && host::Steady::now() < *metrics.tick_failed_at + longest_retry) {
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
    return ok({{"database_up", metrics.database_up},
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
    const std::string name = call.target.segments.empty() ? "index.html" : call.target.segments.front();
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
