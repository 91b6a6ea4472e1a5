#pragma once

#include "decoder/claims.hpp"
#include "service/world/account_table.hpp"

namespace heel::osrs {

/// A ledger as the columns that servers keep: pet_out, pet_insured and the pet items held.
class PetColumns final : public world::AccountTable {
public:
    explicit PetColumns(const decoder::Claims& claims) : claims_(claims) {}

    std::vector<Column> columns() const override;
    std::any read(const Cells& cells, std::vector<std::string>& assumed) const override;
    std::vector<std::string> write(const std::any& state) const override;

private:
    const decoder::Claims& claims_;
};

}  // namespace heel::osrs
