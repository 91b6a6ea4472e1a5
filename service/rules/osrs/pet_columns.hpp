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

}  // namespace heel::osrs
