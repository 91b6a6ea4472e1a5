#pragma once

#include <string>
#include <vector>

/// Release 1.0.0 read some files that yaml-cpp alone refuses, and these functions keep them readable.
/// JSON that people edit goes through yaml-cpp too, because Boost.JSON does not say on which line a value is.
namespace heel {

bool is_json(const std::vector<std::string>& lines);
bool is_indented_by_tab(const std::string& line);

/// Removes what Markdown, a web page or a JSON writer has added. Every line keeps its number, for errors.
std::string as_plain_yaml(std::vector<std::string> lines);

}  // namespace heel
