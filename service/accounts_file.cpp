#include "service/accounts_file.hpp"

#include <boost/algorithm/hex.hpp>

#include "service/world/documents.hpp"
#include "support/from_json.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace heel::service {
namespace {

using world::StoredAccount;

constexpr std::size_t longest_line = std::size_t{1} << 20;
/// Marks a text that a spreadsheet or a CSV reader would alter or run, and that is therefore in hexadecimal.
constexpr std::string_view in_hex = "hex:";

std::string to_cell(const std::string& text) {
    const bool survives = trim(text) == text && printable(text) == text &&
                          text.find_first_of("=+-@#'") != 0 && !text.starts_with(in_hex);
    return survives
               ? text
               : std::string(in_hex) + hex({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

std::string from_cell(std::string_view cell) {
    if (!cell.starts_with(in_hex)) {
        return std::string(cell);
    }
    try {
        return boost::algorithm::unhex(std::string(cell.substr(in_hex.size())));
    } catch (const boost::algorithm::hex_decode_error&) {
        fail("{} is not in hexadecimal", quote(cell));
    }
}

std::vector<Column> columns_of(const world::RuleSet& rules) {
    std::vector<Column> columns =
        rules.table() != nullptr ? rules.table()->columns() : std::vector{Column{{"state"}}};
    columns.insert(columns.begin(), {{"account", "account_id", "username", "player"}});
    columns.push_back({{"presence"}, false});
    columns.push_back({{"seq"}, false});
    return columns;
}

StoredAccount read_row(const CsvReader& csv, std::size_t columns, const world::RuleSet& rules,
                       std::vector<std::string>& assumed) {
    std::vector<std::string> texts(columns);
    world::AccountTable::Cells cells;
    for (std::size_t i = 0; i < columns; ++i) {
        texts[i] = from_cell(csv.cell(i));
        if (!is_utf8(texts[i])) {
            fail("{} is not UTF-8; save the file as CSV UTF-8", quote(texts[i]));
        }
        cells.push_back(csv.has(i) ? std::optional<std::string_view>(texts[i]) : std::nullopt);
    }
    const std::optional<std::int64_t> seq = texts.back().empty() ? 0 : parse_cell_integer(texts.back());
    if (!seq || *seq < 0 || *seq > world::limits::number / 2) {
        fail("seq must be a whole number, not {}", quote(texts.back()));
    }
    const world::AccountId id{world::Fields::as_text(to_json(texts.front()), "account")};
    json::value state = rules.write_state(
        rules.table() != nullptr ? rules.table()->read({cells.begin() + 1, cells.end() - 2}, assumed)
                                 : within("state", [&] { return rules.read_state(parse_json(texts[1])); }));
    if (const std::string& presence = texts[columns - 2]; !presence.empty()) {
        state.as_object()[world::Presence::key] =
            within("presence", [&] { return to_json(from_json<world::Presence>(parse_json(presence))); });
    }
    return {.id = id, .seq = *seq, .state = std::move(state)};
}

}  // namespace

AccountsFile AccountsFile::read(const std::filesystem::path& path, const world::RuleSet& rules) {
    const std::vector<Column> columns = columns_of(rules);
    LineReader lines(path, longest_line);
    CsvReader csv(lines, columns);
    AccountsFile file;
    for (std::size_t rows = 1; csv.next(); ++rows) {
        if (rows > most_accounts) {
            fail("{}: over the limit of {} accounts a file", lines.place(), grouped(most_accounts));
        }
        try {
            std::vector<std::string> assumed;
            StoredAccount account = read_row(csv, columns.size(), rules, assumed);
            if (const auto [first, fresh] = file.lines.emplace(account.id, csv.line_number()); !fresh) {
                fail("{} is on line {} too", quote(account.id.text), first->second);
            }
            file.accounts.push_back(std::move(account));
            for (const std::string& assumption : assumed) {
                ++file.assumed[assumption];
            }
        } catch (const Error& error) {
            file.problems.push_back(fmt::format("{}:{}: {}", lines.path(), csv.line_number(), error.what()));
        }
    }
    return file;
}

std::vector<std::string> account_headings(const world::RuleSet& rules) {
    const std::vector<Column> columns = columns_of(rules);
    std::vector<std::string> headings(columns.size());
    std::ranges::transform(columns, headings.begin(),
                           [](const Column& column) { return column.names.front(); });
    return headings;
}

std::vector<std::string> account_row(const StoredAccount& account, const world::RuleSet& rules) {
    const world::Account read = world::read_account(rules, account);
    std::vector<std::string> row = rules.table() != nullptr
                                       ? rules.table()->write(read.state)
                                       : std::vector{json_text(rules.write_state(read.state))};
    row.insert(row.begin(), account.id.text);
    const bool has_presence =
        account.state.is_object() && account.state.get_object().contains(world::Presence::key);
    row.push_back(has_presence ? json_text(to_json(read.presence)) : "");
    row.push_back(std::to_string(account.seq));
    std::ranges::transform(row, row.begin(), to_cell);
    return row;
}

}  // namespace heel::service
