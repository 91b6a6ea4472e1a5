#pragma once

#include <map>
#include <string>
#include <vector>

namespace heel::http {

/// A request's path and query, with their percent-escapes undone.
struct Target {
    std::vector<std::string> segments;
    std::map<std::string, std::string> query;

    /// Throws BadInput for a broken escape, a repeated parameter, or text that is not UTF-8.
    static Target parse(std::string_view target);
};

}  // namespace heel::http
