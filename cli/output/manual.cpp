#include <fmt/core.h>

#include "cli/output/help.hpp"
#include "cli/output/output.hpp"

namespace heel::cli {
namespace {

constexpr std::string_view opening = R"(.SH SYNOPSIS
.B heel
.I COMMAND
.RI [ ARGUMENTS ]
.br
.B heel
.RI [ COMMAND ]
.B \-\-help
.br
.B heel \-\-version
.SH DESCRIPTION
heel reads an Old School RuneScape cache and works out which item, follower NPC
and house twin make up each pet.
It holds drop rates with their sources and does exact maths on them.
And it runs the pets' world tick on PostgreSQL.
It ships no game cache, and is not affiliated with the game's maker.
.PP
Results go to standard output, and warnings and progress to standard error.
CACHE is a folder or a file in any layout.
PET is a key, a name in any case, or an item id.
.SH COMMANDS
)";

constexpr std::string_view closing = R"(.SH ENVIRONMENT
.TP
.B HEEL_ERA
The default of \-\-era, for a rates command that is given no world file.
.TP
.B HEEL_TOKEN
The bearer token that
.B serve
asks of every caller, and that
.BR admin " and " reload
send.
.TP
.BR PGPASSWORD ", and the other variables of libpq"
What
.B \-\-db
leaves out.
.TP
.B NO_COLOR
If it is set, a terminal gets no colour and no progress bar.
.SH FILES
These are under the prefix that heel is installed in.
.TP
.I share/doc/heel
The whole manual, and the folder
.I examples
that the commands above name.
.TP
.I share/doc/heel/priv
Copies of the built-in data, to edit and pass as
.BR \-\-data .
.SH EXIT STATUS
0 is fine, 1 is a finding such as a difference or a failed check, and 2 is trouble.
.SH SEE ALSO
.BR psql (1),
.BR pg_dump (1)
)";

/// No line of it is taken for a request, and an option can be copied from the page.
std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char c : text) {
        escaped += c == '\\'   ? "\\e"
                   : c == '-'  ? "\\-"
                   : c == '`'  ? "\\(ga"
                   : c == '\n' ? ".\n\\&"
                               : std::string(1, c);
    }
    return escaped;
}

std::string section_of(const Command& command) {
    std::string text = fmt::format(".SS \"{}\"\n{}{}\n", roff(usage(command)), roff(command.summary),
                                   command.summary.ends_with('.') ? "" : ".");
    for (const Option& option : command.options) {
        text += fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", roff("--" + option.name),
                            option.value.empty() ? "" : fmt::format(" \\fI{}\\fR", roff(option.value)),
                            roff(option.help));
    }
    return text + fmt::format(".PP\nExample:\n.RS\n.B {}\n.RE\n", roff(command.example));
}

Exit run_manual(const Arguments& /*arguments*/) {
    print(fmt::format(".TH HEEL 1 \"\" \"heel {}\"\n.nh\n.ad l\n.SH NAME\nheel \\- {}\n{}", HEEL_VERSION,
                      motto, opening));
    for (const Command& command : all_commands()) {
        print(section_of(command));
    }
    print(closing);
    return Exit::fine;
}

}  // namespace

Command manual_command() {
    return {"manual", "", "Print the manual page, for man(1)", "heel manual > heel.1", {}, run_manual};
}

}  // namespace heel::cli
