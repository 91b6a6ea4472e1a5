#include "service/world/turn.hpp"

#include "service/world/followers.hpp"

namespace heel::world {

Turn::Turn(Draft& draft, std::string run, std::string request, AccountId actor)
    : draft_(draft), run_(std::move(run)), request_(std::move(request)), actor_(std::move(actor)) {}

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
                                            std::optional<Reported> Player::* figure,
                                            std::int64_t Cost::* kind) const {
    const Player* player = draft_.players.find(account);
    if (player == nullptr || !(player->*figure)) {
        return std::nullopt;
    }
    return (player->*figure)->available(held(account).pending, kind);
}

std::optional<std::int64_t> Turn::free_slots(const AccountId& account) const {
    return available(account, &Player::free_slots, &Cost::slots);
}

std::optional<std::int64_t> Turn::coins(const AccountId& account) const {
    return available(account, &Player::coins, &Cost::coins);
}

rates::Dice Turn::dice(std::string_view purpose) const {
    return {draft_.constants.secret, {draft_.constants.name, run_, request_, purpose}};
}

std::int64_t Turn::roll_for_drops(const std::string& source, std::int64_t one_in, std::int64_t rolls) {
    const auto drops = static_cast<std::int64_t>(dice("drop").hits(one_in, rolls));
    rates::RollCount& count = draft_.rolls[source][one_in];
    count.rolls += rolls;
    count.drops += drops;
    return drops;
}

Seq Turn::emit(const AccountId& account, EventBody body) {
    Event event{.account = account, .durable = body.durable, .cost = body.cost};
    json::object object;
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
    if (!request_.empty()) {
        object["request"] = request_;
    }
    for (auto& field : body.fields) {
        object.emplace(field.key(), std::move(field.value()));
    }
    if (event.durable) {
        object["durable"] = true;
    }
    event.json = json_text(json::value(std::move(object)));
    if (event.durable) {
        draft_.accounts.edit(account).pending.push_back(event);
    }
    return draft_.events.emplace_back(std::move(event)).seq;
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
    std::vector<Event>& pending = edit_held(account).pending;
    const auto first = std::ranges::find(pending, seq, &Event::seq);
    const auto last = std::find_if(first, pending.end(), [&](const Event& event) {
        return event.first_of_request != first->first_of_request;
    });
    std::for_each(first, last, [&](const Event& event) {
        draft_.bounced.emplace_back(account, event.seq);
        // A login earlier in this tick may have put it into the reply.
        std::erase_if(draft_.replayed,
                      [&](const Event& again) { return again.seq == event.seq && again.account == account; });
    });
    pending.erase(first, last);
}

void Turn::set_timer(Clock delay, json::value state) {
    ensure(delay > 0, "a timer is set for a later tick");
    draft_.timers_set.push_back(
        {++draft_.progress.last_id, draft_.progress.clock + delay, run_, request_, std::move(state)});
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
