#include <fstream>

#include <unistd.h>

#include "service/host/status.hpp"

namespace heel::host {
namespace {

/// Label values here are codes and numbers of heel's own, so none needs escaping.
class Exposition {
public:
    void one(std::string_view name, std::string_view help, std::int64_t value) {
        head(name, help);
        text_ += fmt::format("{} {}\n", name, value);
    }

    template <class Map>
    void by_label(std::string_view name, std::string_view help, std::string_view label, const Map& values) {
        head(name, help);
        for (const auto& [key, value] : values) {
            text_ += fmt::format("{}{{{}=\"{}\"}} {}\n", name, label, key, value);
        }
    }

    void tick_histogram(const Metrics& metrics) {
        constexpr std::string_view name = "heel_tick_duration_seconds";
        text_ += fmt::format("# HELP {0} From a tick's body to its reply.\n# TYPE {0} histogram\n", name);
        for (std::size_t i = 0; i < Metrics::bucket_seconds.size(); ++i) {
            text_ += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name, Metrics::bucket_seconds.at(i),
                                 metrics.ticks_within.at(i));
        }
        text_ += fmt::format("{0}_bucket{{le=\"+Inf\"}} {1}\n{0}_sum {2}\n{0}_count {1}\n", name,
                             metrics.ticks, metrics.tick_seconds);
    }

    const std::string& text() const { return text_; }

private:
    void head(std::string_view name, std::string_view help) {
        text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help,
                             name.ends_with("_total") ? "counter" : "gauge");
    }

    std::string text_;
};

std::map<std::string, std::int64_t> by_npc_label(const UnknownKills& kills) {
    std::map<std::string, std::int64_t> counts;
    for (const auto& [npc, count] : kills.by_npc) {
        counts[std::to_string(raw(npc))] = count;
    }
    if (kills.others > 0) {
        counts["other"] = kills.others;
    }
    return counts;
}

std::int64_t resident_bytes() {
    std::int64_t mapped_pages = 0;
    std::int64_t resident_pages = 0;
    std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
    return resident_pages * ::sysconf(_SC_PAGESIZE);
}

}  // namespace

std::string prometheus_text(const Metrics& metrics) {
    Exposition out;
    out.one("heel_database_up", "Whether the database answered the last time.", metrics.database_up ? 1 : 0);
    out.one("heel_online_accounts", "Accounts logged in to this world.", metrics.online);
    out.one("heel_followers", "Pets that are out.", metrics.followers);
    out.one("heel_queue_depth", "Queued requests that wait for a tick.", metrics.queue.due);
    out.one("heel_queue_waiting_for_login", "Queued gifts of the realm that wait for a login.",
            metrics.queue.waiting);
    out.one("heel_ticks_total", "Ticks applied.", metrics.ticks);
    out.one("heel_tick_failures_total", "Ticks that the database or heel itself failed.",
            metrics.failed_ticks);
    out.by_label("heel_faults_total",
                 "Requests, rounds, timers and documents that failed within a tick and were passed over.",
                 "what", metrics.faults);
    out.one("heel_rewinds_total", "Times that the database was found to have gone back.", metrics.rewinds);
    out.one("heel_rewound", "Whether the world is waiting for a new run after a rewind.",
            metrics.is_rewound ? 1 : 0);
    out.by_label("heel_save_mismatches_total",
                 "Restores, repairs and other disagreements between a save and the database.", "kind",
                 metrics.mismatches);
    out.one("heel_clock_overruns_total",
            "Beats of the clock that were left out because a tick ran past them.", metrics.overruns);
    out.tick_histogram(metrics);
    out.one("heel_requests_total", "Requests applied or refused.", metrics.counts.requests);
    out.one("heel_queued_requests_total", "Of those, the ones from the queue.", metrics.counts.queued);
    out.by_label("heel_refusals_total", "Requests refused.", "code", metrics.counts.refusals);
    out.by_label("heel_unknown_kills_total", "Kills of NPCs that drop no pet in this world.", "npc",
                 by_npc_label(metrics.unknown_kills));
    out.one("heel_events_total", "Events told to the game.", metrics.events);
    out.one("heel_database_round_trips_total", "Exchanges with the database within ticks.",
            metrics.round_trips);
    out.by_label("heel_http_responses_total", "HTTP responses.", "status", metrics.responses);
    out.one("process_resident_memory_bytes", "Resident memory.", resident_bytes());
    return out.text();
}

}  // namespace heel::host
