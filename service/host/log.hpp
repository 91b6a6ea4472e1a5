#pragma once

#include "support/json.hpp"

/// One JSON object a line on stderr: `time`, `level`, `event` and the fields given.
namespace heel::host::log {

void info(std::string_view event, const json::object& fields = {});
void warning(std::string_view event, const json::object& fields = {});
void error(std::string_view event, const json::object& fields = {});

}  // namespace heel::host::log
