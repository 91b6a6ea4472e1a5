#include "service/embedded_world.hpp"

#include "priv/built_in.hpp"
#include "service/wire/reports.hpp"
#include "service/wire/tick.hpp"
#include "service/world_file.hpp"

namespace heel::service {
namespace {

world::WorldConfig config_of(const EmbeddedWorld::Options& options, const world::Progress& stored) {
    // Release 1.x recorded no era.
    const std::string_view era =
        stored.era.empty() && stored.clock > 0 ? rates::Era::inherited_classic : stored.era;
    const auto file = WorldFile::load(options.world_file);
    return file.config(file.make_rules(DataFiles(priv::built_in(), options.data_folder), era),
                       options.seed ? rates::Secret::from_seed(*options.seed) : rates::Secret::random());
}

}  // namespace

EmbeddedWorld::EmbeddedWorld(world::Store& store, const Options& options)
    : world_(std::make_unique<world::World>(config_of(options, store.open().progress), store)),
      on_fault_(options.on_fault) {}

EmbeddedWorld::~EmbeddedWorld() = default;

std::string EmbeddedWorld::tick(std::string_view body) {
    const world::TickReply& reply = world_->tick(wire::parse_tick(wire::parse_body(body), *world_));
    if (on_fault_ && !reply.counts.is_repeat) {
        std::ranges::for_each(reply.counts.faults, on_fault_, &world::Fault::text);
    }
    return wire::reply_json(reply);
}

std::optional<json::object> EmbeddedWorld::account(std::string_view name) const {
    const auto& accounts = world_->state().accounts;
    const auto found = accounts.find({std::string(name)});
    return found != accounts.end() ? std::optional(wire::describe_account(world_->rules(), found->second))
                                   : std::nullopt;
}

}  // namespace heel::service
