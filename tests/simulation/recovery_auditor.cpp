#include "tests/simulation/recovery_auditor.hpp"

#include "db/migrate.hpp"
#include "support/base64.hpp"

namespace heel::simulation {
namespace {

void count(const std::vector<Holding>& holdings, int each, std::map<std::string, int>& pets) {
    for (const Holding& holding : holdings) {
        pets[holding.label] += holding.label.empty() ? 0 : each;
    }
}

}  // namespace

RecoveryAuditor::RecoveryAuditor(const std::string& url, const Scenario& scenario)
    : sql_(url), scenario_(scenario) {
    db::migrate(sql_);
    sql_.execute("SET enable_seqscan = off; SET jit = off");
}

void RecoveryAuditor::note_rewind() {
    stored_ = read_stored();
}

RecoveryAuditor::Account RecoveryAuditor::account_of(const std::string& name,
                                                     const json::object& document) const {
    const json::value* recovery = document.if_contains("recovery");
    return {"", recovery != nullptr ? number_of(recovery->as_object(), "version") : 0,
            scenario_.holdings(name, document)};
}

RecoveryAuditor::Account RecoveryAuditor::account_of(const std::string& name,
                                                     const std::string& snapshot) const {
    const json::value content = parse_json(from_base64(snapshot.substr(snapshot.rfind('.') + 1)));
    Account account = account_of(name, content.at("state").as_object());
    account.seq = content.at("seq").as_int64();
    return account;
}

RecoveryAuditor::Stored RecoveryAuditor::read_stored() {
    Stored stored;
    for (const db::Row& row : sql_.query(
             "SELECT name, coalesce(world, ''), state, seq FROM heel.accounts WHERE state IS NOT NULL")) {
        Account& account = stored.accounts[row.text(0)] =
            account_of(row.text(0), parse_json(row.text(2)).as_object());
        account.world = row.text(1);
        account.seq = row.integer(3);
        count(account.holdings, 1, stored.pets);
    }
    for (const db::Row& row : sql_.query("SELECT state FROM heel.objects")) {
        count(scenario_.holdings("", parse_json(row.text(0)).as_object()), 1, stored.pets);
    }
    return stored;
}

std::vector<RecoveryAuditor::CausedEvent> RecoveryAuditor::read_events(const std::string& world) {
    std::vector<CausedEvent> events;
    for (const db::Row& row :
         sql_.query("SELECT id, cause, body FROM heel.events WHERE world = $1 AND id > $2 ORDER BY id",
                    {world, cursors_[world]})) {
        cursors_[world] = row.integer(0);
        const json::object& event =
            events.emplace_back(row.text(1), parse_json(row.text(2)).as_object()).body;
        const std::string kind = text_of(event, event.at("type") == "refused" ? "code" : "type");
        ++seen_[row.text(1) == "login" ? kind + " at login" : kind];
    }
    return events;
}

void RecoveryAuditor::audit(const std::string& world, const std::map<std::string, Save>& logins,
                            const json::value& reply) {
    const std::vector<CausedEvent> events = read_events(world);
    std::map<std::string, int> expected = stored_.pets;
    account_for(events, logins, expected);
    Stored now = read_stored();

    for (const auto& [label, number] : now.pets) {
        expected[label] -= number;
    }
    for (const auto& [label, missing] : expected) {
        if (missing != 0) {
            fail("{}: the database has {} more than the events explain", label, -missing);
        }
    }
    if (!reply.is_null()) {
        check_snapshots(world, now, reply.as_object());
    }
    stored_ = std::move(now);
}

void RecoveryAuditor::account_for(const std::vector<CausedEvent>& events,
                                  const std::map<std::string, Save>& logins,
                                  std::map<std::string, int>& pets) {
    // What happens to an account before it is restored is replaced with the rest of it.
    std::set<std::string> to_be_restored;
    std::set<std::string> rolled_back;
    std::set<std::string> with_gap;
    for (const auto& [cause, event] : events) {
        if (event.at("type") == "restored") {
            to_be_restored.insert(text_of(event, "account"));
        } else if (event.at("type") == "save_too_old") {
            with_gap.insert(text_of(event, "account"));
        } else if (text_of(event, "action") == "rollback") {
            rolled_back.insert(text_of(event, "account"));
        }
    }
    const std::set<std::string> restored = to_be_restored;
    for (const auto& [cause, event] : events) {
        const std::string name = text_of(event, "account");
        if (to_be_restored.contains(name) && event.at("type") == "restored") {
            to_be_restored.erase(name);
            count(stored_.accounts[name].holdings, -1, pets);
            count(account_of(name, logins.at(name).snapshot.value()).holdings, 1, pets);
        } else if (!to_be_restored.contains(name)) {
            scenario_.account_for(event, cause, pets);
        }
        const auto login = logins.find(name);
        if (cause != "login" || login == logins.end()) {
            continue;
        }
        if (event.at("type") == "logged_in" && !rolled_back.contains(name)) {
            check_newer_has_won(name, login->second, restored.contains(name), with_gap.contains(name));
        }
    }
}

void RecoveryAuditor::check_newer_has_won(const std::string& name, const Save& save, bool was_restored,
                                          bool has_gap) {
    const Account saved = save.snapshot ? account_of(name, *save.snapshot) : Account();
    const Account& stored = stored_.accounts[name];
    if (saved.version > stored.version ? !was_restored
                                       : was_restored && saved.seq <= stored.seq && !has_gap) {
        fail("{}: the older of the snapshot and the database has won", name);
    }
}

void RecoveryAuditor::check_snapshots(const std::string& world, const Stored& now,
                                      const json::object& reply) const {
    const json::object snapshots =
        reply.contains("snapshots") ? reply.at("snapshots").as_object() : json::object();
    for (const auto& [name, account] : now.accounts) {
        const auto before = stored_.accounts.find(name);
        const bool has_changed =
            before != stored_.accounts.end() && before->second.holdings != account.holdings;
        if (account.world == world && has_changed &&
            (!snapshots.contains(name) || account.version <= before->second.version)) {
            fail("{}: its pets have changed, and the game has no newer snapshot", name);
        }
        if (snapshots.contains(name)) {
            const Account copy = account_of(name, text_of(snapshots, name));
            ensure(copy.holdings == account.holdings && copy.version == account.version,
                   "a snapshot is what the database holds");
        }
    }
}

void RecoveryAuditor::check_save(const Player& player) const {
    if (!player.save().pending.empty() || player.has_missed_events) {
        return;
    }
    std::multiset<std::int64_t> saved = player.save().items;
    std::erase_if(saved, [&](std::int64_t item) { return !scenario_.is_pet_item(item); });
    std::multiset<std::int64_t> held;
    for (const Holding& holding : stored_.accounts.at(player.name).holdings) {
        if (holding.held_item) {
            held.insert(*holding.held_item);
        }
    }
    if (saved != held) {
        fail("{}: the game holds {}, and heel has {} as held", player.name, json_text(to_json(saved)),
             json_text(to_json(held)));
    }
}

}  // namespace heel::simulation
