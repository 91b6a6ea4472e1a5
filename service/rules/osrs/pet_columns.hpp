#pragma once

#include "decoder/claims.hpp"
#include "service/rules/osrs/ledger.hpp"
#include "service/world/storage.hpp"

/// A ledger as the columns that servers keep: pet_out, pet_insured and the pet items held.
namespace heel::osrs {

std::vector<Column> pet_columns();
Ledger read_pet_columns(const world::AccountTable::Cells& cells, const decoder::Claims& claims,
                        std::vector<std::string>& assumed);
std::vector<std::string> write_pet_columns(const Ledger& ledger, const decoder::Claims& claims);

/// The same columns, as a login has them.
struct SavedPets {
    std::string out;
    std::vector<std::string> insured;
    bool lists_held_items = false;
};
/// A value that is no pet is left out, and the reason is added to `left_out`.
Ledger read_saved_pets(const SavedPets& saved, const decoder::Claims& claims,
                       std::vector<std::string>& left_out);

}  // namespace heel::osrs
