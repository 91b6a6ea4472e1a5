#include "service/host/playback.hpp"

#include <boost/algorithm/hex.hpp>

#include "service/world/wire.hpp"
#include "support/from_json.hpp"
#include "support/sha256.hpp"

namespace heel::host {
namespace {

rates::Dice::Key recorded_key(const Recorded& recorded, const std::string& name) {
    rates::Dice::Key key{};
    const auto found = recorded.dice.find(name);
    if (found == recorded.dice.end() || found->second.size() != 2 * key.size() ||
        found->second.find_first_not_of("0123456789abcdef") != std::string::npos) {
        fail(
            "this tick rolls a die that its recording lacks; give the --world and --data that it was served "
            "with");
    }
    boost::algorithm::unhex(found->second, key.begin());
    return key;
}

}  // namespace

Playback::Playback(world::Constants constants) : constants_(std::move(constants)) {
    constants_.dice = [this, seeded = constants_.dice](std::string_view run, std::string_view request,
                                                       std::string_view purpose) {
        return recorded_ ? recorded_key(*recorded_, die_name(run, request, purpose))
                         : seeded(run, request, purpose);
    };
    start_from({});
}

void Playback::start_from(const world::Snapshot& snapshot) {
    world_.reset();
    world_.emplace(constants_, store_.emplace(snapshot, recorded_));
}

std::string Playback::play(std::string_view line) {
    json::value body = parse_json(line);
    recorded_.reset();
    if (json::object* object = body.if_object(); object != nullptr && object->contains(recorded_field)) {
        recorded_ = within(recorded_field, [&] { return from_json<Recorded>(object->at(recorded_field)); });
        object->erase(recorded_field);
        if (recorded_->format > recording_format) {
            fail("it was recorded in format {} by a newer heel; this one reads format {}", recorded_->format,
                 recording_format);
        }
        if (recorded_->snapshot) {
            start_from(*recorded_->snapshot);
        }
    }
    return world::reply_json(world_->tick(world::parse_tick(std::move(body), world_->rules())));
}

bool Playback::contradicts(std::string_view reply) const {
    return recorded_ && recorded_->format == recording_format && !recorded_->reply.empty() &&
           recorded_->reply != fingerprint(reply);
}

}  // namespace heel::host
