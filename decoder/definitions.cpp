#include "decoder/definitions.hpp"

namespace heel::decoder {
namespace {

template <class Definition>
DialectChoice choose_dialect(const cache::Group& group, std::optional<int> build) {
    if (build) {
        return {Dialect::of_build(*build), fmt::format("build {} was given", *build)};
    }
    return std::is_same_v<Definition, Npc> ? infer_dialect(group) : DialectChoice{};
}

}  // namespace

template <class Definition>
Definitions<Definition>::Definitions(const cache::Cache& cache, std::optional<int> build)
    : place_(cache.place(config_archive, Definition::group)),
      group_(cache.group(config_archive, Definition::group)),
      dialect_(choose_dialect<Definition>(group_, build)),
      opcodes_(&Definition::opcodes(dialect_.dialect)) {}

template <class Definition>
Definition Definitions<Definition>::decode(const cache::File& file) const {
    Definition definition;
    definition.id = file.id;
    try {
        opcodes_->decode(file.bytes, definition);
    } catch (const Error& error) {
        fail("{}: {} {}: {}", place_, Definition::noun, file.id, error.what());
    }
    return definition;
}

template <class Definition>
std::optional<Definition> Definitions<Definition>::find(int id) const {
    const std::optional<ByteView> bytes = group_.find(id);
    return bytes ? std::optional(decode({id, *bytes})) : std::nullopt;
}

template <class Definition>
void Definitions<Definition>::check_all() const {
    for (const cache::File& file : files()) {
        decode(file);
    }
}

template <class Definition>
json::object Definitions<Definition>::fields(const Definition& definition) const {
    json::object object{{"id", definition.id}};
    for (auto& field : opcodes_->fields(definition)) {
        object.emplace(field.key(), std::move(field.value()));
    }
    return object;
}

template class Definitions<Enum>;
template class Definitions<Item>;
template class Definitions<Npc>;

}  // namespace heel::decoder
