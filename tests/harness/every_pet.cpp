#include "tests/harness/every_pet.hpp"

namespace heel::test {
namespace {

Reply earn(Game& game, const std::string& account, const rates::Rate& rate) {
    if (rate.trigger == rates::Trigger::kill) {
        return game.ask("", "kill",
                        fmt::format(R"("npc":{},"damage":[{{"account":"{}","amount":500}}])",
                                    raw(rate.npcs.front()), account));
    }
    return game.ask(
        account, boost::describe::enum_to_string(rate.trigger, ""),
        fmt::format(R"("source":"{}","level":99,"moment":"{}","points":20000,"raid_level":300)", rate.source,
                    rates::moment_names.at(raw(rate.moment.value_or(rates::Moment::harvest)))));
}

}  // namespace

void play_every_pet(Game& game, const decoder::Claims& claims) {
    const rates::RateTable& table = game.world().rules().reports.rates->table();
    for (const decoder::Pet& pet : claims.pets) {
        BOOST_TEST_INFO_SCOPE(pet.key);
        const auto rate = std::ranges::find_if(table.rates(), [&](const rates::Rate& each) {
            return pet.find(each.item) != nullptr && each.has_figure() && each.variant_of().empty();
        });
        BOOST_REQUIRE(rate != table.rates().end());
        game.join(pet.key);
        const json::value received = earn(game, pet.key, *rate).event("received");
        CHECK_HAS(
            received,
            json_text({{"pet", pet.key}, {"name", pet.name}, {"source", rate->source}, {"to", "follower"}}));
        const decoder::Form* form = pet.find(static_cast<ItemId>(received.at("item").to_number<int>()));
        BOOST_REQUIRE(form != nullptr);
        CHECK_HAS(game.walk(pet.key, 102, 100, R"("via":[101,100])").followers(),
                  fmt::format(R"([{{"npc":{},"move":"step","x":101}}])", raw(form->follower.value())));
        CHECK_HAS(game.ask(pet.key, "death").event("lost"), R"({"reclaimable":true})");
        CHECK_CONTAINS(game.ask(pet.key, "reclaim", fmt::format(R"("pet":"{}")", pet.key)).summary(),
                       "give_item reclaimed");
        CHECK_HAS(game.account(pet.key).at("pets"), R"([{"state":"held"}])");
    }
}

}  // namespace heel::test
