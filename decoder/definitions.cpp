#include "decoder/definitions.hpp"

#include "decoder/opcode_table.hpp"
#include "support/utf8.hpp"

namespace heel::decoder {
namespace {

template <class Definition>
DialectChoice choose_dialect(const cache::Group& group, std::optional<int> build) {
    if (build) {
        return {Dialect::of_build(*build), fmt::format("build {} was given", *build), true};
    }
    return std::is_same_v<Definition, Npc> ? infer_dialect(group) : DialectChoice{};
}

template <class Definition>
constexpr bool can_have_internal_name = requires { Definition::names_group; };

/// They are an extra, so a player's cache that has not downloaded them is read without.
template <class Definition>
cache::Group read_internal_names(const cache::Cache& cache) {
    if constexpr (can_have_internal_name<Definition>) {
        if (cache.lists(names_archive, Definition::names_group) &&
            cache.holds(names_archive, Definition::names_group)) {
            return cache.group(names_archive, Definition::names_group);
        }
    }
    return {};
}

}  // namespace

template <class Definition>
Definitions<Definition>::Definitions(const cache::Cache& cache, std::optional<int> build)
    : place_(cache.place(config_archive, Definition::group)),
      group_(cache.group(config_archive, Definition::group)),
      names_(read_internal_names<Definition>(cache)),
      dialect_(choose_dialect<Definition>(group_, build)),
      opcodes_(&Definition::opcodes(dialect_.dialect)) {}

template <class Definition>
Definition Definitions<Definition>::decode(const cache::File& file) const {
    Definition definition;
    definition.id = file.id;
    if constexpr (can_have_internal_name<Definition>) {
        if (has_internal_names()) {
            definition.internal_name = printable(internal_name(file.id));
        }
    }
    try {
        opcodes_->decode(file.bytes, definition);
    } catch (const Error& error) {
        const bool may_be_misread = dialect_.given && std::is_same_v<Definition, Npc>;
        fail("{}: {} {}: {}{}", place_, Definition::noun, file.id, error.what(),
             may_be_misread ? fmt::format(" ({}; is that right?)", dialect_.reason) : "");
    }
    return definition;
}

template <class Definition>
std::optional<Definition> Definitions<Definition>::find(int id) const {
    const std::optional<ByteView> file = bytes(id);
    return file ? std::optional(decode({id, *file})) : std::nullopt;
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
    if constexpr (can_have_internal_name<Definition>) {
        if (has_internal_names()) {
            object["internal_name"] =
                definition.internal_name.empty() ? json::value() : to_json(definition.internal_name);
        }
    }
    for (auto& field : opcodes_->fields(definition)) {
        object.emplace(field.key(), std::move(field.value()));
    }
    return object;
}

template class Definitions<Enum>;
template class Definitions<Item>;
template class Definitions<Npc>;
template class Definitions<Param>;
template class Definitions<Struct>;

}  // namespace heel::decoder
