#pragma once

#include "cli/command.hpp"
#include "rates/odds.hpp"

namespace heel::cli {

/// The chance of at least one drop, against the rolls made.
struct Chart {
    std::string title;
    /// What one roll is called.
    std::string unit;
    const rates::Curve& curve;
    /// Where the horizontal axis ends.
    std::int64_t rolls = 1;
    /// Where the user stands.
    std::optional<std::int64_t> position;

    /// The chance at that share of the way along.
    double chance_at(double share) const;
    /// Where the vertical axis ends: 1, or for a curve that stays low, a round number just above it.
    double top() const;
    double position_share() const {
        return static_cast<double>(position.value()) / static_cast<double>(rolls);
    }
    /// "you: 3,000 (63.2182%)".
    std::string position_label() const;
};

/// The least of 1, 2 and 5 times a power of ten that is at least `value`.
double round_step(double value);

std::string terminal_chart(const Chart& chart);
std::string svg_chart(const Chart& chart);

/// `options`, and --chance and --plot.
std::vector<Option> with_chart_options(std::vector<Option> options);
void plot_if_asked(const Arguments& arguments, const Chart& chart);
/// What `odds` and `plan` both say: the odds at the user's position, the counts for the targets, and the
/// curve.
std::string curve_text(const Chart& chart, const std::vector<rates::Chance>& targets,
                       std::vector<std::vector<std::string>> more_rows = {});

}  // namespace heel::cli
