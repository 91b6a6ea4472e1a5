#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "decoder/pet_table.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"

namespace heel::cli {
namespace {

using decoder::Finding;

Table findings_table(const std::vector<Finding>& findings) {
    const auto cell = [](const auto& value) { return value ? json_text(to_json(value)) : ""; };
    Table table({"line", "item", "npc", "form", "kind", "finding"});
    for (const Finding& finding : findings) {
        table.add({cell(finding.line), std::to_string(finding.item), cell(finding.npc),
                   finding.form.value_or(""), boost::describe::enum_to_string(finding.kind, ""),
                   finding.text});
    }
    return table;
}

Exit run_check(const Arguments& arguments) {
    const std::string format = arguments.choice("format");
    const std::vector<decoder::PetTableRow> rows = decoder::read_pet_table(arguments.words()[1]);
    const auto revision =
        decoder::Revision::read(arguments.words()[0], given_build(arguments),
                                {.pins = given_pins(arguments).value_or(std::vector<decoder::Pin>())});
    if (arguments.has("pins") && !revision.cache) {
        fail("--pins needs a cache; a claims file has its own pins already");
    }
    std::ranges::for_each(revision.warnings, warn);
    const std::vector<Finding> findings = decoder::check_pet_table(rows, revision);
    const std::size_t unverified = std::ranges::count(findings, Finding::Kind::unverified, &Finding::kind);
    if (format == "json") {
        print(pretty_json({{"rows", rows.size()}, {"findings", to_json(findings)}}));
    } else if (format == "csv") {
        print(findings_table(findings).render(format));
    } else {
        print(fmt::format("{}{} checked: {}{}\n",
                          findings.empty() ? "" : findings_table(findings).render(format) + '\n',
                          counted(rows.size(), "row"), counted(findings.size() - unverified, "mistake"),
                          unverified > 0 ? fmt::format(", {} unverified", unverified) : ""));
    }
    return findings.size() > unverified ? Exit::finding : Exit::fine;
}

}  // namespace

Command check_command() {
    return {"check",
            "CACHE TABLE",
            "Audit a server's own pet table against a cache\nTABLE is CSV, JSON or YAML, with `item` and "
            "`npc` in each row. CACHE may be a claims file.",
            "heel check sample-cache examples/pet-table.csv",
            {format_option({"table", "json", "csv", "markdown"}), pins_option(), build_option()},
            run_check};
}

}  // namespace heel::cli
