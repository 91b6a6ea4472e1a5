#pragma once

#include "decoder/pet_table/table.hpp"
#include "support/yaml.hpp"

namespace heel::decoder {

/// A value of a JSON, YAML or TOML document, so that a table is found in the same way in each.
struct DocumentValue {
    enum class Kind : std::uint8_t { scalar, list, map };

    Kind kind = Kind::scalar;
    std::size_t line = 0;
    /// Empty for an entry of a list.
    std::string key;
    std::string text;
    std::vector<DocumentValue> children;
};

DocumentValue document_of(const YamlNode& node);
/// An Error that names the line if it is not TOML.
DocumentValue read_toml(const std::filesystem::path& path);

/// The rows are a list or a map, perhaps under a key such as `pets`. A row's own key is its column "key".
RawTable document_table(const DocumentValue& document);

}  // namespace heel::decoder
