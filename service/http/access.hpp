#pragma once

#include <mutex>
#include <variant>

#include "service/http/server.hpp"
#include "service/http/tokens.hpp"

namespace heel::http {

bool names_loopback(std::string_view host_and_port);

struct Denial {
    int status;
    std::string_view code;
    std::string text;
};

struct Caller {
    /// Empty unless it bears a named token.
    std::string name;
    Scope scope = Scope::admin;
};

/// Who may ask. With no tokens, that is any program on this machine, but no web page other than heel's own.
/// For any thread.
class Access {
public:
    /// The one token that may do everything. An Error unless a header can carry it, and it is too long to
    /// guess.
    void set_token(std::string_view token);
    void set_tokens_file(std::filesystem::path path);
    /// Reads that file again, if there is one. After an Error, the old tokens stay.
    void reload();

    bool needs_token() const { return token_ || tokens_file_; }
    bool anyone_may_reload() const;

    /// A route that needs no scope tells nothing of the world, and is open to all.
    std::variant<Caller, Denial> admit(const Request& request, std::optional<Scope> needed) const;

private:
    std::optional<Caller> identify(std::string_view authorization) const;

    std::optional<NamedToken> token_;
    std::optional<std::filesystem::path> tokens_file_;
    mutable std::mutex mutex_;
    std::vector<NamedToken> named_;
};

}  // namespace heel::http
