#include "service/rules/absence/owner.hpp"

#include "service/rules/absence/events.hpp"
#include "service/rules/absence/meter.hpp"
#include "support/text.hpp"

namespace heel::absence {
namespace {

using world::Appearance;
using world::Outcome;
namespace limits = world::limits;

/// For all of one tick's scripts together. An empty call takes about two thousand.
constexpr std::int64_t most_steps_a_tick = 10'000'000;

Request command(world::Fields& fields, const Setup& /*setup*/) {
    constexpr std::array<std::string_view, 5> for_a_pet{"feed", "give", "get", "rename", "look"};
    const std::string typed(trim(fields.text("command")));
    const std::size_t space = std::min(typed.find(' '), typed.size());
    const json::value* rest = fields.find("rest");
    Command result{lower(typed.substr(0, space)),
                   std::string(trim(rest != nullptr && *rest != "" ? world::Fields::as_text(*rest, "rest")
                                                                   : typed.substr(space)))};
    result.at_pet = fields.boolean("at_pet", std::ranges::find(for_a_pet, result.command) != for_a_pet.end());
    if (result.at_pet && result.command == "rename") {
        if (const std::optional<std::string> objection = objection_to_name(result.rest)) {
            fail("{}", *objection);
        }
    }
    return result;
}

}  // namespace

const Parsers& parsers() {
    static const Parsers all{
        {"send_away",
         [](world::Fields& in, const Setup&) -> Request {
             return SendAway{in.integer("rounds", -limits::delay_ticks, limits::delay_ticks)};
         }},
        {"command", command},
        {"status", Parsers::bare<Status>}};
    return all;
}

Outcome Owner::handle(const SendAway& request) {
    const std::optional<Appearance> pet = turn_.pet_out(id_);
    if (!pet) {
        return no_pet();
    }
    if (request.rounds > 0 && !is_missing() && !rules_.can_leave(turn_)) {
        return world::Refusal{"in_battle", "It cannot leave now."};
    }
    const bool was_missing = is_missing();
    set_countdown(*pet, request.rounds);
    if (is_missing() != was_missing) {
        call(*pet, was_missing ? "PetReturn" : "PetLeave");
    }
    return std::nullopt;
}

Outcome Owner::handle(const Command& request) {
    const std::optional<Appearance> pet = turn_.pet_out(id_);
    const bool is_look = request.at_pet && request.command == "look";
    // A handler that runs while the pet is missing may change things, and so cannot be followed by a refusal.
    const PetType* type = pet ? setup_.scripted(pet->pet) : nullptr;
    const bool reaches_pet =
        !is_missing() || (type != nullptr && type->while_missing.contains(request.command));
    if (request.at_pet && (!pet || (!reaches_pet && !is_look))) {
        return no_pet();
    }
    bool consumed = pet && reaches_pet && intercept(*pet, request);
    if (!consumed && request.at_pet && (is_look || is_missing() || request.command == "rename")) {
        consumed = true;
        if (is_look) {
            turn_.emit(id_, rules::Message{(is_missing() ? setup_.not_here : setup_.look)({name_of(*pet)})});
        } else if (is_missing()) {
            turn_.emit(id_, rules::Message{setup_.no_pet()});
        } else {
            rename(*pet, request.rest);
        }
    }
    turn_.emit(id_, event::Command{request.command, request.rest, consumed});
    return std::nullopt;
}

Outcome Owner::handle(const Status& /*request*/) {
    event::Status status{turn_.follower(id_) != nullptr};
    if (status.has_pet) {
        const Appearance& pet = turn_.follower(id_)->appearance();
        const json::value* bonuses = pet.details.if_contains("bonuses");
        status = {true, pet.pet, pet.name, bonuses != nullptr ? *bonuses : json::value()};
    }
    turn_.emit(id_, status);
    return std::nullopt;
}

void Owner::welcome_back() {
    if (const std::optional<Appearance> pet = turn_.pet_out(id_)) {
        turn_.emit(id_, event::PetReturned{pet->pet});
        call(*pet, "PetReturn");
    }
}

void Owner::act() {
    constexpr int parts = 1'000'000;
    const world::Follower* follower = turn_.follower(id_);
    const PetType* type = follower != nullptr ? setup_.scripted(follower->appearance().pet) : nullptr;
    if (type != nullptr && type->script->has("PetAct") &&
        turn_.presence(id_).returns_at != turn_.played(id_) && turn_.number(id_, "in_combat") != 1 &&
        static_cast<double>(turn_.luck().below(parts)) < type->act_chance * parts / 100) {
        call(Appearance(follower->appearance()), "PetAct");
    }
}

std::string Owner::name_of(const Appearance& pet) const {
    const std::string* given = turn_.presence(id_).name_of(pet.identity());
    return given != nullptr ? *given : pet.name;
}

bool Owner::intercept(const Appearance& pet, const Command& request) {
    const PetType* type = setup_.scripted(pet.pet);
    const std::string own = "onCommand_" + request.command;
    return type != nullptr &&
           (type->script->has(own) ? call(pet, own, {request.rest})
                                   : call(pet, "onCommand", {request.command, request.rest}));
}

bool Owner::call(const Appearance& pet, const std::string& handler, const std::vector<std::string>& texts) {
    const PetType* type = setup_.scripted(pet.pet);
    if (type == nullptr || !type->script->has(handler)) {
        return false;
    }
    const std::string& file = type->script->file();
    if (turn_.effort() >= most_steps_a_tick) {
        turn_.emit(id_,
                   event::ScriptError{file, 0, handler,
                                      "it was not run, as this tick's scripts have had all their steps"});
        return false;
    }
    const Performance performance =
        type->script->call(handler, texts,
                           {id_.text, turn_.text(id_, "name").value_or(id_.text), pet.pet, name_of(pet),
                            is_missing(), rules_.can_leave(turn_), &turn_.luck(),
                            1000 * setup_.seconds_a_tick * static_cast<double>(turn_.now())});
    // One that overruns counts for more, so that a tick has few of them.
    turn_.effort() += performance.steps > Meter::most_steps ? most_steps_a_tick / 5 : performance.steps;
    for (const Effect& asked : performance.effects) {
        if (const auto* told = std::get_if<effect::Tell>(&asked)) {
            turn_.emit(id_, rules::Message{told->text});
        } else if (const auto* shouted = std::get_if<effect::TellRoom>(&asked)) {
            turn_.emit(id_, rules::RoomMessage{shouted->text, shouted->except});
        } else if (const auto* gone = std::get_if<effect::GoMissing>(&asked)) {
            set_countdown(pet, gone->rounds);
        } else if (const auto* named = std::get_if<effect::Rename>(&asked)) {
            rename(pet, named->name);
        } else {
            const auto& failure = std::get<effect::Failure>(asked);
            turn_.emit(id_, event::ScriptError{file, failure.line, failure.handler, failure.text});
        }
    }
    return performance.consumed;
}

void Owner::set_countdown(const Appearance& pet, std::int64_t rounds) {
    const bool was_missing = is_missing();
    if (rounds <= 0 && !was_missing) {
        return;
    }
    world::Presence& presence = turn_.edit_presence(id_);
    presence.missing = rounds > 0 ? pet.identity() : "";
    presence.returns_at = turn_.played(id_) + std::max<std::int64_t>(rounds, 0);
    if (!was_missing) {
        turn_.emit(id_, event::PetLeft{pet.pet, rounds});
    } else if (rounds <= 0) {
        turn_.emit(id_, event::PetReturned{pet.pet});
    }
}

void Owner::rename(const Appearance& pet, const std::string& name) {
    auto& names = turn_.edit_presence(id_).names;
    std::erase_if(names, [&](const auto& entry) { return entry.first == pet.identity(); });
    if (names.size() >= world::Presence::most_names) {
        names.erase(names.begin());
    }
    names.emplace_back(pet.identity(), name);
    turn_.emit(id_, event::Renamed{pet.pet, name});
}

}  // namespace heel::absence
