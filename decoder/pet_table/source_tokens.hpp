#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace heel::decoder {

/// A token of Java or Kotlin, in only as much detail as reading an enum needs.
struct SourceToken {
    enum class Kind : std::uint8_t { word, number, literal, symbol };

    Kind kind = Kind::symbol;
    /// A string or character literal is reduced to its two quotes, so that its content is never taken for
    /// code.
    std::string text;
    std::size_t line = 0;
    /// For an opening bracket, how many tokens further on its closing bracket is. Otherwise 0.
    std::size_t span = 0;
};

using SourceTokens = std::span<const SourceToken>;

/// Leaves out comments. The file is Java if its extension says so, and otherwise Kotlin. An Error that names
/// the line if a comment, a literal or a bracket is not closed.
std::vector<SourceToken> read_source_tokens(const std::filesystem::path& path);

/// The value of an integer literal, with its sign, if the tokens are that and nothing else.
std::optional<std::int64_t> integer_literal(SourceTokens tokens);

}  // namespace heel::decoder
