#include "cli/options.hpp"

#include <charconv>

#include "decoder/pins.hpp"
#include "priv/built_in.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::cli {

Option format_option(const std::vector<std::string>& formats) {
    return {"format", "FORMAT",
            fmt::format("{} (default), {}", formats.front(), join(std::span(formats).subspan(1), ", ")),
            false, formats};
}

Option build_option() {
    return {"build", "N", "read the cache as this build of the game (default: infer it)"};
}

std::optional<int> given_build(const Arguments& arguments) {
    const auto build = arguments.integer("build", 1, 9'999);
    return build ? std::optional(static_cast<int>(*build)) : std::nullopt;
}

Option pins_option() {
    return {"pins", "FILE", "settle ambiguous links as this file says"};
}

std::optional<std::vector<decoder::Pin>> given_pins(const Arguments& arguments) {
    const std::optional<std::string> path = arguments.text("pins");
    return path ? std::optional(decoder::read_pins(YamlNode::load(*path))) : std::nullopt;
}

Option data_option() {
    return {"data", "DIR", "a folder whose YAML files stand in for the built-in ones of the same name"};
}

DataFiles data_files(const Arguments& arguments) {
    return DataFiles(priv::built_in(), arguments.text("data"));
}

Option world_option() {
    return {"world", "WORLD.yaml", "apply this world's settings"};
}

Option seed_option(std::string help) {
    return {"seed", "N", std::move(help)};
}

std::optional<std::uint64_t> given_seed(const Arguments& arguments) {
    const std::optional<std::string> typed = arguments.text("seed");
    if (!typed) {
        return std::nullopt;
    }
    std::uint64_t seed = 0;
    const char* last = typed->data() + typed->size();
    if (const auto [end, error] = std::from_chars(typed->data(), last, seed);
        error != std::errc{} || end != last) {
        fail("--seed must be a whole number from 0 to 2^64 - 1, not {}", quote(*typed));
    }
    return seed;
}

}  // namespace heel::cli
