#include "service/embedded_world.hpp"

#include "priv/built_in.hpp"
#include "service/world/documents.hpp"
#include "service/world/wire.hpp"
#include "service/world/world.hpp"
#include "service/world_file.hpp"

namespace heel::service {
namespace {

world::Constants constants_of(const EmbeddedWorld::Options& options) {
    const auto file = WorldFile::load(options.world_file);
    return file.constants(file.make_rules(DataFiles(priv::built_in(), options.data_folder)),
                          options.seed ? rates::Secret::from_seed(*options.seed) : rates::Secret::random());
}

}  // namespace

EmbeddedWorld::EmbeddedWorld(world::Store& store, const Options& options)
    : world_(std::make_unique<world::World>(constants_of(options), store)) {}

EmbeddedWorld::~EmbeddedWorld() = default;

std::string EmbeddedWorld::tick(std::string_view body) {
    return world::reply_json(world_->tick(world::parse_tick(parse_json(body), world_->rules())));
}

std::optional<json::object> EmbeddedWorld::account(std::string_view name) const {
    const auto& accounts = world_->state().accounts;
    const auto found = accounts.find({std::string(name)});
    return found != accounts.end() ? std::optional(world::describe_account(world_->rules(), found->second))
                                   : std::nullopt;
}

}  // namespace heel::service
