#include "service/world/appearance.hpp"

namespace heel::world {

std::shared_ptr<const Look> Look::of(Appearance appearance) {
    json::object fields{{"pet", appearance.pet}};
    if (appearance.item) {
        fields["item"] = to_json(*appearance.item);
    }
    if (appearance.npc) {
        fields["npc"] = to_json(*appearance.npc);
    }
    fields.insert(appearance.details.begin(), appearance.details.end());
    const std::string text = json_text(json::value(std::move(fields)));
    // Followers that look alike share one, which a tick then finds in the processor's cache.
    thread_local std::array<std::weak_ptr<const Look>, 256> recent;
    std::weak_ptr<const Look>& slot = recent.at(std::hash<std::string>()(text) % recent.size());
    std::shared_ptr<const Look> look = slot.lock();
    if (!look || look->appearance != appearance) {
        slot = look =
            std::make_shared<const Look>(Look{std::move(appearance), text.substr(1, text.size() - 2)});
    }
    return look;
}

}  // namespace heel::world
