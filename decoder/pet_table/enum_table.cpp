#include "decoder/pet_table/enum_table.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "decoder/pet_table/source_tokens.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::decoder {
namespace {

constexpr std::size_t max_constructors = 100;

bool is_word(const SourceToken& token) {
    return token.kind == SourceToken::Kind::word;
}

bool has_at(SourceTokens tokens, std::size_t index, std::string_view text) {
    return index < tokens.size() && tokens[index].text == text;
}

/// Removes the first token, and if it opens a bracket, all up to the closing one. Returns what was inside.
SourceTokens pop(SourceTokens& tokens) {
    const std::size_t span = tokens.front().span;
    const SourceTokens inside = span > 0 ? tokens.subspan(1, span - 1) : SourceTokens();
    tokens = tokens.subspan(span + 1);
    return inside;
}

std::string text_of(SourceTokens tokens) {
    constexpr std::size_t most_tokens = 20;
    std::string text;
    for (const SourceToken& token : tokens.first(std::min(tokens.size(), most_tokens))) {
        text += token.text;
    }
    return text;
}

/// How many tokens further on the `>` is, if the first token opens a list of types as in Map<String,
/// Integer>.
std::size_t type_arguments_span(SourceTokens tokens) {
    constexpr std::size_t longest = 50;
    int depth = 0;
    for (std::size_t i = 0; i < std::min(tokens.size(), longest) && tokens.front().text == "<"; ++i) {
        const std::string& text = tokens[i].text;
        depth += text == "<" ? 1 : text == ">" ? -1 : 0;
        if (depth == 0) {
            return i;
        }
        if (!is_word(tokens[i]) && std::string_view("<>,.?*[]").find(text) == std::string_view::npos) {
            break;
        }
    }
    return 0;
}

/// Splits arguments or parameters at their own commas.
std::vector<SourceTokens> split_at_commas(SourceTokens tokens) {
    std::vector<SourceTokens> parts;
    std::size_t start = 0;
    for (std::size_t i = 0; i < tokens.size();
         i += 1 + tokens[i].span + type_arguments_span(tokens.subspan(i))) {
        if (tokens[i].text == ",") {
            parts.push_back(tokens.subspan(start, i - start));
            start = i + 1;
        }
    }
    if (start < tokens.size()) {
        parts.push_back(tokens.subspan(start));
    }
    return parts;
}

/// The integer constants of some source files, by NAME and by Owner.NAME. A name with two values has none.
class IntegerConstants {
public:
    void add(SourceTokens tokens) {
        // The classes that are open, each with the position of its closing brace.
        std::vector<std::pair<std::string, std::size_t>> owners{{"", tokens.size()}};
        std::string declared;
        for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
            const std::string& text = tokens[i].text;
            if (i == owners.back().second) {
                owners.pop_back();
            } else if (text == "{" && !declared.empty()) {
                owners.emplace_back(std::exchange(declared, ""), i + tokens[i].span);
            } else if (text == "class" || text == "interface" || text == "object" || text == "enum") {
                declared = is_word(tokens[i + 1]) ? tokens[i + 1].text : "";
            } else if (is_word(tokens[i]) &&
                       std::ranges::none_of(text, [](char c) { return c >= 'a' && c <= 'z'; })) {
                if (const auto value = assigned_value(tokens.subspan(i + 1))) {
                    set(text, *value);
                    set(fmt::format("{}.{}", owners.back().first, text), *value);
                }
            }
        }
    }

    std::optional<std::int64_t> find(SourceTokens name) const {
        const bool is_name = name.size() % 2 == 1 && std::ranges::all_of(name, [&](const SourceToken& token) {
                                 return (&token - name.data()) % 2 == 0 ? is_word(token) : token.text == ".";
                             });
        const auto found =
            is_name ? values_.find(text_of(name.last(std::min<std::size_t>(name.size(), 3)))) : values_.end();
        return found != values_.end() ? found->second : std::nullopt;
    }

private:
    /// Reads the number in `= 5;` or Kotlin's `: Int = 5`, unless an operator follows it.
    static std::optional<std::int64_t> assigned_value(SourceTokens tokens) {
        const std::size_t equals = has_at(tokens, 0, ":") ? 2 : 0;
        const std::size_t end = equals + (has_at(tokens, equals + 1, "-") ? 3 : 2);
        if (!has_at(tokens, equals, "=") || end > tokens.size()) {
            return std::nullopt;
        }
        const bool ends = end == tokens.size() || is_word(tokens[end]) ||
                          std::string_view(";,}@").find(tokens[end].text) != std::string_view::npos;
        return ends ? integer_literal(tokens.subspan(equals + 1, end - equals - 1)) : std::nullopt;
    }

    void set(const std::string& name, std::int64_t value) {
        if (const auto [entry, is_new] = values_.emplace(name, value); !is_new && entry->second != value) {
            entry->second.reset();
        }
    }

    std::map<std::string, std::optional<std::int64_t>> values_;
};

struct Constructor {
    std::vector<std::string> parameters;
    /// For each parameter, whether its type is a whole number.
    std::vector<bool> is_integer;
    /// Whether it has default values or takes any number of arguments.
    bool is_flexible = false;
};

/// Kotlin writes `val name: Type`, and Java `Type name`.
Constructor read_constructor(SourceTokens parameters) {
    Constructor constructor;
    for (const SourceTokens parameter : split_at_commas(parameters)) {
        std::string name;
        for (std::size_t i = 0; i < parameter.size() && parameter[i].text != "=";
             i += 1 + parameter[i].span) {
            const bool is_annotation = i > 0 && parameter[i - 1].text == "@";
            name = is_word(parameter[i]) ? parameter[i].text : name;
            if (has_at(parameter, i + 1, ":") && !is_annotation) {
                break;
            }
        }
        const std::string text = text_of(parameter);
        constructor.is_flexible = constructor.is_flexible || text.starts_with("vararg") ||
                                  text.find("...") != std::string::npos ||
                                  text.find('=') != std::string::npos;
        constructor.parameters.push_back(std::move(name));
        constructor.is_integer.push_back(std::ranges::any_of(parameter, [](const SourceToken& token) {
            return std::ranges::count(std::array<std::string, 4>{"int", "integer", "long", "short"},
                                      lower(token.text)) > 0;
        }));
    }
    return constructor;
}

/// The constructor that Lombok writes, which takes each instance field that has no value, in order.
Constructor constructor_of_fields(SourceTokens members) {
    Constructor constructor;
    for (std::size_t start = 0, i = 0; i < members.size(); i += 1 + members[i].span) {
        const SourceTokens member = members.subspan(start, i - start);
        if (members[i].text == ";" && std::ranges::none_of(member, [](const SourceToken& token) {
                return token.text == "static" || token.text == "=" || token.text == "abstract";
            })) {
            std::ranges::move(read_constructor(member).parameters,
                              std::back_inserter(constructor.parameters));
        }
        start = members[i].text == ";" || members[i].text == "{" ? i + 1 + members[i].span : start;
    }
    constructor.is_integer.resize(constructor.parameters.size());
    return constructor;
}

/// How well the constructor suits these arguments. 0 if it cannot take them.
int suitability(const Constructor& constructor, const std::vector<TableCell>& cells) {
    if (constructor.parameters.size() != cells.size()) {
        return constructor.is_flexible ? 1 : 0;
    }
    const bool types_agree =
        std::ranges::equal(cells, constructor.is_integer, [](const TableCell& cell, bool is_integer) {
            return cell.number
                       ? is_integer
                       : !is_integer || (cell.text != R"("")" && cell.text != "true" && cell.text != "false");
        });
    return types_agree ? 3 : 2;
}

class EnumReader {
public:
    EnumReader(std::string file, const IntegerConstants& constants)
        : file_(std::move(file)), constants_(constants) {}

    /// `tokens` begin at the enum's name.
    RawTable read(SourceTokens tokens) && {
        table_.enum_name = tokens.front().text;
        while (!tokens.empty() && tokens.front().text != "{") {
            if (tokens.front().text == "(" && constructors_.empty()) {
                constructors_.push_back(read_constructor(pop(tokens)));
            } else if (!skip_annotation(tokens)) {
                pop(tokens);
            }
        }
        if (!tokens.empty()) {
            SourceTokens body = pop(tokens);
            read_constants(body);
            read_constructors(body);
            if (constructors_.empty()) {
                constructors_.push_back(constructor_of_fields(body));
            }
        }
        for (TableRow& row : table_.rows) {
            name_cells(row);
        }
        return std::move(table_);
    }

private:
    static bool skip_annotation(SourceTokens& tokens) {
        if (!has_at(tokens, 0, "@") || tokens.size() < 2) {
            return false;
        }
        do {
            tokens = tokens.subspan(1);
            pop(tokens);
        } while (tokens.size() > 1 && (has_at(tokens, 0, ".") || has_at(tokens, 0, ":")));
        if (has_at(tokens, 0, "(")) {
            pop(tokens);
        }
        return true;
    }

    void read_constants(SourceTokens& body) {
        while (!body.empty() && body.front().text != ";") {
            if (body.front().text == ",") {
                pop(body);
            } else if (!skip_annotation(body)) {
                read_constant(body);
            }
        }
    }

    void read_constant(SourceTokens& body) {
        const SourceToken& name = body.front();
        if (!is_word(name)) {
            fail("{}:{}: expected a constant of {}, found {}", file_, name.line, table_.enum_name,
                 quote(name.text));
        }
        TableRow& row = table_.rows.emplace_back(TableRow{name.line, name.text});
        pop(body);
        for (const SourceTokens argument :
             split_at_commas(has_at(body, 0, "(") ? pop(body) : SourceTokens())) {
            row.cells.push_back(read_argument(argument));
        }
        if (has_at(body, 0, "{")) {
            pop(body);
        }
        if (!body.empty() && body.front().text != "," && body.front().text != ";") {
            fail("{}:{}: expected a comma after {}, found {}", file_, body.front().line, quote(name.text),
                 quote(body.front().text));
        }
    }

    TableCell read_argument(SourceTokens argument) const {
        const bool is_named = has_at(argument, 1, "=") && !has_at(argument, 2, "=");
        const SourceTokens value = argument.subspan(is_named ? 2 : 0);
        const std::optional<std::int64_t> literal = integer_literal(value);
        return {is_named ? argument.front().text : "", text_of(value),
                literal ? literal : constants_.find(value)};
    }

    void read_constructors(SourceTokens members) {
        while (!members.empty() && constructors_.size() < max_constructors) {
            const bool is_constructor =
                (has_at(members, 0, table_.enum_name) || has_at(members, 0, "constructor")) &&
                has_at(members, 1, "(");
            pop(members);
            if (is_constructor) {
                constructors_.push_back(read_constructor(pop(members)));
            }
        }
    }

    /// A cell stays unnamed where two overloads suit equally well and disagree.
    void name_cells(TableRow& row) const {
        int best = 1;
        for (const Constructor& constructor : constructors_) {
            best = std::max(best, suitability(constructor, row.cells));
        }
        std::vector<const Constructor*> suited;
        for (const Constructor& constructor : constructors_) {
            if (suitability(constructor, row.cells) == best) {
                suited.push_back(&constructor);
            }
        }
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            std::optional<std::string> name;
            for (const Constructor* constructor : suited) {
                if (i < constructor->parameters.size()) {
                    name = !name || name == constructor->parameters[i] ? constructor->parameters[i] : "";
                }
            }
            if (row.cells[i].column.empty()) {
                row.cells[i].column = name.value_or("");
            }
        }
    }

    std::string file_;
    const IntegerConstants& constants_;
    std::vector<Constructor> constructors_;
    RawTable table_;
};

}  // namespace

std::vector<RawTable> read_enum_tables(const std::filesystem::path& path, const TableOptions& options) {
    constexpr std::size_t max_enums = 100;
    const std::vector<SourceToken> tokens = read_source_tokens(path);
    IntegerConstants constants;
    constants.add(tokens);
    for (const std::string& file : options.constant_files) {
        constants.add(read_source_tokens(file));
    }
    std::vector<RawTable> tables;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::size_t name = i + (has_at(tokens, i + 1, "class") ? 2 : 1);
        if (tokens[i].text == "enum" && name < tokens.size() && is_word(tokens[name])) {
            if (tables.size() == max_enums) {
                fail("{}:{}: more enums than the limit of {}", path.string(), tokens[i].line, max_enums);
            }
            tables.push_back(EnumReader(path.string(), constants).read(SourceTokens(tokens).subspan(name)));
        }
    }
    std::erase_if(tables, [&](const RawTable& table) {
        return std::ranges::all_of(table.rows, [](const TableRow& row) { return row.cells.empty(); }) ||
               (options.enum_name && table.enum_name != options.enum_name);
    });
    if (tables.empty()) {
        fail("{}: no enum {}whose constants have arguments", path.string(),
             options.enum_name ? fmt::format("called {} ", quote(*options.enum_name)) : "");
    }
    return tables;
}

}  // namespace heel::decoder
