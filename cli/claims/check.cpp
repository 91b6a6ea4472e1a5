#include "cli/cache/cache_options.hpp"
#include "cli/options.hpp"
#include "cli/output/output.hpp"
#include "cli/output/table.hpp"
#include "decoder/pet_table/baseline.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"
#include "support/yaml_writer.hpp"

namespace heel::cli {
namespace {

using decoder::Finding;

std::string kind_of(const Finding& finding) {
    return boost::describe::enum_to_string(finding.kind, "");
}

struct TableReport {
    std::string path;
    decoder::PetTable table;
    std::vector<Finding> findings;
    std::set<std::string> failing;
    decoder::Skipped skipped;

    bool fails(const Finding& finding) const {
        return !finding.accepted && failing.contains(kind_of(finding));
    }
    /// A server that lets forms be missing lacks most of them, and listing those would bury the rest.
    bool is_unwanted(const Finding& finding) const {
        return finding.kind == Finding::Kind::missing_form && !failing.empty() &&
               !failing.contains(kind_of(finding));
    }
    bool shows(const Finding& finding) const { return !finding.accepted && !is_unwanted(finding); }
};

Table findings_table(const TableReport& report) {
    const auto cell = [](const auto& value) { return value ? json_text(to_json(value)) : ""; };
    Table table({"line", "item", "npc", "form", "kind", "finding"});
    for (const Finding& finding : report.findings) {
        if (report.shows(finding)) {
            table.add({cell(finding.line), cell(finding.item), cell(finding.npc), finding.form.value_or(""),
                       kind_of(finding), finding.text});
        }
    }
    return table;
}

std::string findings_summary(const TableReport& report) {
    std::map<std::string, std::size_t> others;
    std::size_t mistakes = 0;
    for (const Finding& finding : report.findings) {
        ++(finding.accepted                                ? others["accepted"]
           : report.is_unwanted(finding)                   ? others["missing and allowed"]
           : finding.kind == Finding::Kind::unverified     ? others["unverified"]
           : finding.kind == Finding::Kind::unreadable_row ? others["unreadable"]
                                                           : mistakes);
    }
    std::string text =
        fmt::format("{} checked: {}", counted(report.table.rows.size(), "row"), counted(mistakes, "mistake"));
    for (const auto& [what, count] : others) {
        text += fmt::format(", {} {}", count, what);
    }
    return text + '\n' + partial_read_line(report.skipped);
}

/// GitHub's workflow commands escape the percent sign everywhere, and the colon and comma in a property.
std::string annotations(const TableReport& report) {
    const auto message = [](std::string_view text) { return replace_all(printable(text), "%", "%25"); };
    const std::string path = std::filesystem::path(report.path).lexically_normal();
    const std::string file = replace_all(replace_all(message(path), ":", "%3A"), ",", "%2C");
    std::string text;
    for (const Finding& finding : report.findings) {
        if (report.shows(finding)) {
            text += fmt::format(
                "::{} file={}{},title={}::{}{}{}{}\n", report.fails(finding) ? "error" : "warning", file,
                finding.line ? fmt::format(",line={}", *finding.line) : "", kind_of(finding),
                finding.form ? message(*finding.form) + ", " : "",
                finding.item ? fmt::format("item {}{}", *finding.item, finding.npc ? " with " : ": ") : "",
                finding.npc ? fmt::format("NPC {}: ", *finding.npc) : "", message(finding.text));
        }
    }
    return text;
}

std::string report_text(const TableReport& report, const std::string& format) {
    const decoder::PetTable& table = report.table;
    if (format == "json") {
        return pretty_json(
            {{"rows", table.rows.size()},
             {"enum", table.enum_name.empty() ? json::value() : to_json(table.enum_name)},
             {"columns", json::object{{"item", to_json(table.item)}, {"npc", to_json(table.npc)}}},
             {"skipped", to_json(report.skipped)},
             {"findings", to_json(report.findings)}});
    }
    if (format == "github") {
        return annotations(report) + findings_summary(report);
    }
    const Table findings = findings_table(report);
    if (format == "csv") {
        return findings.render(format);
    }
    return (findings.empty() ? "" : findings.render(format) + '\n') + findings_summary(report);
}

void write_baseline(const std::string& path, std::vector<Finding>& findings) {
    if (std::filesystem::is_regular_file(path) && !std::filesystem::is_empty(path)) {
        within("will not overwrite what it cannot read",
               [&] { decoder::accept_findings(YamlNode::load(path), findings); });
    }
    const json::object baseline = decoder::baseline_json(findings);
    write_atomically(path,
                     lower(path).ends_with(".json")
                         ? pretty_json(baseline)
                         : "# The findings that `heel check --baseline` accepts.\n" + yaml_text(baseline));
    for (Finding& finding : findings) {
        finding.accepted = true;
    }
    warn(fmt::format("wrote {}, which accepts {}", path, counted(findings.size(), "finding")));
}

void apply_baseline(const Arguments& arguments, std::vector<Finding>& findings) {
    if (const auto written = arguments.text("write-baseline")) {
        write_baseline(*written, findings);
    } else if (const auto path = arguments.text("baseline")) {
        if (const std::size_t stale = decoder::accept_findings(YamlNode::load(*path), findings); stale > 0) {
            warn(fmt::format(
                "{} accepts {} that the table no longer has; --write-baseline brings it up to date", *path,
                counted(stale, "finding")));
        }
    }
}

Exit run_check(const Arguments& arguments) {
    std::vector<std::string> usual_kinds = names_of<Finding::Kind>();
    std::erase(usual_kinds, "unverified");
    TableReport report{.path = arguments.words()[1],
                       .failing = failing_kinds(arguments, usual_kinds, {"unverified"})};
    const decoder::TableOptions options{arguments.text("item-column"), arguments.text("npc-column"),
                                        arguments.text("enum"), arguments.texts("constants")};
    const std::vector<decoder::RawTable> tables = decoder::read_tables(report.path, options);
    const decoder::Revision revision = read_revision(arguments.words()[0], arguments);
    require_cache_for_pins(arguments, revision.cache != nullptr);

    const decoder::PetTable& table = report.table =
        decoder::choose_columns(tables, options, revision.claims, report.path);
    warn(fmt::format("{}: {}the item is {} ({}), and the NPC is {} ({})", report.path,
                     table.enum_name.empty() ? "" : fmt::format("in enum {}, ", table.enum_name),
                     quote(table.item.column), table.item.why, quote(table.npc.column), table.npc.why));
    std::ranges::for_each(table.warnings, warn);
    report.findings = decoder::check_pet_table(table.rows, revision);
    report.skipped = revision.claims.skipped;
    apply_baseline(arguments, report.findings);
    print(report_text(report, arguments.choice("format")));
    return std::ranges::any_of(report.findings, [&](const Finding& finding) { return report.fails(finding); })
               ? Exit::finding
               : Exit::fine;
}

}  // namespace

Command check_command() {
    return {
        "check",
        "CACHE TABLE",
        "Audit a server's own pet table against a cache\nTABLE is a Java or Kotlin enum, TOML, JSON, YAML or "
        "CSV. CACHE may be a claims file.",
        "heel check sample-cache examples/Pet.java",
        with_cache_options(
            {{"fail-on", "KIND,...", "the kinds of finding that give exit status 1; any (default) or none",
              true},
             {"baseline", "FILE", "accept the findings that this file lists"},
             {"write-baseline", "FILE", "accept every present finding, and list them in this file"},
             {"item-column", "NAME|N", "the column or argument that holds the item (default: work it out)"},
             {"npc-column", "NAME|N",
              "the column or argument that holds the follower (default: work it out)"},
             {"enum", "NAME", "the enum to read, where the file has several"},
             {"constants", "FILE", "a Java or Kotlin file that defines the symbols in the table", true},
             format_option({"table", "json", "csv", "markdown", "github"}),
             pins_option()}),
        run_check};
}

}  // namespace heel::cli
