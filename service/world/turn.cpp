#include "service/world/turn.hpp"

#include "service/world/followers.hpp"

namespace heel::world {

Turn::Turn(Draft& draft, Occasion occasion, AccountId actor)
    : draft_(draft), occasion_(std::move(occasion)), actor_(std::move(actor)) {}

const Account& Turn::held(const AccountId& account) const {
    ensure(online(account), "a rule set reads only accounts that are online");
    return *draft_.accounts.find(account);
}

Account& Turn::edit_held(const AccountId& account) {
    ensure(online(account), "a rule set changes only accounts that are online");
    edited_.insert(account);
    return draft_.accounts.edit(account);
}

std::optional<std::int64_t> Turn::available(const AccountId& account,
                                            std::optional<Reported> Backpack::* figure,
                                            std::int64_t Cost::* kind) const {
    const Player* player = draft_.players.find(account);
    if (player == nullptr || !(player->backpack.*figure)) {
        return std::nullopt;
    }
    return (player->backpack.*figure)->available(held(account).debits, kind);
}

std::optional<std::int64_t> Turn::free_slots(const AccountId& account) const {
    return available(account, &Backpack::free_slots, &Cost::slots);
}

std::optional<std::int64_t> Turn::coins(const AccountId& account) const {
    return available(account, &Backpack::coins, &Cost::coins);
}

rates::Dice Turn::dice(std::string_view purpose) const {
    return rates::Dice(draft_.constants.dice(occasion_.run, occasion_.request, purpose));
}

std::int64_t Turn::roll_for_drops(const std::string& source, std::int64_t one_in, std::int64_t rolls) {
    const auto drops = static_cast<std::int64_t>(dice("drop").hits(one_in, rolls));
    rates::RollCount& count = draft_.rolls[source][one_in];
    count.rolls += rolls;
    count.drops += drops;
    return drops;
}

Seq Turn::emit(const AccountId& account, EventBody body) {
    Event event{.account = account, .durable = body.durable, .cost = body.cost, .cause = occasion_.cause};
    constexpr std::size_t own_fields = 5;
    json::object object(own_fields + body.fields.size());
    if (online(account)) {
        event.seq = ++draft_.accounts.edit(account).seq;
        event.first_of_request = first_seqs_.try_emplace(account, event.seq).first->second;
        object["seq"] = event.seq;
    }
    ensure(event.seq > 0 || !event.durable, "a durable event is numbered");
    object["type"] = body.type;
    if (!account.text.empty()) {
        object["account"] = account.text;
    }
    if (!occasion_.request.empty()) {
        object["request"] = occasion_.request;
    }
    for (auto& field : body.fields) {
        object.emplace(field.key(), std::move(field.value()));
    }
    if (event.durable) {
        object["durable"] = true;
    }
    event.json = json_text(json::value(std::move(object)));
    if (event.cost != Cost()) {
        note_debit(event);
    }
    return draft_.events.emplace_back(std::move(event)).seq;
}

void Turn::note_debit(const Event& event) {
    std::vector<Debit>& debits = draft_.accounts.edit(event.account).debits;
    debits.push_back({event.seq, event.first_of_request, event.cost});
    const Player* player = draft_.players.find(event.account);
    (player != nullptr ? player->backpack : Backpack()).forget_settled(debits);
}

void Turn::refuse(const Refusal& refusal) {
    ensure(edited_.empty(), "a refused request changes nothing");
    emit(actor_, {"refused", {{"code", refusal.code}, {"text", refusal.text}}});
}

bool Turn::is_untold(const AccountId& account, Seq seq) const {
    return std::ranges::any_of(
        draft_.events, [&](const Event& event) { return event.seq == seq && event.account == account; });
}

void Turn::withdraw(const AccountId& account, Seq seq) {
    draft_.bounced.emplace_back(account, seq);
    erase_with_rest_of_request(edit_held(account).debits, account, seq);
    // A login in this tick may put it into the reply, or have done so.
    if (const auto owed = draft_.owed.find(account); owed != draft_.owed.end()) {
        erase_with_rest_of_request(owed->second, account, seq);
        erase_with_rest_of_request(draft_.replayed, account, seq);
    }
}

void Turn::set_timer(Clock delay, json::value state) {
    ensure(delay > 0, "a timer is set for a later tick");
    draft_.timers_set.push_back({++draft_.progress.last_id, draft_.progress.clock + delay, occasion_.run,
                                 occasion_.request, std::move(state)});
}

void Turn::recall_follower(const AccountId& account) {
    place_follower(draft_, account, Move::replace);
}

void Turn::finish() {
    for (const AccountId& account : edited_) {
        reconcile_follower(draft_, account);
    }
}

}  // namespace heel::world
