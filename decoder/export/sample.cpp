#include "decoder/export/sample.hpp"

#include "cache/builder.hpp"
#include "decoder/claims/families.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace heel::decoder {
namespace fs = std::filesystem;
namespace {

using cache::ByteWriter;

constexpr std::string_view notice_file = "SYNTHETIC.txt";
constexpr std::string_view notice =
    "This cache is synthetic. `heel cache sample` wrote it from heel's own claims.\n"
    "The pets' names and ids are real. The models are made up, and nothing else of the game is in it.\n";

class SampleBuilder {
public:
    explicit SampleBuilder(const Claims& claims) {
        put(Enum::group, 0, ByteWriter().u8(3).string(synthetic_label));
        std::vector<ItemId> roster;
        for (const Pet& pet : claims.pets) {
            roster.push_back(pet.item);
            add_pet(pet);
        }
        add_item_enum(roster_enum, roster);
        for (const OtherFollower& other : claims.other_followers) {
            add_npc(other.npc, other.name.value_or(""), ++last_model_, ByteWriter().u8(111));
            if (other.item) {
                add_item(*other.item, other.name.value_or(""), last_model_);
            }
        }
    }

    cache::disk::Containers containers() const { return builder_.containers(); }

private:
    void add_pet(const Pet& pet) {
        std::vector<ItemId> family;
        for (const Form& form : pet.forms) {
            family.push_back(form.item);
            const int model = ++last_model_;
            add_item(form.item, form.name, model);
            ByteWriter options;
            options.u8(30).string("Talk-to").u8(32).string("Pick-up");
            if (form.twin) {
                add_npc(*form.twin, form.name, model, options);
            }
            if (form.metamorphosis) {
                options.u8(33).string("Metamorphosis");
            }
            if (form.follower) {
                add_npc(*form.follower, form.name, model, options.u8(111));
            }
        }
        if (family.size() > 1) {
            add_item_enum(++last_enum_, family);
        }
    }

    void add_item(ItemId id, std::string_view name, int model) {
        put(Item::group, raw(id), ByteWriter().u8(2).string(name).u8(1).u16(model));
    }

    void add_npc(NpcId id, std::string_view name, int model, ByteWriter opcodes) {
        put(Npc::group, raw(id), opcodes.u8(2).string(name).u8(1).u8(1).u16(model));
    }

    void add_item_enum(int id, const std::vector<ItemId>& items) {
        ByteWriter out;
        out.u8(1).u8('i').u8(2).u8('O').u8(6).u16(std::ssize(items));
        for (std::int64_t key = 0; key < std::ssize(items); ++key) {
            out.u32(key).u32(raw(items[key]));
        }
        put(Enum::group, id, out);
    }

    void put(int group, int id, ByteWriter opcodes) {
        builder_.put(config_archive, group, id, opcodes.u8(0).bytes());
    }

    cache::CacheBuilder builder_;
    int last_model_ = 0;
    int last_enum_ = roster_enum;
};

/// Only an earlier sample may be overwritten, and its content has to show that it is one.
void refuse_other_cache(const fs::path& folder) {
    if (!fs::exists(folder / cache::disk::data_file)) {
        return;
    }
    bool is_sample = false;
    try {
        is_sample = Catalogue::read(cache::Cache(folder)).synthetic;
    } catch (const Error&) {
        is_sample = false;
    }
    if (!is_sample) {
        fail("{}: already holds a cache that is not a sample; give another folder", folder.string());
    }
}

}  // namespace

void write_sample_cache(const Claims& claims, const fs::path& folder) {
    refuse_other_cache(folder);
    auto files = cache::disk::encode(SampleBuilder(claims).containers());
    fs::create_directories(folder);
    write_atomically(folder / notice_file, notice);
    // The data file goes last: until it is there, the folder is not taken for a cache.
    const auto data = files.extract(std::string(cache::disk::data_file));
    for (const auto& [name, bytes] : files) {
        write_atomically(folder / name, cache::as_text(bytes));
    }
    write_atomically(folder / data.key(), cache::as_text(data.mapped()));
}

}  // namespace heel::decoder
