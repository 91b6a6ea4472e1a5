#include "service/host/fault_log.hpp"

#include <fmt/core.h>

#include "rates/world_rates.hpp"
#include "service/host/log.hpp"

namespace heel::host {

namespace {

void write_mismatch(const world::Mismatch& mismatch) {
    const json::object fields{
        {"account", mismatch.account.text}, {"kind", to_json(mismatch.kind)}, {"cause", mismatch.detail}};
    using enum world::Mismatch::Kind;
    // A game that trades, or that has crashed, differs from the database in these ways as a matter of course.
    if (mismatch.kind == imported || mismatch.kind == adopted || mismatch.kind == removed ||
        mismatch.kind == undone) {
        log::info(boost::describe::enum_to_string(mismatch.kind, ""), fields);
    } else {
        log::warning("save_mismatch", fields);
    }
}

}  // namespace

void FaultLog::write(const world::TickInput& input, const world::TickReply& reply,
                     const world::RuleSet& rules) {
    for (const world::Fault& fault : reply.counts.faults) {
        // A timer or an object has no account, and is told from others by its id.
        if (is_new(fmt::format("{}\n{}\n{}", fault.account.text.empty() ? fault.id : fault.account.text,
                               fault.what, fault.cause))) {
            log::error("fault", {{"account", fault.account.name()},
                                 {"what", fault.what},
                                 {"id", fault.id},
                                 {"cause", fault.cause}});
        }
    }
    if (!reply.counts.is_repeat) {
        std::ranges::for_each(reply.counts.mismatches, write_mismatch);
    }
    for (const std::string& advice : input.advice) {
        if (is_new(advice)) {
            log::warning("unknown_field", {{"cause", advice}});
        }
    }
    for (const auto& [npc, kills] : reply.counts.unknown_kills) {
        note_later_pets(npc, rules.reports.rates->table());
    }
}

void FaultLog::note_later_pets(NpcId killed, const rates::RateTable& table) {
    if (table.later() == nullptr) {
        return;
    }
    for (const rates::Rate* rate : table.later()->for_kill(killed, false)) {
        if (const std::string cause =
                fmt::format(R"(NPC {} was killed, but drops no {} until {}; set a later "era")", raw(killed),
                            rate->pet_name, rate->since);
            is_new(cause)) {
            log::warning("data_warning", {{"cause", cause}});
        }
    }
}

bool FaultLog::is_new(const std::string& key) {
    constexpr std::size_t most_remembered = 200'000;
    if (seen_.size() >= most_remembered) {
        seen_.clear();
    }
    return seen_.insert(std::hash<std::string>()(key)).second;
}

}  // namespace heel::host
