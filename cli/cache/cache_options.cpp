#include "cli/cache/cache_options.hpp"

#include <algorithm>

#include "cli/output/output.hpp"
#include "decoder/claims/pins.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"

namespace heel::cli {

std::vector<Option> with_cache_options(std::vector<Option> options) {
    options.insert(
        options.end(),
        {{"build", "N", "read the cache as this build of the game (default: infer it)"},
         {"opcode", "KIND:N=OPERANDS", "step over a new opcode, such as npc:42=u16 or item:161=list16", true},
         {"skip-unreadable", "", "leave out, and name, definitions that are needed and cannot be read"}});
    return options;
}

std::optional<int> given_build(const Arguments& arguments) {
    const auto build = arguments.integer("build", 1, 9'999);
    return build ? std::optional(static_cast<int>(*build)) : std::nullopt;
}

decoder::ReadOptions given_read_options(const Arguments& arguments) {
    decoder::ReadOptions options{.skip_unreadable = arguments.has("skip-unreadable")};
    for (const std::string& text : arguments.texts("opcode")) {
        auto description =
            within("--opcode " + quote(text), [&] { return decoder::OpcodeDescription::parse(text); });
        if (std::ranges::any_of(options.opcodes, [&](const decoder::OpcodeDescription& other) {
                return other.kind == description.kind && other.code == description.code;
            })) {
            fail("--opcode {}:{} is given twice", description.kind, description.code);
        }
        options.opcodes.push_back(std::move(description));
    }
    return options;
}

Option pins_option() {
    return {"pins", "FILE", "settle ambiguous links, and declare the server's own pets, as this file says"};
}

std::optional<std::vector<decoder::Pin>> given_pins(const Arguments& arguments) {
    const std::optional<std::string> path = arguments.text("pins");
    return path ? std::optional(decoder::read_pins(YamlNode::load(*path))) : std::nullopt;
}

decoder::Revision read_revision(const std::string& path, const Arguments& arguments,
                                decoder::Claims earlier) {
    earlier.pins = given_pins(arguments).value_or(earlier.pins);
    auto revision =
        decoder::Revision::read(path, given_build(arguments), earlier, given_read_options(arguments));
    std::ranges::for_each(revision.warnings, warn);
    return revision;
}

void require_cache_for_pins(const Arguments& arguments, bool has_cache) {
    if (arguments.has("pins") && !has_cache) {
        fail("--pins needs a cache; a claims file has its own pins already");
    }
}

std::string partial_read_line(const decoder::Skipped& skipped, std::string_view subject) {
    return skipped.empty()
               ? ""
               : fmt::format("{} is a partial read, which left out {}.\n", subject, skipped.describe());
}

}  // namespace heel::cli
