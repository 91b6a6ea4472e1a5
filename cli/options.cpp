#include "cli/options.hpp"

#include <algorithm>

#include "priv/built_in.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::cli {

Option format_option(const std::vector<std::string>& formats) {
    return {"format", "FORMAT",
            fmt::format("{} (default), {}", formats.front(), join(std::span(formats).subspan(1), ", ")),
            false, formats};
}

std::set<std::string> failing_kinds(const Arguments& arguments, const std::vector<std::string>& usual,
                                    const std::vector<std::string>& only_if_named) {
    std::vector<std::string> known = usual;
    known.insert(known.end(), only_if_named.begin(), only_if_named.end());
    std::set<std::string> kinds;
    for (const std::string& typed :
         split(arguments.has("fail-on") ? join(arguments.texts("fail-on"), ",") : "any", ',')) {
        const std::string kind = join(words(typed), "_");
        if (kind == "any") {
            kinds.insert(usual.begin(), usual.end());
        } else if (std::ranges::count(known, kind) > 0) {
            kinds.insert(kind);
        } else if (kind != "none") {
            fail_as<BadInput>("--fail-on: no kind is called {}{} (there are any, none, {})", quote(typed),
                              did_you_mean(typed, known), join(known, ", "));
        }
    }
    return kinds;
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

std::string read_token_file(const std::filesystem::path& path) {
    return std::string(trim(without_bom(read_file(path))));
}

std::optional<std::string> given_token(const Arguments& arguments) {
    if (const std::optional<std::string> path = arguments.text("token-file")) {
        return read_token_file(*path);
    }
    const char* token = std::getenv("HEEL_TOKEN");
    return token != nullptr ? std::optional(std::string(trim(token))) : std::nullopt;
}

Option seed_option(std::string help) {
    return {"seed", "N", std::move(help)};
}

std::optional<std::uint64_t> given_seed(const Arguments& arguments) {
    const std::optional<std::string> typed = arguments.text("seed");
    if (!typed) {
        return std::nullopt;
    }
    const std::optional<std::uint64_t> seed = parse_unsigned(*typed);
    if (!seed) {
        fail_as<BadInput>("--seed must be a whole number from 0 to 2^64 - 1, not {}", quote(*typed));
    }
    return seed;
}

}  // namespace heel::cli
