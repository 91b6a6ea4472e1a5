#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Cutting, joining and comparing text.
namespace heel {

/// Text that was copied from a web page often has this space.
inline constexpr std::string_view no_break_space = "\u00A0";

/// Lowers ASCII letters only, whatever the locale.
std::string lower(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
std::string_view trim(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
/// Trimmed, and with ordinary spaces for no-break ones.
std::string tidy(std::string_view text);
std::string_view without_bom(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

/// "Vet'ion Jr." gives {"vetion", "jr"}.
std::vector<std::string> words(std::string_view text);
/// "Vet'ion Jr." gives "vetion-jr".
std::string slug(std::string_view text);
/// "Vet'ion Jr." gives "vetionjr": the form in which typed names are compared.
std::string match_key(std::string_view text);

}  // namespace heel
