#include "service/http/access.hpp"

#include <algorithm>

#include <arpa/inet.h>
#include <openssl/crypto.h>

#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace heel::http {
namespace {

constexpr std::size_t shortest_token = 8;
constexpr std::size_t longest_token = 1024;

std::string_view header(const Request& request, std::string_view name) {
    const auto found = request.headers.find(name);
    return found != request.headers.end() ? std::string_view(found->second) : "";
}

/// A page whose own name has been made to resolve to 127.0.0.1 still sends that name.
bool names_loopback(std::string_view host_and_port) {
    const std::size_t colon = host_and_port.rfind(':');
    const bool has_port = colon != std::string_view::npos && parse_integer(host_and_port.substr(colon + 1));
    const std::string host = lower(has_port ? host_and_port.substr(0, colon) : host_and_port);
    in_addr address{};
    return host == "localhost" || host == "[::1]" ||
           (host.starts_with("127.") && ::inet_pton(AF_INET, host.c_str(), &address) == 1);
}

bool is_from_another_origin(const Request& request, bool is_public) {
    const std::string origin = lower(header(request, "origin"));
    const std::string host = lower(header(request, "host"));
    if (request.headers.contains("origin")) {
        return origin != "http://" + host && origin != "https://" + host;
    }
    // A browser's GET has no Origin. A link to the page from elsewhere is fine.
    const std::string_view site = header(request, "sec-fetch-site");
    return !is_public && (site == "cross-site" || site == "same-site");
}

}  // namespace

Access::Access(std::string_view token) : token_(sha256(token)) {
    if (token.size() < shortest_token || token.size() > longest_token ||
        !std::ranges::all_of(token, [](char c) { return c > ' ' && c <= '~'; })) {
        fail("a token is {} to {} ASCII characters with no spaces; `openssl rand -hex 32` makes one",
             shortest_token, longest_token);
    }
}

bool Access::bears_token(std::string_view authorization) const {
    constexpr std::string_view scheme = "bearer ";
    if (!equal_ignoring_case(authorization.substr(0, scheme.size()), scheme)) {
        return false;
    }
    const Digest given = sha256(trim(authorization.substr(scheme.size())));
    return CRYPTO_memcmp(given.data(), token_->data(), given.size()) == 0;
}

std::optional<Denial> Access::check(const Request& request, bool is_public) const {
    if (!token_ && request.headers.contains("host") && !names_loopback(header(request, "host"))) {
        return Denial{403, "forbidden", "with no token, the Host must be localhost or a loopback address"};
    }
    if (is_from_another_origin(request, is_public)) {
        return Denial{403, "forbidden", "heel does not answer pages of another origin"};
    }
    if (token_ && !is_public && !bears_token(header(request, "authorization"))) {
        return Denial{401, "unauthorized", "send the token as Authorization: Bearer TOKEN"};
    }
    // No page can send this type to another origin without asking first.
    const std::string_view type = header(request, "content-type");
    if (request.method == "POST" &&
        !equal_ignoring_case(trim(type.substr(0, type.find(';'))), "application/json")) {
        return Denial{415, "unsupported_media_type", "send Content-Type: application/json"};
    }
    return std::nullopt;
}

}  // namespace heel::http
