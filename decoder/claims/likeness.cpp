#include "decoder/claims/likeness.hpp"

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

template <class Definition>
Look common_look(const Definition& definition) {
    Look look{.id = definition.id, .name = definition.name.value_or("")};
    look.words = telling_words(look.name);
    look.joined_words = join(look.words, "");
    std::ranges::sort(look.words);
    look.internal_name = match_key(definition.internal_name);
    look.recolours = sorted(definition.recolours);
    look.whole_recolour = definition.whole_recolour;
    look.retextures = sorted(definition.retextures);
    return look;
}

template <class T>
bool overlap(const std::vector<T>& a, const std::vector<T>& b) {
    return std::ranges::find_first_of(a, b) != a.end();
}

Likeness::Colours compare_colours(const Look& a, const Look& b) {
    using Colours = Likeness::Colours;
    if (a.retextures != b.retextures ||
        (a.whole_recolour && b.whole_recolour && a.whole_recolour != b.whole_recolour)) {
        return Colours::different;
    }
    if (a.recolours == b.recolours) {
        const bool is_plain =
            a.recolours.empty() && a.retextures.empty() && !(a.whole_recolour && b.whole_recolour);
        return is_plain ? Colours::both_plain : Colours::same;
    }
    const auto [fewer, more] = std::minmax(a.recolours, b.recolours,
                                           [](const auto& x, const auto& y) { return x.size() < y.size(); });
    return !fewer.empty() && std::ranges::includes(more, fewer) ? Colours::included : Colours::different;
}

/// The signals that count for a claim, each the higher the better.
std::array<int, 5> strengths(const Likeness& likeness) {
    return {likeness.internal_name ? 1 : 0, static_cast<int>(likeness.name), likeness.model ? 1 : 0,
            likeness.head_model ? 1 : 0, likeness.colours == Likeness::Colours::same ? 1 : 0};
}

}  // namespace

std::vector<std::string> telling_words(std::string_view name) {
    std::vector<std::string> result = words(name);
    std::erase_if(result,
                  [](const std::string& word) { return word == "pet" || word == "jr" || word == "null"; });
    return result;
}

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
        look.internal_name = match_key(npc.internal_name.substr(house_prefix.size()));
    }
    look.models = sorted(npc.models);
    look.head_models = sorted(npc.head_models);
    return look;
}

std::vector<std::string> Look::index_keys() const {
    std::vector<std::string> keys = words;
    if (words.size() > 1) {
        keys.push_back(joined_words);
    }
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
    if (!npc.words.empty() && (subject.words == npc.words || subject.joined_words == npc.joined_words)) {
        likeness.name = Name::same;
    } else if (overlap(subject.words, npc.words)) {
        likeness.name = Name::shares_a_word;
    }
    if (subject.is_item) {
        // An item has one model, which may be a part of the NPC's body or its chat head.
        likeness.model = overlap(subject.models, npc.models) || overlap(subject.models, npc.head_models);
    } else {
        likeness.model = !npc.models.empty() && subject.models == npc.models;
        likeness.head_model = !npc.head_models.empty() && subject.head_models == npc.head_models;
    }
    likeness.colours = compare_colours(subject, npc);
    likeness.one_is_recoloured_whole = subject.whole_recolour.has_value() != npc.whole_recolour.has_value();
    return likeness;
}

bool Likeness::suffices() const {
    return internal_name || name == Name::same || (model && colours_agree()) ||
           (name == Name::shares_a_word && colours == Colours::same);
}

bool Likeness::is_exact() const {
    return name == Name::same && model && colours_agree();
}

bool Likeness::beats(const Likeness& other) const {
    const auto ours = strengths(*this);
    const auto theirs = strengths(other);
    if (ours == theirs) {
        // Most things are not recoloured, so that says little. It only breaks a tie.
        return std::pair(colours, !one_is_recoloured_whole) >
               std::pair(other.colours, !other.one_is_recoloured_whole);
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
        lines.emplace_back(likeness.colours == Likeness::Colours::same       ? "same recolours"
                           : likeness.colours == Likeness::Colours::included ? "some of the same recolours"
                                                                             : "other recolours");
    }
    if (likeness.one_is_recoloured_whole) {
        lines.emplace_back("only one recoloured as a whole");
    }
    return lines;
}

}  // namespace heel::decoder
