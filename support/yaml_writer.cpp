#include "support/yaml_writer.hpp"

#include <algorithm>

#include <yaml-cpp/yaml.h>

#include "support/text.hpp"

namespace heel {
namespace {

/// Whether a YAML reader could take the unquoted text for a number, a date or a boolean.
bool reads_as_another_type(std::string_view text) {
    const std::string word = lower(text);
    const bool starts_with_letter = !word.empty() && word.front() >= 'a' && word.front() <= 'z';
    return !starts_with_letter || word == "true" || word == "false" || word == "yes" || word == "no" ||
           word == "on" || word == "off" || word == "null";
}

void emit(YAML::Emitter& out, const json::value& value) {
    if (const auto* object = value.if_object()) {
        out << (object->empty() ? YAML::Flow : YAML::Block) << YAML::BeginMap;
        for (const auto& member : *object) {
            out << YAML::Key << std::string(member.key()) << YAML::Value;
            emit(out, member.value());
        }
        out << YAML::EndMap;
    } else if (const auto* array = value.if_array()) {
        const bool numbers =
            std::ranges::all_of(*array, [](const json::value& item) { return item.is_number(); });
        out << (numbers ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
        for (const json::value& item : *array) {
            emit(out, item);
        }
        out << YAML::EndSeq;
    } else if (const auto* text = value.if_string()) {
        if (reads_as_another_type(*text)) {
            out << YAML::DoubleQuoted;
        }
        out << std::string(*text);
    } else if (value.is_null()) {
        out << YAML::LowerNull << YAML::Null;
    } else {
        out << json_text(value);
    }
}

}  // namespace

std::string yaml_text(const json::value& value) {
    YAML::Emitter out;
    emit(out, value);
    return std::string(out.c_str()) + '\n';
}

}  // namespace heel
