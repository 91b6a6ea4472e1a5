#pragma once

#include "db/connection.hpp"
#include "db/private/process.hpp"
#include "support/files.hpp"

/// Finding and running PostgreSQL's programs, among Debian's and those on the PATH.
namespace heel::db {

/// The folder that holds `initdb` and `postgres` of that major version. With no version, it is the newest of
/// Debian's, or else the first on the PATH. Throws an Error if there is none.
std::filesystem::path find_server(std::optional<int> major_version);
/// The folders whose pg_dump, pg_restore and psql suit the server: its own version first, and then newer
/// ones. Throws an Error if there is none.
std::vector<std::filesystem::path> find_tools(Connection& connection);
int major_version_of(const std::filesystem::path& program);

/// The address at which another process reaches the connection's server.
std::string address_for_tools(const std::string& url, const Connection& connection);

/// A client program, which has heel's environment and so its PGPASSWORD.
class Tool {
public:
    /// -1 stands for no input, or for output that is thrown away.
    Tool(const std::filesystem::path& program, std::vector<std::string> arguments, int input, int output);

    /// Waits for it. If it failed, throws an Error with what it said.
    void finish();

private:
    std::string name_;
    Descriptor errors_;
    Process process_;
};

std::string output_of(const std::filesystem::path& program, std::vector<std::string> arguments);

}  // namespace heel::db
