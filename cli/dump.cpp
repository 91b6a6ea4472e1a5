#include <set>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "decoder/definitions.hpp"
#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/yaml_writer.hpp"

namespace heel::cli {
namespace {

using decoder::Definitions;

/// The ids that the typed ids and names stand for. Each must stand for something.
template <class Definition>
std::set<int> select(const Definitions<Definition>& all, std::span<const std::string> typed) {
    std::multimap<std::string, int> by_name;
    std::vector<std::string> names;
    std::set<int> ids;
    for (const cache::File& file : all.files()) {
        const Definition definition =
            all.decode(file);  // all of them, so that nothing is printed from a broken group
        if (typed.empty()) {
            ids.insert(file.id);
            continue;
        }
        for (const std::string& name :
             {name_of(definition).value_or(""), std::string(all.internal_name(file.id))}) {
            if (!squash(name).empty()) {
                by_name.emplace(squash(name), file.id);
                names.push_back(name);
            }
        }
    }
    for (const std::string& word : typed) {
        if (const auto id = parse_integer(word)) {
            if (*id < 0 || *id > max_id || !all.find(static_cast<int>(*id))) {
                fail("the cache has no {} {}", Definition::noun, *id);
            }
            ids.insert(static_cast<int>(*id));
        } else if (!by_name.contains(squash(word))) {
            fail("no {} is called {}{}", Definition::noun, quote(word), did_you_mean(word, names));
        }
        for (auto [match, end] = by_name.equal_range(squash(word)); match != end && !parse_integer(word);
             ++match) {
            ids.insert(match->second);
        }
    }
    return ids;
}

/// For people: a block for each, without the fields that have their default value.
std::string block(std::string_view noun, const json::object& fields, const json::object& defaults) {
    Table table;
    for (const auto& field : fields) {
        if (field.key() != "id" && field.value() != defaults.at(field.key())) {
            table.add({"", field.key(),
                       field.value().is_string() ? std::string(field.value().get_string())
                                                 : json_text(field.value())});
        }
    }
    return fmt::format("{} {}\n{}", noun, json_text(fields.at("id")), table.render());
}

template <class Definition>
void dump(const cache::Cache& cache, const Arguments& arguments, const std::string& format) {
    const Definitions<Definition> all(cache, given_build(arguments));
    const std::set<int> ids = select(all, std::span(arguments.words()).subspan(2));
    const json::object defaults = all.fields(Definition{});
    print(format == "json" ? "[" : "");
    for (const int id : ids) {
        const bool first = id == *ids.begin();
        const json::value fields = all.fields(*all.find(id));
        if (format == "table") {
            print(first ? "" : "\n");
            print(block(Definition::noun, fields.get_object(), defaults));
        } else if (format == "yaml") {
            print(yaml_text(json::array(1, fields)));
        } else {
            print(format == "jsonl" ? "" : first ? "\n" : ",\n");
            print(json_text(fields));
            print(format == "jsonl" ? "\n" : "");
        }
    }
    print(format == "json" ? "\n]\n" : "");
}

constexpr std::string_view kind_names = "npc|item|enum|param|struct";
const std::map<std::string, void (*)(const cache::Cache&, const Arguments&, const std::string&)> kinds{
    {"enum", dump<decoder::Enum>},   {"item", dump<decoder::Item>},     {"npc", dump<decoder::Npc>},
    {"param", dump<decoder::Param>}, {"struct", dump<decoder::Struct>},
};

Exit run_dump(const Arguments& arguments) {
    const std::string kind =
        to_choice("the word before the cache", arguments.words()[0], split(kind_names, '|'));
    kinds.at(kind)(cache::Cache(arguments.words()[1]), arguments, arguments.choice("format"));
    return Exit::fine;
}

}  // namespace

Command dump_command() {
    return {"dump",
            fmt::format("{} CACHE [ID|NAME...]", kind_names),
            "Print a cache's definitions\nThe table leaves out fields that have their default value; the "
            "other formats have them all.",
            "heel dump npc sample-cache beaver",
            {format_option({"table", "json", "jsonl", "yaml"}), build_option()},
            run_dump};
}

}  // namespace heel::cli
