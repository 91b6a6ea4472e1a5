#include "decoder/pet_table/source_tokens.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/line_reader.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace heel::decoder {
namespace {

using TokenKind = SourceToken::Kind;

constexpr int max_template_depth = 32;

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_word_character(char c) {
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' ||
           static_cast<unsigned char>(c) >= 0x80;
}

class Lexer {
public:
    Lexer(std::string_view text, std::string file, bool is_kotlin)
        : rest_(text), file_(std::move(file)), is_kotlin_(is_kotlin) {}

    std::vector<SourceToken> run() && {
        std::vector<SourceToken> tokens;
        std::vector<std::size_t> open;
        while (std::optional<SourceToken> token = next()) {
            if (const std::size_t closing = std::string_view(")]}").find(token->text);
                closing != std::string_view::npos) {
                if (open.empty() || tokens[open.back()].text.front() != "([{"[closing]) {
                    fail("{}:{}: this {} closes nothing", file_, token->line, token->text);
                }
                tokens[open.back()].span = tokens.size() - open.back();
                open.pop_back();
            } else if (token->text == "(" || token->text == "[" || token->text == "{") {
                open.push_back(tokens.size());
            }
            tokens.push_back(std::move(*token));
        }
        if (!open.empty()) {
            fail_unclosed(tokens[open.back()].text, tokens[open.back()].line);
        }
        return tokens;
    }

private:
    [[noreturn]] void fail_unclosed(std::string_view what, std::size_t line) const {
        fail("{}:{}: the {} that opens here is not closed", file_, line, what);
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        line_ += std::ranges::count(taken, '\n');
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool take_if(std::string_view start) { return rest_.starts_with(start) && !take(start.size()).empty(); }

    std::optional<SourceToken> next() {
        skip_blanks_and_comments();
        if (rest_.empty()) {
            return std::nullopt;
        }
        const std::size_t line = line_;
        for (const std::string_view quote : {R"(""")", "\"", "'"}) {
            if (take_if(quote)) {
                skip_literal(quote);
                return SourceToken{TokenKind::literal, R"("")", line};
            }
        }
        if (is_kotlin_ && take_if("`")) {
            const std::string name = fmt::format("`{}`", take(rest_.find_first_of("`\n")));
            take(1);
            return SourceToken{TokenKind::word, name, line};
        }
        if (!is_word_character(rest_.front())) {
            return SourceToken{TokenKind::symbol, std::string(take(1)), line};
        }
        const TokenKind kind = is_digit(rest_.front()) ? TokenKind::number : TokenKind::word;
        std::size_t length = 1;
        while (length < rest_.size() && is_word_character(rest_[length]) &&
               !rest_.substr(length).starts_with(no_break_space)) {
            ++length;
        }
        return SourceToken{kind, std::string(take(length)), line};
    }

    void skip_blanks_and_comments() {
        while (!rest_.empty()) {
            if (take_if("//")) {
                take(rest_.find('\n'));
            } else if (take_if("/*")) {
                skip_block_comment();
            } else if (static_cast<unsigned char>(rest_.front()) <= ' ') {
                take(1);
            } else if (!take_if(no_break_space)) {
                return;
            }
        }
    }

    /// Kotlin's comments nest, and Java's do not.
    void skip_block_comment() {
        const std::size_t line = line_;
        for (int depth = 1; depth > 0;) {
            if (take_if("*/")) {
                --depth;
            } else if (is_kotlin_ && take_if("/*")) {
                ++depth;
            } else if (take(1).empty()) {
                fail_unclosed("comment", line);
            }
        }
    }

    void skip_literal(std::string_view quote) {
        const std::size_t line = line_;
        const bool is_block = quote.size() > 1;
        while (!take_if(quote)) {
            if (rest_.empty() || (rest_.front() == '\n' && !is_block)) {
                fail_unclosed("quote", line);
            }
            if (is_kotlin_ && take_if("${")) {
                skip_template();
            } else {
                take(rest_.front() == '\\' && !(is_kotlin_ && is_block) ? 2 : 1);
            }
        }
        // A Kotlin block may end in a quote of its own.
        while (is_block && take_if("\"")) {
        }
    }

    /// The code in a Kotlin string's ${...} may hold strings of its own.
    void skip_template() {
        const std::size_t line = line_;
        if (++template_depth_ > max_template_depth) {
            fail("{}:{}: strings are nested more than {} deep", file_, line, max_template_depth);
        }
        for (int depth = 1; depth > 0;) {
            const std::optional<SourceToken> token = next();
            if (!token) {
                fail_unclosed("${", line);
            }
            depth += token->text == "{" ? 1 : token->text == "}" ? -1 : 0;
        }
        --template_depth_;
    }

    std::string_view rest_;
    std::string file_;
    bool is_kotlin_;
    std::size_t line_ = 1;
    int template_depth_ = 0;
};

}  // namespace

std::vector<SourceToken> read_source_tokens(const std::filesystem::path& path) {
    const std::string text = join(read_lines(path, max_document_bytes), "\n");
    return Lexer(text, path.string(), lower(path.extension().string()) != ".java").run();
}

std::optional<std::int64_t> integer_literal(SourceTokens tokens) {
    const bool has_sign = tokens.size() == 2 && (tokens.front().text == "-" || tokens.front().text == "+");
    if (tokens.size() != (has_sign ? 2 : 1) || tokens.back().kind != TokenKind::number) {
        return std::nullopt;
    }
    std::string digits = lower(replace_all(tokens.back().text, "_", ""));
    if (digits.ends_with('l')) {
        digits.pop_back();
    }
    const int base = digits.starts_with("0x")   ? 16
                     : digits.starts_with("0b") ? 2
                     : digits.starts_with('0')  ? 8
                                                : 10;
    const std::optional<std::int64_t> value =
        parse_integer(digits.substr(base == 16 || base == 2 ? 2 : 0), base);
    return value && tokens.front().text == "-" ? -*value : value;
}

}  // namespace heel::decoder
