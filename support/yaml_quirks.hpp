#pragma once

#include <string>
#include <vector>

/// The gap between YAML or JSON as people save it, and what yaml-cpp reads.
namespace heel {

bool is_json(const std::vector<std::string>& lines);
bool is_indented_by_tab(const std::string& line);

/// Line for line, without what Markdown, a web page or a JSON writer has put there.
std::string as_plain_yaml(std::vector<std::string> lines);

}  // namespace heel
