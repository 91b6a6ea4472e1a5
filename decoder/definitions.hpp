#pragma once

#include "cache/cache.hpp"
#include "decoder/enum.hpp"
#include "decoder/item.hpp"
#include "decoder/npc.hpp"

namespace heel::decoder {

inline constexpr int config_archive = 2;

/// All of a cache's definitions of one kind. They are kept as bytes, a twentieth of their decoded size, and
/// decoded when asked for.
template <class Definition>
class Definitions {
public:
    /// For NPCs, the dialect is that of `build`, or else inferred.
    explicit Definitions(const cache::Cache& cache, std::optional<int> build = std::nullopt);

    const DialectChoice& dialect() const { return dialect_; }
    std::span<const cache::File> files() const { return group_.files(); }
    std::size_t size() const { return files().size(); }

    Definition decode(const cache::File& file) const;
    std::optional<Definition> find(int id) const;
    /// Decodes every file, so that no result comes from a cache that reads only in part.
    void check_all() const;
    /// The id and every field by name, as a dump shows them.
    json::object fields(const Definition& definition) const;

private:
    std::string place_;
    cache::Group group_;
    DialectChoice dialect_;
    const OpcodeTable<Definition>* opcodes_;
};

}  // namespace heel::decoder
