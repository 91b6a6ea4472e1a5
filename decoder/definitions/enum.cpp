#include "decoder/definitions/enum.hpp"

#include <algorithm>
#include <set>

#include "decoder/definitions/opcode_table.hpp"

namespace heel::decoder {
namespace {

using namespace operand;

template <auto Read>
std::vector<std::pair<int, Value>> entries(ByteReader& in) {
    std::vector<std::pair<int, Value>> result;
    const std::size_t count = in.u16();
    result.reserve(std::min(count, in.remaining()));
    while (result.size() < count) {
        const int key = in.i32();
        result.emplace_back(key, Read(in));
    }
    const auto by_key = [](const auto& a, const auto& b) { return a.first < b.first; };
    if (!std::ranges::is_sorted(result, by_key)) {
        std::ranges::stable_sort(result, by_key);
    }
    return result;
}

}  // namespace

const OpcodeTable<Enum>& Enum::opcodes(const Dialect& /*dialect*/) {
    static const OpcodeTable<Enum> table({
        opcode<&Enum::entries, decoder::entries<string>>(5, "entries"),
        opcode<&Enum::entries, decoder::entries<i32>>(6, "entries"),
        opcode<&Enum::entries, decoder::entries<i64>>(7, "entries"),
        opcode<&Enum::key_type, type_letter>(1, "key_type"),
        opcode<&Enum::value_type, type_letter>(2, "value_type"),
        opcode<&Enum::default_value, string>(3, "default"),
        opcode<&Enum::default_value, i32>(4, "default"),
        opcode<&Enum::default_value, i64>(8, "default"),
    });
    return table;
}

std::vector<ItemId> Enum::items() const {
    std::vector<ItemId> result;
    std::set<std::int64_t> seen;
    for (const auto& [key, value] : entries) {
        const auto* number = std::get_if<std::int64_t>(&value);
        if (number != nullptr && *number >= 0 && *number <= max_id && seen.insert(*number).second) {
            result.push_back(static_cast<ItemId>(*number));
        }
    }
    return result;
}

}  // namespace heel::decoder
