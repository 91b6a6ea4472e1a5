#include "decoder/revision.hpp"

#include <fmt/core.h>

#include "decoder/claims_file.hpp"
#include "decoder/derive.hpp"

namespace heel::decoder {

Revision Revision::read(const std::filesystem::path& path, std::optional<int> build, const Claims& earlier) {
    Revision revision;
    if (!cache::may_be_cache(path)) {
        revision.claims = read_claims(YamlNode::load(path));
        return revision;
    }
    revision.cache = std::make_unique<cache::Cache>(path);
    revision.catalogue = Catalogue::read(*revision.cache, build);
    const Derivation derivation(*revision.catalogue, earlier.pins, earlier);
    revision.claims = derivation.claims();
    for (const std::string& warning : derivation.warnings()) {
        revision.warnings.push_back(fmt::format("{}: {}", path.string(), warning));
    }
    return revision;
}

std::optional<std::string> Revision::npc_name(NpcId npc) const {
    if (catalogue) {
        const std::optional<Npc> found = catalogue->npcs.find(raw(npc));
        return found ? std::optional(found->name.value_or("")) : std::nullopt;
    }
    if (const PetForm linked = claims.find(npc)) {
        return linked.form->name;
    }
    const auto other = std::ranges::find(claims.other_followers, npc, &OtherFollower::npc);
    return other != claims.other_followers.end() ? std::optional(other->name.value_or("")) : std::nullopt;
}

}  // namespace heel::decoder
