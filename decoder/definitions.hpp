#pragma once

#include "cache/cache.hpp"
#include "decoder/enum.hpp"
#include "decoder/item.hpp"
#include "decoder/npc.hpp"
#include "decoder/param.hpp"

namespace heel::decoder {

inline constexpr int config_archive = 2;
inline constexpr int names_archive = 24;

template <class Definition>
std::optional<std::string> name_of(const Definition& definition) {
    if constexpr (requires { definition.name; }) {
        return definition.name;
    }
    return std::nullopt;
}

/// All of a cache's definitions of one kind. They are kept as bytes, which are far smaller, and
/// decoded when asked for.
template <class Definition>
class Definitions {
public:
    /// For NPCs, the dialect is that of `build`, or else inferred.
    explicit Definitions(const cache::Cache& cache, std::optional<int> build = std::nullopt);

    const DialectChoice& dialect() const { return dialect_; }
    std::span<const cache::File> files() const { return group_.files(); }
    std::size_t size() const { return files().size(); }

    std::optional<ByteView> bytes(int id) const { return group_.find(id); }
    bool has_internal_names() const { return !names_.files().empty(); }
    /// Empty if it has none.
    std::string_view internal_name(int id) const {
        return cache::as_text(names_.find(id).value_or(ByteView()));
    }

    Definition decode(const cache::File& file) const;
    std::optional<Definition> find(int id) const;
    /// Decodes every file, so that no result comes from a cache that reads only in part.
    void check_all() const;
    /// The id and every field by name, as a dump shows them.
    json::object fields(const Definition& definition) const;

private:
    std::string place_;
    cache::Group group_;
    cache::Group names_;
    DialectChoice dialect_;
    const OpcodeTable<Definition>* opcodes_;
};

}  // namespace heel::decoder
