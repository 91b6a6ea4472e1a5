#pragma once

#include "service/world/state.hpp"

/// The copy of an account's document that the game keeps in the player's save: "FORMAT.CHECKSUM.BASE64".
namespace heel::world {

struct SavedAccount {
    StoredAccount account;
    /// False for format 1, which has no orders.
    bool is_current = true;
};

/// Holds the account's `seq` and `state`.
std::string write_snapshot(const WorldConfig& world, const StoredAccount& account);
/// Throws an Error if the text is damaged, or was written for another account or realm.
SavedAccount read_snapshot(const WorldConfig& world, const AccountId& id, std::string_view text);
/// Returns a snapshot of the same format in which no pet has a name.
std::string without_names(const WorldConfig& world, const AccountId& id, std::string_view text);

}  // namespace heel::world
