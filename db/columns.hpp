#pragma once

#include "db/connection.hpp"
#include "service/world/store.hpp"

/// The columns that accounts, objects and timers have alike, as array parameters.
namespace heel::db {

/// A document that PostgreSQL holds may be nested too deeply for heel. It is given as a text, which no rule
/// set reads, so that it fails alone and not with the rows beside it.
inline json::value stored_document(const std::string& text) {
    try {
        return parse_json(text);
    } catch (const Error& error) {
        return error.what();
    }
}

/// A missing number is sent as 0.
template <class Rows>
Parameter follower_ids(const Rows& rows) {
    return column(rows, [](const auto& row) { return raw(row.follower.value_or(world::FollowerId{})); });
}

template <class Rows>
Parameter states(const Rows& rows) {
    return column(rows, [](const auto& row) { return json_text(row.state); });
}

}  // namespace heel::db
