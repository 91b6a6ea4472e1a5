#include "cli/world/remote.hpp"

#include <boost/url/parse.hpp>
#include <curl/curl.h>

#include "cli/options.hpp"
#include "cli/world/own_token.hpp"
#include "service/http/access.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

constexpr std::string_view default_url = "http://127.0.0.1:7337";

std::size_t append_received(char* data, std::size_t /*one*/, std::size_t count, void* text) {
    return static_cast<std::string*>(text)->append(data, count).size() > max_document_bytes ? 0 : count;
}

std::string url_of(const Arguments& arguments) {
    return arguments.text("url").value_or(std::string(default_url));
}

bool is_on_loopback(const std::string& url) {
    const auto parsed = boost::urls::parse_uri(url);
    return parsed && http::names_loopback(std::string(parsed->encoded_host_and_port()));
}

}  // namespace

Option url_option() {
    return {"url", "URL", fmt::format("where the world is served (default: {})", default_url)};
}

std::vector<Option> Remote::with_options(std::vector<Option> options) {
    options.insert(
        options.end(),
        {url_option(),
         {"token-file", "FILE", "the file that has your token (default: $HEEL_TOKEN, or the world's own)"},
         {"data-dir", "DIR", "where the world keeps its own token (default: heel-data)"}});
    return options;
}

Remote Remote::signed_in(const Arguments& arguments) {
    std::optional<std::string> token = given_token(arguments);
    // A token that was only found must not go to another machine.
    if (!token && (arguments.has("data-dir") || is_on_loopback(url_of(arguments)))) {
        token = find_own_token(arguments);
    }
    return Remote(arguments, token.value_or(""));
}

std::string Remote::Reply::cause() const {
    const json::value* text = body.if_contains("text");
    return text != nullptr && text->is_string() ? std::string(text->get_string())
                                                : fmt::format("status {}", status);
}

Remote::Remote(const Arguments& arguments, std::string token)
    : url_(url_of(arguments)), token_(std::move(token)) {
    if (!lower(url_).starts_with("http://") && !lower(url_).starts_with("https://")) {
        fail_as<BadInput>("--url must start with http:// or https://, unlike {}", quote(url_));
    }
    if (arguments.has("token-file") && (token_.empty() || token_.find('\n') != std::string::npos)) {
        fail_as<BadInput>("{}: the file {}; a token is one line, as `heel token add` prints it",
                          *arguments.text("token-file"), token_.empty() ? "is empty" : "has several lines");
    }
    url_.erase(url_.find_last_not_of('/') + 1);
}

Remote::Reply Remote::call(std::string_view path, const json::object* body) const {
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(), curl_easy_cleanup);
    const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(
        curl_slist_append(nullptr, "Content-Type: application/json"), curl_slist_free_all);
    ensure(handle && headers, "libcurl starts");
    CURL* curl = handle.get();
    std::string received;
    curl_easy_setopt(curl, CURLOPT_URL, fmt::format("{}{}", url_, path).c_str());
    // A world is on the operator's own network, and a proxy for the outside could not reach it.
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, timeout.count());
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, append_received);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &received);
    if (!token_.empty()) {
        curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, token_.c_str());
    }
    if (body != nullptr) {
        curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
        curl_easy_setopt(curl, CURLOPT_COPYPOSTFIELDS, json_text(*body).c_str());
    }
    if (const CURLcode result = curl_easy_perform(curl); result != CURLE_OK) {
        fail("{}: {}{}", url_, curl_easy_strerror(result),
             result == CURLE_COULDNT_CONNECT ? "; is `heel serve` running there? --url takes another address"
                                             : "");
    }
    Reply reply;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
    if (received.starts_with('{')) {
        reply.body = within(url_, [&] { return parse_json(received); }).as_object();
    }
    return reply;
}

json::object Remote::require(std::string_view path, const json::object* body) const {
    Reply reply = call(path, body);
    if (reply.status == 401) {
        fail("{} {}", url_,
             token_.empty() ? "needs a token; give --data-dir or --token-file, or set HEEL_TOKEN"
                            : "does not know that token");
    }
    if (reply.status >= 300 || reply.body.empty()) {
        fail("{}: {}", url_, reply.status >= 300 ? reply.cause() : "what answers there is not heel");
    }
    return std::move(reply.body);
}

}  // namespace heel::cli
