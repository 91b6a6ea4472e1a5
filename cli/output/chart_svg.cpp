#include <cmath>

#include <fmt/core.h>

#include "cli/output/chart.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

constexpr double left = 72;
constexpr double right = 720;
constexpr double top = 76;
constexpr double bottom = 376;

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        escaped += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
    }
    return escaped;
}

std::string label(double x, double y, std::string_view anchor, std::string_view text,
                  std::string_view style = "") {
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\"{}>{}</text>\n", x, y, anchor,
                       style, xml_text(text));
}

std::string line(double x1, double y1, double x2, double y2, std::string_view style) {
    return fmt::format("<line x1=\"{:.1f}\" y1=\"{:.1f}\" x2=\"{:.1f}\" y2=\"{:.1f}\" {}/>\n", x1, y1, x2, y2,
                       style);
}

std::string document(std::size_t height, std::string_view title, std::string_view subtitle,
                     std::string_view body) {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 {0}" width="760" height="{0}" role="img"
     font-family="system-ui, sans-serif" font-size="13" fill="#52606d">
<rect width="760" height="{0}" fill="#fff"/>
<title>{1}</title>
{2}{3}{4}</svg>
)",
        height, xml_text(title),
        label(left, 32, "start", title, R"( font-size="18" font-weight="600" fill="#1f2933")"),
        label(left, 54, "start", subtitle), body);
}

double x_of(double share) {
    return std::lerp(left, right, share);
}

double y_of(double share) {
    return std::lerp(bottom, top, share);
}

std::string short_count(double count) {
    for (const auto& [size, suffix] : {std::pair(1e12, "T"), std::pair(1e9, "B"), std::pair(1e6, "M")}) {
        if (count >= size) {
            return fmt::format("{:g}{}", count / size, suffix);
        }
    }
    return grouped(std::llround(count));
}

std::string axes(const Chart& chart) {
    constexpr int bands = 4;
    std::string svg;
    for (int band = 0; band <= bands; ++band) {
        const double share = static_cast<double>(band) / bands;
        svg += line(left, y_of(share), right, y_of(share),
                    band == 0 ? R"(stroke="#7b8794")" : R"(stroke="#e4e7eb")");
        svg += label(left - 10, y_of(share) + 4, "end", fmt::format("{:.3g}%", 100 * share * chart.top()));
    }
    const auto rolls = static_cast<double>(chart.rolls);
    const double step = std::max(1.0, round_step(rolls / 8));
    for (int tick = 0; tick * step <= rolls; ++tick) {
        const double x = x_of(tick * step / rolls);
        svg += line(x, bottom, x, bottom + 5, R"(stroke="#7b8794")") +
               label(x, bottom + 21, "middle", short_count(tick * step));
    }
    return svg + label(x_of(0.5), bottom + 46, "middle", plural(chart.unit));
}

std::string curve(const Chart& chart) {
    constexpr std::int64_t most_points = 324;
    const std::int64_t points = std::min(most_points, chart.rolls);
    std::string path;
    for (std::int64_t point = 0; point <= points; ++point) {
        const std::int64_t rolls = chart.rolls * point / points;
        const double share = static_cast<double>(rolls) / static_cast<double>(chart.rolls);
        path += fmt::format("{}{:.1f},{:.1f}", point == 0 ? 'M' : 'L', x_of(share),
                            y_of(chart.chance_at(share) / chart.top()));
    }
    return fmt::format(R"(<path d="{0}V{1}H{2}Z" fill="#2563eb" fill-opacity="0.08"/>
<path d="{0}" fill="none" stroke="#2563eb" stroke-width="2.5" stroke-linejoin="round"/>
)",
                       path, bottom, left);
}

std::string marker(const Chart& chart) {
    const double share = chart.position_share();
    const double x = x_of(share);
    const double y = y_of(chart.chance_at(share) / chart.top());
    // Under the curve is clear, as it only rises; but there is no room there if it is low or at the right
    // edge.
    const bool to_the_left = share > 0.6;
    const double label_y = y > bottom - 40 ? y - 14 : y + (to_the_left ? 44 : 24);
    return line(x, bottom, x, y, R"(stroke="#c2410c" stroke-dasharray="4 4")") +
           fmt::format(
               "<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"6\" fill=\"#c2410c\" stroke=\"#fff\" "
               "stroke-width=\"2\"/>\n",
               x, y) +
           label(x + (to_the_left ? -10 : 10), std::min(label_y, bottom - 8), to_the_left ? "end" : "start",
                 chart.position_label(), R"( fill="#c2410c" font-weight="600")");
}

}  // namespace

std::string svg_chart(const Chart& chart) {
    return document(
        440, chart.title,
        trim("Chance of at least one drop. Each roll is independent of the last. " + chart.remark),
        axes(chart) + curve(chart) + (chart.position ? marker(chart) : ""));
}

std::string svg_bars(std::string_view title, std::string_view subtitle, std::span<const Bar> bars) {
    constexpr std::size_t row_height = 22;
    constexpr double start = 220;
    constexpr double length = 380;
    std::string body;
    double y = top;
    for (const Bar& bar : bars) {
        const auto rectangle = [&](double share, std::string_view colour) {
            return fmt::format("<rect x=\"{}\" y=\"{}\" width=\"{:.1f}\" height=\"14\" fill=\"{}\"/>\n",
                               start, y, share * length, colour);
        };
        body += label(start - 10, y + 12, "end", bar.label) + rectangle(1, "#e4e7eb") +
                rectangle(bar.share, bar.stands_out ? "#c2410c" : "#2563eb") +
                label(start + length + 10, y + 12, "start", bar.note);
        y += row_height;
    }
    return document(static_cast<std::size_t>(y) + row_height, title, subtitle, body);
}

}  // namespace heel::cli
