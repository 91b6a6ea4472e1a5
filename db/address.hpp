#pragma once

#include <string>

namespace heel::db {

/// One of the hosts that an address lists.
struct Server {
    std::string host;
    std::string port;
};

/// Where a database is: a URL or a libpq connection string, which may hold a password.
class Address {
public:
    /// An Error, which repeats none of the text, if libpq cannot read it. If it lists `first`, that host is
    /// tried first.
    explicit Address(const std::string& typed, const Server& first = {});

    /// The address with heel's defaults for what was not given.
    const std::string& connection_string() const { return connection_string_; }
    /// A password with a bare @ or / in it is taken in part for the host or the database, which libpq's
    /// errors then name.
    bool errors_may_show_password() const { return ambiguous_; }

private:
    std::string connection_string_;
    bool ambiguous_ = false;
};

}  // namespace heel::db
