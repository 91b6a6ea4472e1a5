#include "decoder/likeness.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "support/text.hpp"

namespace heel::decoder {
namespace {

template <class T>
std::vector<T> sorted(std::vector<T> values) {
    std::ranges::sort(values);
    return values;
}

std::vector<std::string> telling_words(std::string_view name) {
    std::vector<std::string> result = sorted(words(name));
    std::erase_if(result,
                  [](const std::string& word) { return word == "pet" || word == "jr" || word == "null"; });
    return result;
}

template <class Definition>
Look common_look(const Definition& definition) {
    Look look{.id = definition.id, .name = definition.name.value_or("")};
    look.words = telling_words(look.name);
    look.internal_name = squash(definition.internal_name);
    look.recolours = sorted(definition.recolours);
    look.retextures = sorted(definition.retextures);
    return look;
}

template <class T>
bool overlap(const std::vector<T>& a, const std::vector<T>& b) {
    return std::ranges::find_first_of(a, b) != a.end();
}

/// The signals that count for a claim, each the higher the better.
std::array<int, 5> strengths(const Likeness& likeness) {
    return {likeness.internal_name ? 1 : 0, static_cast<int>(likeness.name), likeness.model ? 1 : 0,
            likeness.head_model ? 1 : 0, likeness.colours == Likeness::Colours::same ? 1 : 0};
}

}  // namespace

Look Look::of(const Item& item) {
    Look look = common_look(item);
    look.is_item = true;
    if (item.model) {
        look.models = {*item.model};
    }
    return look;
}

Look Look::of(const Npc& npc) {
    Look look = common_look(npc);
    if (constexpr std::string_view house_prefix = "poh_";
        !npc.follower && npc.internal_name.starts_with(house_prefix)) {
        look.internal_name = squash(npc.internal_name.substr(house_prefix.size()));
    }
    look.models = sorted(npc.models);
    look.head_models = sorted(npc.head_models);
    return look;
}

std::vector<std::string> Look::index_keys() const {
    std::vector<std::string> keys = words;
    if (!internal_name.empty()) {
        keys.push_back('_' + internal_name);
    }
    for (const auto* list : {&models, &head_models}) {
        for (const int model : *list) {
            keys.push_back(fmt::format("#{}", model));
        }
    }
    return keys;
}

Likeness Likeness::between(const Look& subject, const Look& npc) {
    Likeness likeness{.internal_name =
                          !npc.internal_name.empty() && subject.internal_name == npc.internal_name};
    if (overlap(subject.words, npc.words)) {
        likeness.name = subject.words == npc.words ? Name::same : Name::shares_a_word;
    }
    if (subject.is_item) {
        // An item has one model, which may be a part of the NPC's body or its chat head.
        likeness.model = overlap(subject.models, npc.models) || overlap(subject.models, npc.head_models);
    } else {
        likeness.model = !npc.models.empty() && subject.models == npc.models;
        likeness.head_model = !npc.head_models.empty() && subject.head_models == npc.head_models;
    }
    if (subject.recolours == npc.recolours && subject.retextures == npc.retextures) {
        likeness.colours =
            npc.recolours.empty() && npc.retextures.empty() ? Colours::both_plain : Colours::same;
    }
    return likeness;
}

bool Likeness::suffices() const {
    return internal_name || name == Name::same || (model && colours != Colours::different) ||
           (name == Name::shares_a_word && colours == Colours::same);
}

bool Likeness::beats(const Likeness& other) const {
    const auto ours = strengths(*this);
    const auto theirs = strengths(other);
    if (ours == theirs) {
        // Most things are not recoloured, so that says little. It only breaks a tie.
        return colours > other.colours;
    }
    return std::ranges::equal(ours, theirs, std::ranges::greater_equal());
}

bool names_are_related(std::string_view a, std::string_view b) {
    return overlap(telling_words(a), telling_words(b));
}

std::vector<std::string> describe(const Likeness& likeness, const Look& subject, const Look& npc) {
    std::vector<std::string> lines;
    if (likeness.name == Likeness::Name::same) {
        lines.emplace_back("same name");
    } else {
        lines.push_back(fmt::format("{} name ({})",
                                    likeness.name == Likeness::Name::unrelated ? "another" : "similar",
                                    npc.name.empty() ? "none" : npc.name));
    }
    if (likeness.internal_name) {
        lines.emplace_back("matching internal name");
    }
    if (likeness.model && subject.is_item) {
        lines.push_back(fmt::format("{}model {}", overlap(subject.models, npc.models) ? "" : "head ",
                                    subject.models.front()));
    } else {
        lines.emplace_back(likeness.model ? "same models" : "other models");
    }
    if (likeness.head_model) {
        lines.emplace_back("same head");
    }
    if (likeness.colours != Likeness::Colours::both_plain) {
        lines.emplace_back(likeness.colours == Likeness::Colours::same ? "same recolours"
                                                                       : "other recolours");
    }
    return lines;
}

}  // namespace heel::decoder
