#include "support/line_reader.hpp"

#include <algorithm>

#include <boost/locale/encoding_utf.hpp>

#include "support/error.hpp"
#include "support/text.hpp"

namespace heel {

LineReader::LineReader(const std::filesystem::path& path, std::size_t max_line_bytes)
    : file_(path), max_line_bytes_(max_line_bytes) {}

std::string LineReader::place() const {
    return fmt::format("{}:{}", file_.path().string(), line_number_);
}

std::optional<std::string_view> LineReader::next() {
    if (std::exchange(put_back_, false)) {
        return line_;
    }
    if (start_ == text_.size() && !refill()) {
        return std::nullopt;
    }
    if (std::exchange(after_carriage_return_, false) && text_[start_] == '\n') {
        ++start_;
        return next();
    }
    ++line_number_;
    std::size_t length = 0;
    do {
        const std::string_view rest = std::string_view(text_).substr(start_ + length);
        length += std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }) - rest.begin();
        if (length > max_line_bytes_) {
            fail("{}: the line is longer than the limit of {} MiB", place(), max_line_bytes_ >> 20);
        }
    } while (start_ + length == text_.size() && refill());

    const std::string_view line = std::string_view(text_).substr(start_, length);
    start_ += length;
    line_is_ended_ = start_ < text_.size();
    if (line_is_ended_) {
        after_carriage_return_ = text_[start_++] == '\r';
    }
    // Files joined with cat have a BOM at the start of each part.
    return line_ = without_bom(line);
}

bool LineReader::refill() {
    constexpr std::size_t chunk = std::size_t{1} << 16;
    text_.erase(0, std::exchange(start_, 0));
    const std::size_t had = text_.size();
    while (text_.size() == had) {
        const std::size_t kept = undecoded_.size();
        undecoded_.resize(kept + chunk);
        undecoded_.resize(kept + file_.read(std::span(undecoded_).subspan(kept)));
        if (undecoded_.size() == kept) {
            if (kept > 0) {
                fail("{}: the file ends in the middle of a UTF-16 character", place());
            }
            return false;
        }
        decide_encoding();
        if (encoding_ == Encoding::utf8) {
            text_ += undecoded_;
            undecoded_.clear();
        } else {
            convert_utf16();
        }
    }
    return true;
}

void LineReader::decide_encoding() {
    if (encoding_ == Encoding::undecided) {
        encoding_ = undecoded_.starts_with("\xFF\xFE")   ? Encoding::utf16_little
                    : undecoded_.starts_with("\xFE\xFF") ? Encoding::utf16_big
                                                         : Encoding::utf8;
    }
}

void LineReader::convert_utf16() {
    const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
    std::u16string units;
    for (std::size_t i = 0; i + 1 < undecoded_.size(); i += 2) {
        units += static_cast<char16_t>(static_cast<unsigned char>(undecoded_[i + high]) << 8 |
                                       static_cast<unsigned char>(undecoded_[i + 1 - high]));
    }
    const bool half_a_pair = !units.empty() && (units.back() & 0xFC00) == 0xD800;
    if (half_a_pair) {
        units.pop_back();
    }
    undecoded_.erase(0, 2 * units.size());
    text_ += boost::locale::conv::utf_to_utf<char>(units);
}

bool is_json_aside(std::string_view line) {
    const std::string_view text = trim(line);
    return text.empty() || text.starts_with("//") || is_aside(line);
}

bool is_aside(std::string_view line) {
    return line.starts_with("# ") ||
           (line.starts_with("```") && line.find_first_of(",;\t|") == std::string_view::npos);
}

std::vector<std::string> read_lines(const std::filesystem::path& path, std::size_t max_bytes) {
    LineReader reader(path, max_bytes);
    std::vector<std::string> lines;
    std::size_t bytes = 0;
    while (const std::optional<std::string_view> line = reader.next()) {
        bytes += line->size() + 1;
        if (bytes > max_bytes) {
            fail("{}: larger than the limit of {} MiB", path.string(), max_bytes >> 20);
        }
        lines.emplace_back(*line);
    }
    return lines;
}

}  // namespace heel
