#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace heel {

/// Streams a text file's lines in constant memory. Takes LF, CRLF or CR, and UTF-8 or, after its BOM, UTF-16.
class LineReader {
public:
    LineReader(const std::filesystem::path& path, std::size_t max_line_bytes);

    /// The next line without its ending, valid until the next call.
    std::optional<std::string_view> next();
    /// Makes the next call return the last line again.
    void put_back() { put_back_ = true; }
    /// False if the file stops within the line last returned.
    bool line_is_ended() const { return line_is_ended_; }
    /// "FILE:LINE" of the line last returned.
    std::string place() const;
    std::string path() const { return file_.path(); }
    std::size_t line_number() const { return line_number_; }

private:
    enum class Encoding : std::uint8_t { undecided, utf8, utf16_little, utf16_big };

    bool refill();
    void decide_encoding();
    void convert_utf16();

    InputFile file_;
    std::size_t max_line_bytes_;
    Encoding encoding_ = Encoding::undecided;
    std::string undecoded_;
    std::string text_;
    std::size_t start_ = 0;
    std::size_t line_number_ = 0;
    std::string_view line_;
    bool line_is_ended_ = false;
    bool put_back_ = false;
    bool after_carriage_return_ = false;
};

/// A # comment, or the fence that Markdown puts round a file's text. It is no part of a table or a log.
bool is_aside(std::string_view line);
/// The same, a // comment, or a blank line.
bool is_json_aside(std::string_view line);

/// All of a file's lines, if together they are within the limit.
std::vector<std::string> read_lines(const std::filesystem::path& path, std::size_t max_bytes);

}  // namespace heel
