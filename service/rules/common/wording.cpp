#include "service/rules/common/wording.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::rules {

Wording::Wording(const YamlNode& node, const std::vector<std::string>& blanks) {
    std::string_view rest = node.text();
    for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const std::size_t close = rest.find('}', open);
        const std::string_view name = rest.substr(open + 1, close - open - 1);
        const auto blank = std::ranges::find(blanks, name);
        if (close == std::string_view::npos || blank == blanks.end()) {
            node.reject(fmt::format("{} is not a blank of this line, which has {}", quote(name),
                                    blanks.empty() ? "none" : join(blanks, ", ")));
        }
        parts_.emplace_back(rest.substr(0, open), blank - blanks.begin());
        rest.remove_prefix(close + 1);
    }
    parts_.emplace_back(rest, std::nullopt);
}

std::string Wording::operator()(std::initializer_list<std::string_view> values) const {
    std::string text;
    for (const auto& [piece, blank] : parts_) {
        ensure(blank < values.size(), "every blank is given a value");
        text.append(piece).append(blank ? values.begin()[*blank] : "");
    }
    return text;
}

}  // namespace heel::rules
