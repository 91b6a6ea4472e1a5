#include "cli/rates/luck_text.hpp"

#include "cli/output/chart.hpp"
#include "cli/rates/rate_text.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

using rates::Luck;
using rates::PetLuck;

constexpr std::size_t hunts_shown = 10;

/// Never 0% or 100%, since neither is true of dice.
std::string percent_text(double percent) {
    return percent > 99.9 ? "over 99.9%" : percent < 0.001 ? "under 0.001%" : fmt::format("{:.3g}%", percent);
}

std::string held_text(const PetLuck& pet) {
    return !pet.held ? "unknown" : *pet.held ? "yes" : "no";
}

std::string pets_text(const Luck& luck) {
    Table table({"pet", "rolls", "expected", "chance so dry", "held", "chance of a drop by now"});
    for (const PetLuck& pet : luck.pets) {
        table.add({pet.name, grouped(pet.rolls), fmt::format("{:.3g}", pet.expected),
                   percent_text(100 * pet.dry), held_text(pet), terminal_bar(1 - pet.dry)});
    }
    return luck.pets.empty() ? "The files count no rolls for any pet.\n" : table.render();
}

std::string account_text(const Luck& luck) {
    if (luck.pets.empty()) {
        return "";
    }
    if (!luck.percentile) {
        return fmt::format(
            "\nThese rolls give {:.2f} different pets on average. Say which you hold with --held to see how "
            "you compare.\n",
            luck.expected);
    }
    return fmt::format(
        "\nYou hold {} of {}{}, against {:.2f} expected.\nOf players with the same rolls, {} hold no more "
        "than you{}.\n",
        *luck.held, counted(luck.compared, "pet"),
        luck.compared < luck.pets.size() ? " that the files are sure of" : "", luck.expected,
        percent_text(*luck.percentile),
        *luck.held > 0 ? fmt::format(", and {} hold fewer", percent_text(luck.percent_with_fewer.value()))
                       : "");
}

std::string hunts_text(const Luck& luck) {
    Table table({"pet", "from", "an hour", "time to an even chance"});
    for (const rates::Hunt& hunt : std::span(luck.next).first(std::min(hunts_shown, luck.next.size()))) {
        table.add({hunt.name, hunt.activity,
                   rates::rounded(hunt.per_hour) + (hunt.is_own_pace ? " (yours)" : ""),
                   hours_text(hunt.hours_to_half)});
    }
    const std::string more =
        luck.next.size() > hunts_shown ? fmt::format("--format csv lists all {}.\n", luck.next.size()) : "";
    return luck.next.empty() ? ""
                             : fmt::format("\nWhat to hunt next. Being dry brings a pet no nearer.\n{}{}",
                                           table.render(), more);
}

/// What only a hunt that is not shown rests on is left out with it.
std::vector<rates::Assumed> assumptions_shown(const Luck& luck) {
    std::vector<rates::Assumed> shown = luck.assumed;
    std::erase_if(shown, [&](const rates::Assumed& assumed) {
        const auto hunt = std::ranges::find(luck.next, assumed.name, &rates::Hunt::activity);
        return hunt != luck.next.end() && std::ranges::count(luck.counted, assumed.name) == 0 &&
               hunt - luck.next.begin() >= std::ptrdiff_t{hunts_shown};
    });
    return shown;
}

std::string skipped_text(const Luck& luck) {
    std::map<std::string, std::vector<std::string>> by_cause;
    for (const rates::Skipped& skipped : luck.skipped) {
        by_cause[skipped.why].push_back(skipped.name);
    }
    std::string text;
    for (const auto& [why, names] : by_cause) {
        text += printable(fmt::format("  {}: {}", join(names, ", "), why)) + '\n';
    }
    return text.empty() ? "" : "\nNot counted\n" + text;
}

}  // namespace

std::string luck_text(const Luck& luck) {
    return pets_text(luck) + account_text(luck) + hunts_text(luck) + assumed_text(assumptions_shown(luck)) +
           skipped_text(luck);
}

std::string luck_csv(const Luck& luck, const rates::WorldRates& world) {
    Table table({"pet", "name", "rolls", "expected", "dry", "held", "hunt_at", "hours_to_half"});
    for (const PetLuck& pet : luck.pets) {
        const auto hunt = std::ranges::find(luck.next, pet.pet, &rates::Hunt::pet);
        const bool is_hunted = hunt != luck.next.end();
        table.add({pet.pet, pet.name, std::to_string(pet.rolls), json_text(pet.expected), json_text(pet.dry),
                   pet.held ? held_text(pet) : "", is_hunted ? hunt->source : "",
                   is_hunted ? json_text(hunt->hours_to_half) : ""});
    }
    for (const rates::Hunt& hunt : luck.next) {
        if (std::ranges::count(luck.pets, hunt.pet, &PetLuck::pet) == 0) {
            table.add({hunt.pet, hunt.name, "", "", "", "", hunt.source, json_text(hunt.hours_to_half)});
        }
    }
    return render_with_era(std::move(table), "csv", world);
}

std::string luck_svg(const Luck& luck, const rates::WorldRates& world) {
    std::vector<Bar> bars;
    for (const PetLuck& pet : luck.pets) {
        const std::string_view state = !pet.held ? "" : *pet.held ? ", held" : ", not held";
        bars.push_back({pet.name, 1 - pet.dry, fmt::format("{}{}", percent_text(100 * (1 - pet.dry)), state),
                        pet.held == false});
    }
    return svg_bars("The chance of a drop by now",
                    "From the player's own counts, with what heel had to assume. " + era_sentence(world),
                    bars);
}

}  // namespace heel::cli
