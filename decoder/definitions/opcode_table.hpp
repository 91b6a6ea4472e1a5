#pragma once

#include <algorithm>
#include <vector>

#include "decoder/definitions/operands.hpp"
#include "decoder/definitions/read_options.hpp"
#include "support/error.hpp"
#include "support/json.hpp"
#include "support/sha256.hpp"

namespace heel::decoder {

/// Reading stopped at an opcode whose operands are not known.
class UnknownOpcode : public Error {
public:
    UnknownOpcode(int code, std::size_t offset)
        : Error(fmt::format("unknown opcode {} at offset {}", code, offset)), code_(code) {}

    int code() const { return code_; }

private:
    int code_;
};

/// One row of an opcode table: the opcodes that set a field, the field's name in dumps, and how to read it.
template <class Definition>
struct Opcode {
    int first;
    int last;
    std::string_view field;
    void (*read)(Definition&, ByteReader&, int slot);
    json::value (*show)(const Definition&);
};

namespace detail {

template <class Owner, class Field>
Owner owner_of(Field Owner::*);

template <auto Member>
using Owner = decltype(owner_of(Member));

template <auto Member>
json::value show(const Owner<Member>& definition) {
    const auto& field = definition.*Member;
    if constexpr (std::is_same_v<decltype(field), const Params&>) {
        json::object by_key;
        for (const auto& [key, value] : field) {
            by_key.emplace(std::to_string(key), to_json(value));
        }
        return by_key;
    } else {
        return to_json(field);
    }
}

}  // namespace detail

/// `Read` either returns the field's value, or takes the field to change a part of it.
template <auto Member, auto Read>
Opcode<detail::Owner<Member>> opcode(int code, std::string_view field) {
    const auto read = [](detail::Owner<Member>& definition, ByteReader& in, int /*slot*/) {
        if constexpr (std::is_invocable_v<decltype(Read), ByteReader&>) {
            definition.*Member = Read(in);
        } else {
            Read(in, definition.*Member);
        }
    };
    return {code, code, field, read, detail::show<Member>};
}

/// Consecutive opcodes, one for each element of an array.
template <auto Member, auto Read>
Opcode<detail::Owner<Member>> opcodes(int first, std::string_view field) {
    using Array = std::remove_reference_t<decltype(std::declval<detail::Owner<Member>&>().*Member)>;
    const auto read = [](detail::Owner<Member>& definition, ByteReader& in, int slot) {
        (definition.*Member)[slot] = Read(in);
    };
    return {first, first + static_cast<int>(std::tuple_size_v<Array>) - 1, field, read, detail::show<Member>};
}

/// Decodes and shows one kind of definition. Where two rows claim an opcode, the later has it.
template <class Definition>
class OpcodeTable {
public:
    explicit OpcodeTable(std::vector<Opcode<Definition>> rows) : rows_(std::move(rows)) {
        for (const Opcode<Definition>& row : rows_) {
            for (int code = row.first; code <= row.last; ++code) {
                readers_[code] = {row.read, code - row.first};
            }
        }
    }

    /// Leaves what it had read in `definition` if it fails. `described` is of this kind of definition.
    void decode(ByteView file, Definition& definition,
                std::span<const OpcodeDescription> described = {}) const {
        ByteReader in(file);
        while (in.remaining() > 0 && in.peek() != 0) {
            const std::size_t offset = in.offset();
            const int code = in.u8();
            const Reader& reader = readers_[code];
            const auto description = std::ranges::find(described, code, &OpcodeDescription::code);
            if (reader.read == nullptr && description == described.end()) {
                throw UnknownOpcode(code, offset);
            }
            try {
                if (description == described.end()) {
                    reader.read(definition, in, reader.slot);
                } else {
                    read_described(*description, in, definition);
                }
            } catch (const Error& error) {
                fail("opcode {} at offset {}: {}", code, offset, error.what());
            }
        }
        if (in.remaining() == 0) {
            fail("expected the closing opcode 0 at offset {}, found the end", in.offset());
        }
        if (in.remaining() > 1) {
            fail("the closing opcode 0 is at offset {}, but the file has {} bytes", in.offset(), file.size());
        }
    }

    json::object fields(const Definition& definition) const {
        json::object object;
        object.reserve(rows_.size());
        for (const Opcode<Definition>& row : rows_) {
            if (!object.contains(row.field)) {
                object.emplace(row.field, row.show(definition));
            }
        }
        return object;
    }

private:
    struct Reader {
        void (*read)(Definition&, ByteReader&, int) = nullptr;
        int slot = 0;
    };

    /// The description decides the length, so it can also correct an opcode that the game has changed. Where
    /// it agrees with the table, the field is still read, so a script's `--opcode` does no harm after an
    /// upgrade.
    void read_described(const OpcodeDescription& description, ByteReader& in, Definition& definition) const {
        ByteReader after = in;
        description.step_over(after);
        const ByteView operands = in.take(after.offset() - in.offset());
        const Reader& reader = readers_[description.code];
        if (reads_exactly(reader, operands)) {
            ByteReader own(operands);
            reader.read(definition, own, reader.slot);
        } else {
            definition.skipped_operands[description.code] += hex(operands);
        }
    }

    static bool reads_exactly(const Reader& reader, ByteView operands) {
        if (reader.read == nullptr) {
            return false;
        }
        try {
            Definition trial;
            ByteReader in(operands);
            reader.read(trial, in, reader.slot);
            return in.remaining() == 0;
        } catch (const Error&) {
            return false;
        }
    }

    std::vector<Opcode<Definition>> rows_;
    std::array<Reader, 256> readers_{};
};

}  // namespace heel::decoder
