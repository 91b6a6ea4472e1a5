#include "tests/harness/made_cache.hpp"

#include "decoder/claims/derive.hpp"

namespace heel::test {
namespace {

const std::string pick_up = "20 50 69 63 6b 2d 75 70 00";

cache::Bytes finish(cache::ByteWriter out, const Looks& looks, std::string_view more) {
    if (!looks.name.empty()) {
        out.u8(2).string(looks.name);
    }
    if (looks.colour != 0) {
        out.u8(40).u8(1).u16(1).u16(looks.colour);
    }
    return out.append(from_hex(more)).u8(0).bytes();
}

}  // namespace

std::string write_disk(const Scratch& scratch, const cache::disk::Containers& containers,
                       std::string_view folder) {
    for (const auto& [name, bytes] : cache::disk::encode(containers)) {
        scratch.write(fmt::format("{}/{}", folder, name), cache::as_text(bytes));
    }
    return scratch.path(folder);
}

MadeCache::MadeCache() {
    put(8, 0, {0}).put(9, 0, {0}).put(10, 0, {0});
}

MadeCache& MadeCache::put(int group, int id, cache::Bytes file) {
    builder_.put(2, group, id, std::move(file));
    return *this;
}

MadeCache& MadeCache::item(int id, const Looks& looks, std::string_view more) {
    return put(10, id, finish(cache::ByteWriter().u8(1).u16(looks.model), looks, more));
}

MadeCache& MadeCache::npc(int id, const Looks& looks, std::string_view more) {
    return put(9, id, finish(cache::ByteWriter().u8(1).u8(1).u16(looks.model), looks, more));
}

MadeCache& MadeCache::follower(int id, const Looks& looks) {
    return npc(id, looks, pick_up + " 6f");
}

MadeCache& MadeCache::twin(int id, const Looks& looks) {
    return npc(id, looks, pick_up);
}

MadeCache& MadeCache::item_enum(int id, const std::vector<int>& items) {
    cache::ByteWriter out;
    out.u8(2).u8('O').u8(6).u16(std::ssize(items));
    for (int key = 0; key < std::ssize(items); ++key) {
        out.u32(key).u32(items[key]);
    }
    return put(8, id, out.u8(0).bytes());
}

decoder::Claims MadeCache::claims() const {
    return decoder::Derivation(decoder::Catalogue::read(cache::Cache(path()))).claims();
}

}  // namespace heel::test
