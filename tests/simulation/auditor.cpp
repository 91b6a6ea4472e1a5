#include "tests/simulation/auditor.hpp"

#include "db/migrate.hpp"

namespace heel::simulation {

void check_others_play_on(const world::TickInput& input, const world::TickReply& reply,
                          const DamagedDocuments& documents) {
    if (reply.counts.is_repeat) {
        return;
    }
    if (reply.counts.requests - reply.counts.queued != std::ssize(input.requests)) {
        fail("a request was neither applied nor refused");
    }
    std::set<std::pair<std::string, std::string>> failed;
    for (const world::Fault& fault : reply.counts.faults) {
        if (fault.cause != injected_bug &&
            (fault.what != "document" || !documents.was_ever_damaged(fault.account.text))) {
            fail("a fault that was not injected: {}", fault.text());
        }
        failed.emplace(fault.account.text, fault.id);
    }
    for (const std::string& text : reply.events) {
        const json::object event = parse_json(text).as_object();
        const std::string code = text_of(event, "code");
        if ((code == "internal_error" || code == "unreadable") &&
            !failed.contains(
                {text_of(event, "account"), code == "unreadable" ? "" : text_of(event, "request")})) {
            fail("a fault has spread: {}", text);
        }
    }
}

Auditor::Auditor(const std::string& url, const Scenario& scenario) : sql_(url), scenario_(scenario) {
    db::migrate(sql_);
    sql_.execute("CREATE INDEX for_the_auditor ON heel.events (account, seq) WHERE bounced");
    sql_.execute("SET enable_seqscan = off; SET jit = off");
}

void Auditor::audit(const std::string& world, const std::vector<Player>& players) {
    read_events(world);
    read_accounts();
    check_none_vanished();
    for (const Player& player : players) {
        within(player.name, [&] {
            const Account& account = accounts_[player.name];
            if (account.seq != last_seqs_[player.name]) {
                fail("its seq is {}, but its last event is {}", account.seq, last_seqs_[player.name]);
            }
            check_one_place(account, player.save());
            check_coins(account, player.save());
        });
    }
}

void Auditor::read_events(const std::string& world) {
    for (const db::Row& row : sql_.query(
             "SELECT id, account, seq, cause, body FROM heel.events WHERE world = $1 AND id > $2 ORDER BY id",
             {world, cursors_[world]})) {
        cursors_[world] = row.integer(0);
        if (row.integer(2) > 0 && row.integer(2) != ++last_seqs_[row.text(1)]) {
            fail("{}: event {} leaves a gap", row.text(1), row.integer(2));
        }
        const json::value event = parse_json(row.text(4));
        ++seen_[text_of(event.as_object(), event.at("type") == "refused" ? "code" : "type")];
        if (event.as_object().contains("durable")) {
            const int gives = event.at("type") == "give_item" ? 1 : event.at("type") == "take_item" ? -1 : 0;
            accounts_[row.text(1)].unacknowledged.push_back(
                {row.integer(2), gives, number_of(event.as_object(), "item"), coins_of(event.as_object())});
        }
        scenario_.account_for(event.as_object(), row.text(3), pets_);
    }
}

void Auditor::read_accounts() {
    for (const db::Row& row : sql_.query(R"(
            SELECT name, coalesce(world, ''), seq, state - 'junk', acknowledged,
                   to_json(ARRAY(SELECT seq FROM heel.events WHERE bounced AND account = name AND seq > acknowledged))
            FROM heel.accounts WHERE state IS NOT NULL)")) {
        Account& account = accounts_[row.text(0)];
        account.world = row.text(1);
        account.seq = row.integer(2);
        account.holdings = scenario_.holdings(row.text(0), parse_json(row.text(3)).as_object());
        std::erase_if(account.unacknowledged, [acknowledged = row.integer(4)](const Durable& event) {
            return event.seq <= acknowledged;
        });
        const json::value bounced = parse_json(row.text(5));
        for (Durable& event : account.unacknowledged) {
            // An erasure deletes the events that have bounced.
            event.bounced =
                event.bounced || std::ranges::count(bounced.as_array(), json::value(event.seq)) > 0;
        }
    }
}

void Auditor::check_none_vanished() {
    std::map<std::string, int> unexplained = pets_;
    for (const auto& [name, account] : accounts_) {
        for (const Holding& holding : account.holdings) {
            unexplained[holding.label] -= holding.label.empty() ? 0 : 1;
        }
    }
    for (const db::Row& row : sql_.query("SELECT state FROM heel.objects")) {
        for (const Holding& holding : scenario_.holdings("", parse_json(row.text(0)).as_object())) {
            --unexplained[holding.label];
        }
    }
    for (const auto& [label, count] : unexplained) {
        if (count != 0) {
            fail("{}: the events make {} of it, and the database has {}", label, pets_[label],
                 pets_[label] - count);
        }
    }
    std::erase_if(pets_, [](const auto& entry) { return entry.second == 0; });
}

/// The save, once it has caught up, must hold just what heel says is held.
void Auditor::check_one_place(const Account& account, const Save& save) const {
    std::multiset<std::int64_t> items = save.items;
    for (const auto& [seq, gives, item, coins, bounced] : account.unacknowledged) {
        if (seq > save.applied && !bounced && gives > 0) {
            items.insert(item);
        } else if (seq > save.applied && !bounced && gives < 0 && items.contains(item)) {
            items.erase(items.find(item));
        }
    }
    std::erase_if(items, [&](std::int64_t item) { return !scenario_.is_pet_item(item); });
    for (const Holding& holding : account.holdings) {
        if (holding.held_item && items.contains(*holding.held_item)) {
            items.erase(items.find(*holding.held_item));
        } else if (holding.held_item && save.to_bounce.empty()) {
            fail("heel has {} as held, and the game has not got it", holding.label);
        }
    }
    if (!items.empty()) {
        fail("the game holds item {}, which heel has elsewhere or not at all", *items.begin());
    }
    if (std::ranges::count(account.holdings, true, &Holding::is_out) > 1) {
        fail("two pets are out");
    }
}

void Auditor::check_coins(const Account& account, const Save& save) {
    for (const auto& [seq, gives, item, coins, bounced] : account.unacknowledged) {
        const auto moved = save.moved.find(seq);
        // A charge that was turned down moves nothing. One that the save has passed is otherwise paid exactly
        // once.
        const bool turned_down = moved != save.moved.end() && moved->second == 0;
        const std::int64_t due = seq <= save.applied && !bounced && !turned_down ? coins : 0;
        if (due != (moved != save.moved.end() ? moved->second : 0)) {
            fail("event {} should have moved {} coins", seq, due);
        }
        const bool unpaid = bounced || (turned_down && std::ranges::count(save.to_bounce, seq) == 0);
        if (unpaid && std::ranges::count(account.holdings, seq, &Holding::paid_by) > 0) {
            fail("it has something that rests on charge {}, which was never paid", seq);
        }
    }
}

void Auditor::check_drawn(const std::string& world, const std::multiset<std::string>& followed) const {
    for (const std::string& name : followed) {
        const Account& account = accounts_.at(name);
        if (followed.count(name) > 1 || account.world != world ||
            std::ranges::none_of(account.holdings, &Holding::is_out)) {
            fail("{}: the game of {} draws a follower too many", name, world);
        }
    }
}

}  // namespace heel::simulation
