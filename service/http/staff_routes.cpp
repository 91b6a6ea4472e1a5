#include "service/http/call.hpp"
#include "service/wire/staff.hpp"
#include "service/world/sessions/staff.hpp"
#include "service/world/storage/documents.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::http {
namespace {

/// PostgreSQL's text cannot hold a NUL.
std::string name_parameter(const Call& call, const std::string& parameter) {
    std::string text = call.text(parameter).value_or("");
    if (text.size() > world::limits::text_bytes || text.find('\0') != std::string::npos) {
        fail_as<BadInput>("{} has at most {} bytes, and no NUL", parameter, world::limits::text_bytes);
    }
    return text;
}

db::Range range_of(const Call& call) {
    constexpr std::int64_t largest_range = 500;
    const db::Range usual;
    return {{name_parameter(call, "account")},
            call.integer("before", 0, world::limits::number).value_or(usual.before),
            call.integer("after", 0, world::limits::number).value_or(usual.after),
            call.integer("limit", 1, largest_range).value_or(usual.most)};
}

/// `read` gives rows of the queue or of the staff log, newest first.
template <class Read>
Answer page_of_rows(const Call& call, const Read& read) {
    db::Range range = range_of(call);
    const std::int64_t most = range.most++;
    auto rows = std::invoke(read, call.host.records(), range);
    const bool has_more = std::ssize(rows) > most;
    rows.resize(rows.size() - (has_more ? 1 : 0));
    return ok(
        {{"entries", to_json(rows)}, {"older", has_more ? json::value(rows.back().row) : json::value()}});
}

/// Refuses at once what the tick would refuse for certain, or cannot judge. Gives a restore the loss that the
/// history has.
void check_pet(const Call& call, wire::StaffRequest& request, const db::AccountRecord& record) {
    using enum world::StaffAction::Kind;
    const auto rules = call.host.rules();
    if (request.action == restore && !rules->staff.find_loss) {
        fail_as<BadInput>("the rules {} have no restore; grant the pet instead",
                          call.host.file().rules_name());
    }
    const world::Account account =
        world::read_account(*rules, {.id = request.account, .state = record.state});
    const bool has_it = !world::pets_called(rules->staff, account.state, request.pet).empty();
    if (request.action == revoke && has_it) {
        return;
    }
    const world::PetKind kind =
        failing_as<BadInput>([&] { return world::find_kind(rules->staff, request.pet); });
    if (request.action != restore || has_it || world::what_to_restore(rules->staff, account, kind)) {
        return;
    }
    const std::optional<db::PastLoss> loss = call.host.records().last_loss(request.account, kind);
    if (!loss) {
        fail_as<db::StaffConflict>("the history of {} has no lost {} to restore; grant it instead",
                                   quote(request.account.text), kind.name);
    }
    request.refers_to = loss->id;
    request.item = loss->item;
}

std::int64_t submit(const Call& call, wire::StaffRequest request) {
    db::Records& records = call.host.records();
    if (const std::optional<std::int64_t> row = records.find_repeat(request)) {
        return *row;
    }
    // A gift may wait for an account that has never logged in.
    if (request.action != world::StaffAction::Kind::cancel) {
        const db::AccountRecord record = find_account(call, request.account.text);
        if (!request.pet.empty()) {
            check_pet(call, request, record);
        }
    }
    const std::int64_t row = records.submit(request);
    if (request.action == world::StaffAction::Kind::erase) {
        call.host.follow_erasures();
    }
    return row;
}

}  // namespace

db::AccountRecord find_account(const Call& call, const std::string& name) {
    if (std::optional<db::AccountRecord> account = call.host.records().account({name})) {
        return std::move(*account);
    }
    const std::vector<db::AccountMatch> near = call.host.records().search(name);
    throw Failure(
        404, "not_found",
        fmt::format("no account called {} has logged in{}", quote(name), db::suggest_accounts(near)),
        {{"near", to_json(near)}});
}

Answer get_accounts(const Call& call) {
    db::Records& records = call.host.records();
    return ok(
        json::object{{"accounts", to_json(call.text("search") ? records.search(name_parameter(call, "search"))
                                                              : records.online_accounts())}});
}

Answer get_summary(const Call& call) {
    const std::string name = name_parameter(call, "account");
    const db::AccountRecord account = find_account(call, name);
    return ok({{"account", name},
               {"display_name", to_json(account.display_name)},
               {"online_in", to_json(account.world)},
               {"pets", to_json(wire::summarise_account(*call.host.rules(), {name}, account.state))}});
}

Answer get_history(const Call& call) {
    const std::vector<std::string> known{"gain", "loss", "staff"};
    std::vector<std::string> kinds = split(call.text("only").value_or(""), ',');
    std::erase(kinds, "");
    for (const std::string& kind : kinds) {
        if (std::ranges::count(known, kind) == 0) {
            fail_as<BadInput>("only {}", must_be_one_of(known, kind));
        }
    }
    return ok(to_json(call.host.records().history(range_of(call), kinds)));
}

Answer get_waiting(const Call& call) {
    return page_of_rows(call, &db::Records::waiting);
}

Answer get_pets(const Call& call) {
    const auto rules = call.host.rules();
    return ok({{"pets", to_json(rules->staff.kinds)}, {"can_restore", rules->staff.find_loss != nullptr}});
}

Answer get_staff_log(const Call& call) {
    return page_of_rows(call, &db::Records::staff_log);
}

Answer get_staff_action(const Call& call) {
    const std::string& typed = call.target.segments.back();
    const std::int64_t row =
        std::clamp<std::int64_t>(parse_integer(typed).value_or(0), 0, world::limits::number);
    const auto entries = call.host.records().staff_log({.before = row + 1, .after = row - 1});
    if (entries.empty()) {
        throw Failure(404, "not_found", fmt::format("no staff action has the row {}", quote(typed)));
    }
    return ok(to_json(entries.front()));
}

Answer post_staff_action(const Call& call) {
    wire::StaffRequest request = wire::parse_staff_body(call.body);
    if (!call.caller.name.empty() || request.by.empty()) {
        request.by = call.caller.name.empty() ? "unnamed" : call.caller.name;
    }
    return ok(json::object{{"row", submit(call, std::move(request))}}, 202);
}

}  // namespace heel::http
