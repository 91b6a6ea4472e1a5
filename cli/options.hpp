#pragma once

#include <set>

#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>

#include "cli/command.hpp"
#include "support/data_files.hpp"

/// The options that several commands share, each beside the code that reads it.
namespace heel::cli {

/// The first is the default.
Option format_option(const std::vector<std::string>& formats);

/// The kinds that --fail-on names. "any", which is the default, stands for `usual`, and "none" for none.
std::set<std::string> failing_kinds(const Arguments& arguments, const std::vector<std::string>& usual,
                                    const std::vector<std::string>& only_if_named);

template <class Enum>
std::vector<std::string> names_of() {
    std::vector<std::string> names;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
        [&](auto kind) { names.emplace_back(kind.name); });
    return names;
}

Option data_option();
DataFiles data_files(const Arguments& arguments);

Option world_option();

/// From --token-file, or else from $HEEL_TOKEN.
std::optional<std::string> given_token(const Arguments& arguments);

Option seed_option(std::string help);
std::optional<std::uint64_t> given_seed(const Arguments& arguments);

}  // namespace heel::cli
