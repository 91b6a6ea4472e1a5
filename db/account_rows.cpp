#include "db/account_rows.hpp"

#include "db/columns.hpp"

namespace heel::db {

world::StoredAccount to_account(const Row& row) {
    return {{row.text(0)},
            row.boolean(1),
            row.integer(2),
            row.integer(3),
            row.optional_integer<world::FollowerId>(4),
            row.is_null(5) ? json::value() : stored_document(row.text(5))};
}

Parameter names_of(const std::vector<world::StoredAccount>& accounts) {
    return column(accounts, [](const world::StoredAccount& account) { return account.id.text; });
}

}  // namespace heel::db
