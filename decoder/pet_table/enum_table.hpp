#pragma once

#include "decoder/pet_table/table.hpp"

namespace heel::decoder {

/// The enums of a Java or Kotlin file whose constants have arguments. Each constant is a row, and each
/// argument a cell that is named after its constructor's parameter. An Error if there is none, or none of the
/// name given.
std::vector<RawTable> read_enum_tables(const std::filesystem::path& path, const TableOptions& options);

}  // namespace heel::decoder
