#pragma once

#include "service/http/server.hpp"
#include "service/http/target.hpp"
#include "service/world/world.hpp"
#include "service/world_file.hpp"

namespace heel::http {

/// One world's HTTP interface. docs/protocol.md describes it.
class Routes final : public Handler {
public:
    Routes(world::World& world, const service::WorldFile& file, rates::WorldRates rates)
        : world_(world), file_(file), rates_(std::move(rates)) {}

    Response handle(const Request& request) override;
    Response error(int status, std::string_view code, std::string_view text) override;

private:
    Response dispatch(const Request& request);

    Response post_tick(const Request& request, const Target& target);
    Response get_account(const Request& request, const Target& target);
    Response get_world(const Request& request, const Target& target);
    Response get_followers(const Request& request, const Target& target);
    Response get_rates(const Request& request, const Target& target);
    Response get_odds(const Request& request, const Target& target);

    world::World& world_;
    const service::WorldFile& file_;
    rates::WorldRates rates_;
};

}  // namespace heel::http
