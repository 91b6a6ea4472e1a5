#include "decoder/export/source_code.hpp"

#include <algorithm>
#include <set>

#include <boost/locale/encoding_utf.hpp>

#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::decoder {
namespace {

/// A Java string constant holds 65,535 bytes, and a character takes up to three.
constexpr std::size_t max_literal_characters = 20'000;

/// A string literal that means the same in Java and TypeScript. Java expands \u escapes before it reads a
/// line, so a quote, a backslash or a line break must not be written as one.
std::string literal(const std::string& text) {
    const std::u16string units = boost::locale::conv::utf_to_utf<char16_t>(text);
    if (units.size() > max_literal_characters) {
        fail("the name {} is longer than the limit of {}", quote(text),
             counted(max_literal_characters, "character"));
    }
    std::string escaped = "\"";
    for (const char16_t unit : units) {
        if (unit == '"' || unit == '\\') {
            escaped.append(1, '\\').append(1, static_cast<char>(unit));
        } else if (unit == '\n' || unit == '\r') {
            escaped += unit == '\n' ? "\\n" : "\\r";
        } else if (unit < ' ' || unit > '~') {
            escaped += fmt::format("\\u{:04x}", static_cast<int>(unit));
        } else {
            escaped += static_cast<char>(unit);
        }
    }
    return escaped + '"';
}

std::string header(const Claims& claims) {
    std::string text = "// Written by `heel claims`. Regenerate it rather than edit it.\n";
    if (claims.synthetic) {
        text += "// It comes from a synthetic sample, not from a cache of the game.\n";
    }
    if (!claims.skipped.empty()) {
        text +=
            fmt::format("// It comes from a partial read, which left out {}.\n", claims.skipped.describe());
    }
    return text;
}

std::string id_or(std::optional<NpcId> npc, std::string_view none) {
    return npc ? std::to_string(raw(*npc)) : std::string(none);
}

bool is_ascii_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_ascii_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

void check_package_name(const std::string& package) {
    static const std::vector<std::string> reserved = split(
        "_ abstract assert boolean break byte case catch char class const continue default do double else "
        "enum "
        "extends false final finally float for goto if implements import instanceof int interface long "
        "native new "
        "null package private protected public return short static strictfp super switch synchronized this "
        "throw "
        "throws transient true try void volatile while",
        ' ');
    for (const std::string& part : split(package, '.')) {
        const bool is_identifier =
            !part.empty() && !is_ascii_digit(part.front()) && std::ranges::all_of(part, [](char c) {
                return is_ascii_letter(c) || is_ascii_digit(c) || c == '_';
            });
        if (!is_identifier || std::ranges::count(reserved, part) > 0) {
            fail("{} is not a Java package name, such as com.example.pets", quote(package));
        }
    }
}

/// "vetion-jr" gives VETION_JR.
std::string constant_name(const Form& form, std::set<std::string>& taken) {
    constexpr std::size_t longest = 100;
    std::string name;
    for (const char c : slug(form.key).substr(0, longest)) {
        if (is_ascii_letter(c) || is_ascii_digit(c) || c == '-') {
            name += c == '-' ? '_' : is_ascii_letter(c) ? static_cast<char>(c - 'a' + 'A') : c;
        }
    }
    if (name.empty() || !is_ascii_letter(name.front())) {
        name.insert(0, "PET_");
    }
    while (!taken.insert(name).second) {
        name += fmt::format("_{}", raw(form.item));
    }
    return name;
}

constexpr std::string_view java_opening = R"(
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Every form of every pet. An NPC id is {@link #NONE} where the cache does not settle it. */
public enum PetForm {
)";

constexpr std::string_view java_closing = R"(
    /** Stands for an NPC id that is not known. */
    public static final int NONE = -1;

    private static final Map<Integer, PetForm> BY_ITEM = new HashMap<>();
    private static final Map<Integer, PetForm> BY_FOLLOWER = new HashMap<>();

    static {
        for (PetForm form : values()) {
            BY_ITEM.put(form.itemId, form);
            if (form.followerId != NONE) {
                BY_FOLLOWER.put(form.followerId, form);
            }
        }
    }

    /** The item in a player's backpack. */
    public final int itemId;
    /** The NPC that follows its owner. */
    public final int followerId;
    /** The NPC that roams its owner's house. */
    public final int twinId;
    /** The key of this form. */
    public final String key;
    /** The key of the pet, which all of its forms share. */
    public final String pet;
    /** The item's name. */
    public final String itemName;

    PetForm(int itemId, int followerId, int twinId, String key, String pet, String itemName) {
        this.itemId = itemId;
        this.followerId = followerId;
        this.twinId = twinId;
        this.key = key;
        this.pet = pet;
        this.itemName = itemName;
    }

    /** Finds the form that has this item. */
    public static Optional<PetForm> byItem(int itemId) {
        return Optional.ofNullable(BY_ITEM.get(itemId));
    }

    /** Finds the form that this NPC is the follower of. */
    public static Optional<PetForm> byFollower(int npcId) {
        return Optional.ofNullable(BY_FOLLOWER.get(npcId));
    }
}
)";

constexpr std::string_view typescript_opening = R"(
/** One form of a pet. An NPC id is null where the cache does not settle it. */
export interface PetForm {
    readonly key: string;
    /** The key of the pet, which all of its forms share. */
    readonly pet: string;
    /** The item's name. */
    readonly name: string;
    readonly item: number;
    /** The NPC that follows its owner. */
    readonly follower: number | null;
    /** The NPC that roams its owner's house. */
    readonly twin: number | null;
}

export const petForms: readonly PetForm[] = [
)";

constexpr std::string_view typescript_closing = R"(];

export function petFormByItem(item: number): PetForm | undefined {
    return petForms.filter((form) => form.item === item)[0];
}

export function petFormByFollower(npc: number): PetForm | undefined {
    return petForms.filter((form) => form.follower === npc)[0];
}
)";

}  // namespace

std::string claims_java(const Claims& claims, const std::string& package) {
    if (claims.count_forms() > max_java_forms) {
        fail("a Java enum cannot hold {}; the limit is {}", counted(claims.count_forms(), "form"),
             grouped(max_java_forms));
    }
    std::string text = header(claims);
    if (!package.empty()) {
        check_package_name(package);
        text += fmt::format("package {};\n", package);
    }
    std::set<std::string> names{"NONE", "BY_ITEM", "BY_FOLLOWER"};
    std::vector<std::string> constants;
    for (const Pet& pet : claims.pets) {
        for (const Form& form : pet.forms) {
            constants.push_back(fmt::format("    {}({}, {}, {}, {}, {}, {})", constant_name(form, names),
                                            raw(form.item), id_or(form.follower, "-1"),
                                            id_or(form.twin, "-1"), literal(form.key), literal(pet.key),
                                            literal(form.name)));
        }
    }
    return text.append(java_opening).append(join(constants, ",\n")).append(";\n").append(java_closing);
}

std::string claims_typescript(const Claims& claims) {
    std::string text = header(claims).append(typescript_opening);
    for (const Pet& pet : claims.pets) {
        for (const Form& form : pet.forms) {
            text += fmt::format("    {{ key: {}, pet: {}, name: {}, item: {}, follower: {}, twin: {} }},\n",
                                literal(form.key), literal(pet.key), literal(form.name), raw(form.item),
                                id_or(form.follower, "null"), id_or(form.twin, "null"));
        }
    }
    return text.append(typescript_closing);
}

}  // namespace heel::decoder
