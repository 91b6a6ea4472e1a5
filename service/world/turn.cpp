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
    draft_.edit_state(account);
    return draft_.edit_row(account);
}

void Turn::put_object(const ObjectId& id, std::any object) {
    draft_.objects.put(id, std::move(object));
    if (id.is_character()) {
        edited_.insert(id.character());
    }
}

void Turn::erase_object(const ObjectId& id) {
    draft_.objects.erase(id);
    if (id.is_character()) {
        edited_.insert(id.character());
    }
}

std::vector<ObjectId> Turn::objects(std::string_view kind) const {
    std::vector<ObjectId> ids;
    draft_.objects.for_each([&](const ObjectId& id, const std::any& /*object*/) {
        if (id.text.starts_with(kind)) {
            ids.push_back(id);
        }
    });
    std::ranges::sort(ids);
    return ids;
}

const Player::Passing& Turn::passing(const AccountId& account) const {
    static const Player unreported;
    const Player* player = draft_.players.find(account);
    return (player != nullptr ? *player : unreported).in_tick(now());
}

const Label* Turn::fact(const AccountId& account, std::string_view name) const {
    const std::vector<Fact>& facts = draft_.traits.facts;
    const auto known = std::ranges::find(facts, name, &Fact::name);
    ensure(known != facts.end(), "a rule set reads only the facts that it declares");
    const Player* player = draft_.players.find(account);
    return player != nullptr && player->facts ? &player->facts->at(known - facts.begin()) : nullptr;
}

std::optional<std::int64_t> Turn::number(const AccountId& account, std::string_view name) const {
    const auto* value = std::get_if<std::int64_t>(fact(account, name));
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

std::optional<std::string> Turn::text(const AccountId& account, std::string_view name) const {
    const auto* value = std::get_if<std::string>(fact(account, name));
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

std::vector<AccountId> Turn::accounts_in(const Instance& area) {
    if (!draft_.by_area) {
        draft_.by_area.emplace();
        draft_.players.for_each([&](const AccountId& id, const Player& player) {
            (*draft_.by_area)[player.instance].insert(id);
        });
    }
    std::vector<AccountId> here;
    std::ranges::copy_if((*draft_.by_area)[area], std::back_inserter(here),
                         [&](const AccountId& id) { return online(id); });
    return here;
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

rates::Dice& Turn::luck() {
    const bool of_the_tick = occasion_.request.empty();
    std::optional<rates::Dice>& stream = of_the_tick ? draft_.round_dice : luck_;
    if (!stream) {
        stream.emplace(of_the_tick
                           ? rates::Dice(draft_.constants.dice("", "", fmt::format("round {}", now())))
                           : dice("luck"));
    }
    return *stream;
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
        event.seq = ++draft_.edit_row(account).seq;
        if (event.cost.coins > 0) {
            charges_[account] = event.seq;
        }
        event.rests_on = charges_.contains(account) ? charges_.at(account) : event.seq;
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
        if (!field.value().is_null()) {
            object.emplace(field.key(), std::move(field.value()));
        }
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
    debits.push_back({event.seq, event.rests_on, event.cost});
    const Player* player = draft_.players.find(event.account);
    (player != nullptr ? player->backpack : Backpack()).forget_settled(debits);
}

void Turn::refuse(const Refusal& refusal) {
    ensure(edited_.empty(), "a refused request changes nothing");
    emit(actor_, {"refused", {{"code", refusal.code}, {"text", refusal.text}}});
}

void Turn::set_timer(Clock delay, json::value state) {
    ensure(delay > 0, "a timer is set for a later tick");
    draft_.timers_set.push_back(
        {new_id(), draft_.progress.clock + delay, occasion_.run, occasion_.request, std::move(state)});
}

void Turn::recall_follower(const AccountId& account) {
    place_follower(draft_, account, Move::replace);
}

void Turn::finish() {
    for (const AccountId& account : std::exchange(edited_, {})) {
        reconcile_follower(draft_, account);
    }
}

}  // namespace heel::world
