#include "cli/rates/method_options.hpp"

#include "rates/table/experience.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::cli {

using namespace rates;

std::int64_t read_point(std::string_view what, const std::string& typed) {
    constexpr std::int64_t longest_path_xp = 10'000'000'000;
    constexpr std::int64_t looks_like_a_level = 200;
    const bool marked = lower(typed).ends_with("xp");
    const std::int64_t number =
        parse_amount(what, typed.substr(0, typed.size() - (marked ? 2 : 0)), 0, longest_path_xp);
    if (marked || number > looks_like_a_level) {
        return number * xp_scale;
    }
    if (number < min_level || number > max_level) {
        fail("{}: level {} is not a level: they run from {} to {}. For that much XP, write {}xp", what,
             number, min_level, max_level, number);
    }
    return xp_for_level(static_cast<int>(number)) * xp_scale;
}

Method read_method(const WorldRates& world, const std::string& subject, const std::string& typed,
                   const std::optional<std::string>& usual_xp) {
    const std::vector<std::string> at = split(typed, '@');
    const std::vector<std::string> named = split(at[0], '=');
    if (at.size() > 2 || named.size() > 2) {
        fail("--method is SOURCE[=XP][@FROM], such as teak=85@35, not {}", quote(typed));
    }
    const Rate& rate = choose_one_rate(world.table(), {subject, named[0]});
    if (rate.trigger != Trigger::yield) {
        fail("{} is not trained on; plan it with --rolls {}=COUNT", rate.source, rate.short_name());
    }
    const std::optional<std::string> xp = named.size() == 2 ? named[1] : usual_xp;
    if (!xp && !rate.xp) {
        fail("no source gives the XP of {}, and heel does not guess; pass --xp-per-action, or --method {}=XP",
             rate.source, rate.short_name());
    }
    return {&rate,
            xp ? parse_amount("the XP per action", *xp, 1, max_xp * xp_scale, xp_scale)
               : std::llround(*rate.xp * xp_scale),
            at.size() == 2 ? read_point("--method", at[1]) : 0};
}

}  // namespace heel::cli
