#include "service/http/tokens.hpp"

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"
#include "support/yaml_writer.hpp"

namespace heel::http {
namespace {

constexpr int tokens_format = 1;

NamedToken read_token(const YamlNode& node) {
    constexpr std::size_t hash_digits = 64;
    node.allow_keys({"name", "scope", "sha256"});
    NamedToken token{node.at("name").label(), node.at("scope").enumerator<Scope>(),
                     lower(node.at("sha256").label())};
    within(node.at("name").place(), [&] { check_token_name(token.name); });
    if (token.sha256.size() != hash_digits ||
        token.sha256.find_first_not_of("0123456789abcdef") != std::string::npos) {
        node.at("sha256").reject(
            "must be the 64 hexadecimal digits of a token's hash, as `heel token add` writes them");
    }
    return token;
}

}  // namespace

void check_token_name(std::string_view name) {
    constexpr std::size_t longest_name = 64;
    if (name.empty() || name.size() > longest_name || printable(name) != name || tidy(name) != name) {
        fail("a token's name is 1 to {} bytes of printable text, with no spaces round it", longest_name);
    }
}

std::vector<NamedToken> read_tokens(const YamlNode& document) {
    document.allow_keys({"format", "tokens"});
    if (const YamlNode* format = document.find("format")) {
        format->integer(tokens_format, tokens_format);
    }
    std::vector<NamedToken> tokens;
    for (const YamlNode& node : document.items_of("tokens")) {
        NamedToken token = read_token(node);
        if (std::ranges::any_of(tokens, [&](const NamedToken& other) {
                return equal_ignoring_case(other.name, token.name) || other.sha256 == token.sha256;
            })) {
            node.reject("an earlier token has the same name or hash");
        }
        tokens.push_back(std::move(token));
    }
    return tokens;
}

void write_tokens(const std::filesystem::path& path, std::span<const NamedToken> tokens) {
    json::array list;
    for (const NamedToken& token : tokens) {
        list.push_back(
            {{"name", token.name}, {"scope", scope_names.at(raw(token.scope))}, {"sha256", token.sha256}});
    }
    write_atomically(path, "# Named tokens for `heel serve --tokens`. `heel token` rewrites this file.\n" +
                               yaml_text({{"format", tokens_format}, {"tokens", std::move(list)}}));
}

}  // namespace heel::http
