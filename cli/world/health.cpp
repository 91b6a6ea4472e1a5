#include "cli/output/output.hpp"
#include "cli/world/remote.hpp"
#include "support/error.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

/// Empty if it is healthy.
std::string ailment_of(const Remote& world) {
    try {
        Remote::Reply reply = world.call("/healthz");
        if (reply.status != 200) {
            return reply.cause();
        }
        return reply.body["status"] == "ok" ? "" : fmt::format("what answers at {} is not heel", world.url());
    } catch (const Error& silence) {
        return silence.what();
    }
}

/// A world that does not answer is a finding, since a container's health check may not end with 2.
Exit run_health(const Arguments& arguments) {
    const std::string ailment = ailment_of(Remote(arguments));
    print(ailment.empty() ? "healthy\n" : fmt::format("unhealthy: {}\n", printable(ailment)));
    return ailment.empty() ? Exit::fine : Exit::finding;
}

}  // namespace

Command health_command() {
    return {"health",
            "",
            "Ask a running world whether it is healthy\nThe status is 1 if it is not, or does not answer "
            "within 5 s.",
            "heel health --url http://127.0.0.1:7337",
            {url_option()},
            run_health};
}

}  // namespace heel::cli
