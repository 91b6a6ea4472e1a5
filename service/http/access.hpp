#pragma once

#include "service/http/server.hpp"
#include "support/sha256.hpp"

namespace heel::http {

struct Denial {
    int status;
    std::string_view code;
    std::string_view text;
};

/// Who may ask. With no token, that is any program on this machine, but no web page other than heel's own.
class Access {
public:
    Access() = default;
    /// An Error unless the token is one that a header can carry, and too long to guess.
    explicit Access(std::string_view token);

    bool has_token() const { return token_.has_value(); }
    /// A public route tells nothing of the world, and needs no token.
    std::optional<Denial> check(const Request& request, bool is_public) const;

private:
    bool bears_token(std::string_view authorization) const;

    /// Hashed, so that the comparison takes the same time whatever the length.
    std::optional<Digest> token_;
};

}  // namespace heel::http
