#include "service/http/access.hpp"

#include <algorithm>

#include <arpa/inet.h>
#include <openssl/crypto.h>

#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace heel::http {
namespace {

constexpr std::size_t shortest_token = 8;
constexpr std::size_t longest_token = 1024;

std::string_view header(const Request& request, std::string_view name) {
    const auto found = request.headers.find(name);
    return found != request.headers.end() ? std::string_view(found->second) : "";
}

bool is_from_another_origin(const Request& request) {
    // A proxy may have rewritten the Host. No page can send this header to another origin without asking
    // first.
    if (request.headers.contains("x-requested-with")) {
        return false;
    }
    const std::string origin = lower(header(request, "origin"));
    const std::string host = lower(header(request, "host"));
    if (request.headers.contains("origin")) {
        return origin != "http://" + host && origin != "https://" + host;
    }
    // A browser's GET has no Origin. A link to the page from elsewhere is fine.
    const std::string_view site = header(request, "sec-fetch-site");
    return site == "cross-site" || site == "same-site";
}

}  // namespace

bool names_loopback(std::string_view host_and_port) {
    const std::size_t colon = host_and_port.rfind(':');
    const bool has_port = colon != std::string_view::npos && parse_integer(host_and_port.substr(colon + 1));
    const std::string host = lower(has_port ? host_and_port.substr(0, colon) : host_and_port);
    in_addr address{};
    return host == "localhost" || host == "[::1]" ||
           (host.starts_with("127.") && ::inet_pton(AF_INET, host.c_str(), &address) == 1);
}

void Access::set_token(std::string_view token) {
    if (token.size() < shortest_token || token.size() > longest_token ||
        !std::ranges::all_of(token, [](char c) { return c > ' ' && c <= '~'; })) {
        fail("a token is {} to {} ASCII characters with no spaces; `openssl rand -hex 32` makes one",
             shortest_token, longest_token);
    }
    token_ = {.scope = Scope::admin, .sha256 = hex(sha256(token))};
}

void Access::set_tokens_file(std::filesystem::path path) {
    tokens_file_ = std::move(path);
    reload();
}

void Access::reload() {
    if (tokens_file_) {
        std::vector<NamedToken> fresh = read_tokens(YamlNode::load(*tokens_file_));
        const std::scoped_lock lock(mutex_);
        named_ = std::move(fresh);
    }
}

bool Access::anyone_may_reload() const {
    const std::scoped_lock lock(mutex_);
    return token_ || !tokens_file_ || std::ranges::count(named_, Scope::admin, &NamedToken::scope) > 0;
}

std::optional<Caller> Access::identify(std::string_view authorization) const {
    constexpr std::string_view scheme = "bearer ";
    if (!equal_ignoring_case(authorization.substr(0, scheme.size()), scheme)) {
        return std::nullopt;
    }
    const std::string given = hex(sha256(trim(authorization.substr(scheme.size()))));
    const auto matches = [&](const NamedToken& token) {
        return CRYPTO_memcmp(given.data(), token.sha256.data(), given.size()) == 0;
    };
    if (token_ && matches(*token_)) {
        return Caller();
    }
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find_if(named_, matches);
    return found != named_.end() ? std::optional(Caller{found->name, found->scope}) : std::nullopt;
}

std::variant<Caller, Denial> Access::admit(const Request& request, std::optional<Scope> needed) const {
    // A page whose own name has been made to resolve to 127.0.0.1 still sends that name.
    if (!needs_token() && request.headers.contains("host") && !names_loopback(header(request, "host"))) {
        return Denial{403, "forbidden", "with no token, the Host must be localhost or a loopback address"};
    }
    if (!needed) {
        return Caller{.scope = Scope::read};
    }
    if (is_from_another_origin(request)) {
        return Denial{403, "forbidden", "heel does not answer pages of another origin"};
    }
    const std::optional<Caller> caller =
        needs_token() ? identify(header(request, "authorization")) : Caller();
    if (!caller) {
        return Denial{401, "unauthorized", "send the token as Authorization: Bearer TOKEN"};
    }
    if (needed != Scope::read && caller->scope != needed && caller->scope != Scope::admin) {
        return Denial{403, "forbidden",
                      fmt::format("this needs a token with the scope {}, and this one has {}",
                                  scope_names.at(raw(*needed)), scope_names.at(raw(caller->scope)))};
    }
    // No page can send this type to another origin without asking first.
    const std::string_view type = header(request, "content-type");
    if (request.method == "POST" &&
        !equal_ignoring_case(trim(type.substr(0, type.find(';'))), "application/json")) {
        return Denial{415, "unsupported_media_type", "send Content-Type: application/json"};
    }
    return *caller;
}

}  // namespace heel::http
