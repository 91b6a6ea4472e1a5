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
    return std::make_shared<const Look>(Look{std::move(appearance), text.substr(1, text.size() - 2)});
}

}  // namespace heel::world
