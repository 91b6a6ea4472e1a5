#include "service/http/call.hpp"

namespace heel::http {

Answer get_health(const Call& call) {
    if (!call.host.status().figures().database_up) {
        return ok({{"status", "unavailable"},
                   {"code", "unavailable"},
                   {"text", "the database cannot be reached"},
                   {"last_tick", nullptr}},
                  503);
    }
    return ok(json::object{{"status", "ok"}});
}

Answer get_metrics(const Call& call) {
    return Response{200, host::prometheus_text(call.host.status().figures()),
                    "text/plain; version=0.0.4; charset=utf-8"};
}

Answer get_status(const Call& call) {
    const host::Figures figures = call.host.status().figures();
    return ok({{"database_up", figures.database_up},
               {"followers", figures.followers},
               {"queue_depth", figures.queue.due},
               {"waiting_for_login", figures.queue.waiting},
               {"overruns", figures.overruns},
               {"samples", to_json(call.host.status().samples())}});
}

Answer get_static_file(const Call& call) {
    const std::string name = call.target.segments.empty() ? "index.html" : call.target.segments.front();
    const auto file = std::ranges::find_if(
        static_files(), [&](const EmbeddedFile& each) { return each.name.ends_with(name); });
    const std::string_view type = name.ends_with(".html")  ? "text/html; charset=utf-8"
                                  : name.ends_with(".css") ? "text/css; charset=utf-8"
                                  : name.ends_with(".js")  ? "text/javascript; charset=utf-8"
                                                           : "application/json";
    // The browser itself then refuses any outside request, inline script or frame.
    return Response{200, std::string(file->text), type,
                    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "
                    "connect-src 'self'; "
                    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"};
}

}  // namespace heel::http
