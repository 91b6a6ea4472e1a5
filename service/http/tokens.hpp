#pragma once

#include <filesystem>
#include <span>

#include "support/yaml.hpp"

namespace heel::http {

/// Each may read. `staff` may also post staff actions, `game` ticks and requests, and `admin` anything.
enum class Scope : std::uint8_t { read, staff, game, admin };
BOOST_DESCRIBE_ENUM(Scope, read, staff, game, admin)
inline constexpr auto scope_names = enum_names<Scope>;

struct NamedToken {
    std::string name;
    Scope scope = Scope::read;
    /// The hash is in hexadecimal. A token is 256 random bits, so its hash needs no salt.
    std::string sha256;
};

/// An Error unless it is fit to stand in a log and in an account's history.
void check_token_name(std::string_view name);
/// A mistake is an Error that names the line.
std::vector<NamedToken> read_tokens(const YamlNode& document);
void write_tokens(const std::filesystem::path& path, std::span<const NamedToken> tokens);

}  // namespace heel::http
