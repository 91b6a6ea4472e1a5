#pragma once

#include "support/files.hpp"
#include "tests/harness/game.hpp"

namespace heel::test {

/// A taming world in which a tick is a second. "a" is logged in at (0, 0), with 40 HP.
struct Tamer : Scratch, Game {
    /// Each edit replaces the first occurrence of a text in the built-in content.
    using Edits = std::vector<std::pair<std::string, std::string>>;

    explicit Tamer(const Edits& edits = {}, std::string_view settings = "")
        : Game(world_file(edits, settings)) {
        enter("a");
    }

    std::string world_file(const Edits& edits, std::string_view settings = "") const {
        std::string content = read_file(source_path("priv/taming.yaml"));
        for (const auto& [from, to] : edits) {
            content = replaced(content, from, to);
        }
        return fmt::format("rules: taming\ntick_length: 1s\ncontent: {}\n{}", write("content.yaml", content),
                           settings);
    }

    Reply enter(std::string_view account) {
        return report(account,
                      R"("x":0,"y":0,"free_slots":5,"max_hp":40,"taming_level":99,"auto_attack":true)")
            .ask(account, "login");
    }
    /// It cannot fail. Returns the pet's id.
    std::int64_t tame(std::string_view species, int level = 0, std::string_view account = "a") {
        const std::string fields =
            fmt::format(R"("species":"{}","level":{},"hp":1,"max_hp":99,"item":2,"status":"sleep")", species,
                        level > 0 ? std::to_string(level) : "null");
        return ask(account, "tame", fields).event("tamed").at("pet_id").as_int64();
    }
    Reply summon(std::int64_t id) { return ask("a", "summon", fmt::format(R"("pet_id":{})", id)); }
    Reply go(double x, double y = 0) { return report("a", fmt::format(R"("x":{},"y":{})", x, y)).tick(); }
    /// As `roster` gives it.
    json::value pet(std::size_t position = 0) {
        return ask("a", "roster").event("roster").at("pets").at(position);
    }
};

}  // namespace heel::test
