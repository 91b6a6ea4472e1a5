#pragma once

#include "cache/builder.hpp"
#include "decoder/claims/claims.hpp"
#include "tests/harness/check.hpp"

namespace heel::test {

/// Writes the disk layout into `scratch`, and returns the folder.
std::string write_disk(const Scratch& scratch, const cache::disk::Containers& containers,
                       std::string_view folder = "cache");

struct Looks {
    std::string name;
    int model = 1;
    /// 0 for no recolour.
    int colour = 0;
};

/// A cache of a few definitions, written by the test.
class MadeCache {
public:
    MadeCache();

    /// `file` is whole, with its closing 0.
    MadeCache& put(int group, int id, cache::Bytes file);
    /// `more` is further opcodes, in hexadecimal.
    MadeCache& item(int id, const Looks& looks, std::string_view more = "");
    MadeCache& npc(int id, const Looks& looks, std::string_view more = "");
    MadeCache& follower(int id, const Looks& looks);
    MadeCache& twin(int id, const Looks& looks);
    /// The item, follower `item + 100` and twin `item + 200`.
    MadeCache& form(int id, const Looks& looks) {
        return item(id, looks).follower(id + 100, looks).twin(id + 200, looks);
    }
    MadeCache& item_enum(int id, const std::vector<int>& items);
    MadeCache& roster(const std::vector<int>& items) { return item_enum(985, items); }

    cache::CacheBuilder& builder() { return builder_; }
    /// Writes it as it now stands.
    std::string path() const { return write_disk(scratch_, builder_.containers()); }
    decoder::Claims claims() const;

private:
    Scratch scratch_;
    cache::CacheBuilder builder_;
};

}  // namespace heel::test
