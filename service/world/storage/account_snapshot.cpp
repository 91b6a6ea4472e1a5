#include "service/world/storage/account_snapshot.hpp"

#include "service/world/storage/documents.hpp"
#include "support/base64.hpp"
#include "support/from_json.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace heel::world {
namespace {

constexpr int snapshot_format = 2;

struct SnapshotContent {
    Seq seq = 0;
    json::value state;
};
BOOST_DESCRIBE_STRUCT(SnapshotContent, (), (seq, state))

/// The checksum uses no secret, because a snapshot has to outlive the database that would keep one.
std::string checksum_of(const WorldConfig& world, const AccountId& id, std::string_view content) {
    return fingerprint(
        fmt::format("{1}{0}{2}{0}{3}{0}{4}", '\0', world.realm, world.rules_name, id.text, content));
}

std::string text_of(int format, const WorldConfig& world, const StoredAccount& account) {
    const std::string content = to_base64(json_text(to_json(SnapshotContent{account.seq, account.state})));
    return fmt::format("{}.{}.{}", format, checksum_of(world, account.id, content), content);
}

}  // namespace

std::string write_snapshot(const WorldConfig& world, const StoredAccount& account) {
    return text_of(snapshot_format, world, account);
}

SavedAccount read_snapshot(const WorldConfig& world, const AccountId& id, std::string_view text) {
    if (text.size() > limits::snapshot_bytes) {
        fail("it is over the limit of {} bytes", grouped(limits::snapshot_bytes));
    }
    const std::vector<std::string> parts = split(trim(text), '.');
    const std::optional<std::int64_t> format = parts.size() > 1 ? parse_integer(parts[0]) : std::nullopt;
    if (format > snapshot_format) {
        fail("it is in format {}, and this heel reads format {}", *format, snapshot_format);
    }
    if (format < 1 || parts.size() != 3 || parts[1] != checksum_of(world, id, parts[2])) {
        fail("it is damaged, or belongs to another account or realm");
    }
    auto content = from_json<SnapshotContent>(parse_json(from_base64(parts[2])));
    return {{.id = id, .seq = content.seq, .state = std::move(content.state)}, format == snapshot_format};
}

std::string without_names(const WorldConfig& world, const AccountId& id, std::string_view text) {
    SavedAccount saved = read_snapshot(world, id, text);
    clear_names(saved.account.state);
    return text_of(saved.is_current ? snapshot_format : 1, world, saved.account);
}

}  // namespace heel::world
