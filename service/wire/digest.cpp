#include "service/wire/digest.hpp"

#include <algorithm>

#include <boost/container/small_vector.hpp>

#include "support/numbers.hpp"
#include "support/sha256.hpp"

namespace heel::wire {
namespace {

/// Two documents give the same bytes only if they say the same. These are far quicker to make than JSON.
template <bool SortsKeys>
void append_canonical(std::string& out, const json::value& value) {
    const auto append_word = [&](std::uint64_t word) {
        for (; word >= 0x80; word >>= 7) {
            out += static_cast<char>(word | 0x80);
        }
        out += static_cast<char>(word);
    };
    out += static_cast<char>(value.kind());
    if (const json::object* object = value.if_object()) {
        append_word(object->size());
        boost::container::small_vector<const json::key_value_pair*, 16> fields;
        for (const json::key_value_pair& field : *object) {
            fields.push_back(&field);
        }
        if constexpr (SortsKeys) {
            std::sort(fields.begin(), fields.end(),
                      [](const auto* a, const auto* b) { return a->key() < b->key(); });
        }
        for (const json::key_value_pair* field : fields) {
            append_word(field->key().size());
            append_canonical<SortsKeys>(out.append(field->key()), field->value());
        }
    } else if (const json::array* array = value.if_array()) {
        append_word(array->size());
        for (const json::value& element : *array) {
            append_canonical<SortsKeys>(out, element);
        }
    } else if (const json::string* text = value.if_string()) {
        append_word(text->size());
        out.append(*text);
    } else if (value.is_int64()) {
        append_word(static_cast<std::uint64_t>(value.get_int64()));
    } else {
        // A whole number that was written with a fraction comes back from a recording without one.
        const std::string digits = json_text(value);
        if (const std::optional<std::int64_t> whole = parse_integer(digits)) {
            out.pop_back();
            append_canonical<SortsKeys>(out, json::value(*whole));
        } else {
            out.back() = ' ';
            out.append(digits).append(1, ' ');
        }
    }
}

}  // namespace

std::string digest_of(const json::value& body) {
    std::string canonical;
    append_canonical<true>(canonical, body);
    return hex(sha256(canonical));
}

std::string digest_in_key_order(const json::value& body) {
    std::string canonical;
    append_canonical<false>(canonical, body);
    return hex(sha256(canonical));
}

}  // namespace heel::wire
