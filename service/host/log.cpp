#include "service/host/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "support/utf8.hpp"

namespace heel::host::log {
namespace {

spdlog::logger make_logger() {
    spdlog::logger logger("heel", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    logger.set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v})", spdlog::pattern_time_type::utc);
    return logger;
}

void write(spdlog::level::level_enum level, std::string_view event, const json::object& fields) {
    static spdlog::logger logger = make_logger();
    json::object line{{"event", event}};
    for (const auto& [name, value] : fields) {
        line[name] = value.is_string() ? to_json(printable(value.get_string())) : value;
    }
    const std::string text = json_text(line);
    logger.log(level, text.substr(1, text.size() - 2));
}

}  // namespace

void info(std::string_view event, const json::object& fields) {
    write(spdlog::level::info, event, fields);
}

void warning(std::string_view event, const json::object& fields) {
    write(spdlog::level::warn, event, fields);
}

void error(std::string_view event, const json::object& fields) {
    write(spdlog::level::err, event, fields);
}

}  // namespace heel::host::log
