#include "cache/verify.hpp"

#include "cli/options.hpp"
#include "cli/output/output.hpp"
#include "cli/output/table.hpp"
#include "support/error.hpp"
#include "support/json.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

Exit run_cache_verify(const Arguments& arguments) {
    const std::string format = arguments.choice("format");
    const cache::Cache cache(arguments.words()[0]);
    Table table({"archive", "listed", "stored", "good", "bad", "unchecked"});
    json::array archives;
    cache::ArchiveHealth total;
    for (const auto& [archive, listed, stored, good, unchecked, problems] : cache::verify(cache)) {
        table.add({std::to_string(archive), std::to_string(listed), std::to_string(stored),
                   std::to_string(good), std::to_string(problems.size()), std::to_string(unchecked)});
        archives.push_back({{"archive", archive},
                            {"listed", listed},
                            {"stored", stored},
                            {"good", good},
                            {"bad", problems.size()},
                            {"unchecked", unchecked}});
        total.good += good;
        total.unchecked += unchecked;
        std::ranges::transform(problems, std::back_inserter(total.problems), printable);
    }
    if (total.good == 0 && total.problems.empty()) {
        fail("{}: nothing could be checked: no stored group is listed in a reference table", cache.name());
    }
    if (format == "json") {
        print(pretty_json({{"good", total.good},
                           {"unchecked", total.unchecked},
                           {"problems", to_json(total.problems)},
                           {"archives", archives}}));
    } else {
        print(fmt::format("{}\n{}{}{} good, {} bad, {} unchecked\n", table.render(),
                          join(total.problems, "\n"), total.problems.empty() ? "" : "\n\n",
                          counted(total.good, "group"), total.problems.size(), total.unchecked));
    }
    return total.problems.empty() ? Exit::fine : Exit::finding;
}

}  // namespace

Command cache_verify_command() {
    return {"cache verify",
            "CACHE",
            "Check the CRC of every stored group\nA group that was never downloaded is no fault. One that no "
            "reference table lists is unchecked.",
            "heel cache verify sample-cache",
            {format_option({"table", "json"})},
            run_cache_verify};
}

}  // namespace heel::cli
