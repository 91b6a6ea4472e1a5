#pragma once

#include <string_view>

namespace heel::db {

/// The SQL for world::QueueRow::identity, of a row of heel.queue.
inline constexpr std::string_view identity_of_row =
    "world || coalesce('/' || request_id, ' ' || number || ' ' || date_part('epoch', at))";

}  // namespace heel::db
