#pragma once

#include <map>
#include <string>
#include <vector>

namespace heel::http {

/// A request's path and query, with their percent-escapes undone.
struct Target {
    std::vector<std::string> segments;
    std::map<std::string, std::string> query;

    /// An Error on a broken escape, or on text that is not UTF-8.
    static Target parse(std::string_view target);
};

}  // namespace heel::http
