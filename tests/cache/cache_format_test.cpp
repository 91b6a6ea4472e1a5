#include <random>

#include "cache/cache.hpp"
#include "support/files.hpp"
#include "tests/harness/check.hpp"
#include "tests/harness/made_cache.hpp"

namespace heel::test {
using namespace cache;
namespace {

constexpr std::array all_kinds{Compression::none, Compression::bzip2, Compression::gzip, Compression::lzma};

Bytes with_plain_length(Bytes container, std::int64_t length) {
    std::ranges::copy(ByteWriter().u32(length).bytes(), container.begin() + 5);
    return container;
}

std::string files_of(const Group& group) {
    std::string all;
    for (const File& file : group.files()) {
        all += fmt::format("{}={} ", file.id, as_text(file.bytes));
    }
    return all;
}

/// A cache whose one group, (2, 9), takes sectors 1 to 3.
struct OneGroup {
    OneGroup() {
        builder.put(2, 9, 0, noise(1200));
        folder = write_disk(scratch, builder.containers(Compression::none));
    }
    void patch(std::string_view file, std::size_t offset, std::string_view hex) const {
        const std::string name = fmt::format("cache/main_file_cache.{}", file);
        std::string bytes = read_file(scratch.path(name));
        std::ranges::copy(from_hex(hex), bytes.data() + offset);
        scratch.write(name, bytes);
    }
    Bytes read() const { return Cache(folder).plain(2, 9); }

    Scratch scratch;
    CacheBuilder builder;
    std::string folder;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(cache_format_test)

BOOST_AUTO_TEST_CASE(containers_round_trip) {
    std::mt19937 random(7);
    for (unsigned round = 0; round < 40; ++round) {
        const Bytes plain =
            noise(round < 4 ? 0 : random() % (round < 32 ? 3'000 : 400'000), round, 1 + random() % 256);
        BOOST_CHECK(Container(pack_container(all_kinds[round % 4], plain)).unpack() == plain);
    }
}

BOOST_AUTO_TEST_CASE(a_lying_plain_length_is_refused) {
    for (const Compression kind : std::span(all_kinds).subspan(1)) {
        const Bytes packed = pack_container(kind, Bytes(1000, 'x'));
        BOOST_CHECK_THROW(Container(with_plain_length(packed, 900)).unpack(), DamagedStore);
        BOOST_CHECK_THROW(Container(with_plain_length(packed, 2000)).unpack(), DamagedStore);
        CHECK_FAILS_AS(DamagedStore, Container(with_plain_length(packed, 0xFFFFFFFF)).unpack(),
                       "over the limit of 32 MiB");
    }
}

BOOST_AUTO_TEST_CASE(a_broken_container_says_what_was_expected) {
    CHECK_FAILS_AS(DamagedStore, Container(from_hex("04 00000000")),
                   "expected a container kind of 0 to 3 at offset 0, found 4");
    CHECK_FAILS_AS(DamagedStore, Container(from_hex("00 00000009 61")),
                   "states a body of 9 bytes at offset 1, but only 1 follow");
    CHECK_FAILS_AS(DamagedStore, Container(from_hex("00 00000001 61 010203")),
                   "trailer of 0, 2 or 4 bytes at offset 6, found 3");
    CHECK_FAILS_AS(DamagedStore, Container(from_hex("01 00000004 00000009 01020304")).unpack(),
                   "the bzip2 stream is corrupt");
}

BOOST_AUTO_TEST_CASE(a_wrong_gzip_trailer_is_read) {
    Bytes packed = pack_container(Compression::gzip, noise(100));
    std::fill(packed.end() - 8, packed.end(), 0xAA);
    BOOST_CHECK(Container(packed).unpack() == noise(100));
}

BOOST_AUTO_TEST_CASE(every_protocol_and_flag_gives_the_same_groups) {
    for (const int protocol : {5, 6, 7}) {
        for (int flags = 0; flags < 16; ++flags) {
            ByteWriter out;
            const auto column = [&](int flag, std::size_t width) {
                out.append(Bytes((flags & flag) != 0 ? width : 0, 0xEE));
            };
            out.u8(protocol).append(Bytes(protocol > 5 ? 4 : 0)).u8(flags).u16(2).u16(3).u16(4);
            column(1, 8);
            out.u32(11).u32(12);
            column(8, 8);
            column(2, 128);
            column(4, 16);
            out.u32(65537).u32(2).u16(1).u16(2).u16(3).u16(0).u16(5);
            column(1, 12);
            const std::vector<GroupEntry> expected{{3, 11, 65537, {3}}, {7, 12, 2, {0, 5}}};
            BOOST_CHECK(decode_reference_table(out.bytes()).groups == expected);
        }
    }
}

BOOST_AUTO_TEST_CASE(reference_tables_round_trip) {
    std::mt19937 random(3);
    for (int round = 0; round < 60; ++round) {
        ReferenceTable table{.protocol = 5 + round % 3};
        const auto gap = [&] {
            return static_cast<int>(round % 5 == 0 ? 32767
                                                   : 1 + random() % (table.protocol == 7 ? 200'000 : 65'535));
        };
        for (int id = gap(); table.groups.size() < 5; id += gap()) {
            const int first = gap();
            table.groups.push_back({id, static_cast<std::uint32_t>(random()), 1, {first, first + gap()}});
        }
        BOOST_CHECK(decode_reference_table(encode_reference_table(table)) == table);
    }
}

BOOST_AUTO_TEST_CASE(a_broken_reference_table_is_refused) {
    CHECK_FAILS_AS(DamagedStore, decode_reference_table(from_hex("08")),
                   "expected protocol 5, 6 or 7 at offset 0, found 8");
    CHECK_FAILS_AS(DamagedStore, decode_reference_table(from_hex("05 10 0000")), "unknown flags 0x10");
    CHECK_FAILS_AS(DamagedStore, decode_reference_table(from_hex("07 00000000 00 ffffffff")),
                   "over the limit");
    CHECK_FAILS_AS(DamagedStore, decode_reference_table(from_hex("05 00 0002 0001 0000")),
                   "group id 1 at offset 6 is listed twice");
    CHECK_FAILS_AS(DamagedStore, decode_reference_table(from_hex("05 00 0001 0001")),
                   "expected 4 bytes at offset 6, found the end");
}

BOOST_AUTO_TEST_CASE(files_come_out_under_their_own_ids) {
    BOOST_CHECK_EQUAL(files_of(Group(from_hex("61 6262 00000001 00000001 fffffffe 01"), std::array{0, 2, 5})),
                      "0=a 2=bb 5= ");
    BOOST_CHECK_EQUAL(files_of(Group(from_hex("61 62 01"), std::array{3})), "3=ab\x01 ");
    const Bytes three_stripes =
        from_hex("61 78 62 63 79 7a 00000001 00000000 00000002 fffffffe 00000000 00000002 03");
    BOOST_CHECK_EQUAL(files_of(Group(three_stripes, std::array{0, 1})), "0=abc 1=xyz ");
}

BOOST_AUTO_TEST_CASE(a_lying_file_size_is_refused) {
    CHECK_FAILS_AS(DamagedStore, Group(from_hex("61 00000001 7ffffff0 01"), std::array{0, 4}),
                   "file 4 states 2147483633 bytes at offset 5");
    CHECK_FAILS_AS(DamagedStore, Group(from_hex("61 62 00000001 ffffffff 01"), std::array{0, 4}),
                   "1 bytes at offset 1 belong to no file");
    CHECK_FAILS_AS(DamagedStore, Group(from_hex("ff"), std::array{0, 4}), "in 255 stripes");
}

BOOST_AUTO_TEST_CASE(large_groups_and_wide_ids_are_read) {
    const Scratch scratch;
    CacheBuilder stored;
    stored.put(2, 1, 0, noise(1'000'001 - 5));
    stored.put(2, 65536, 0, noise(2000));
    const Cache cache(write_disk(scratch, stored.containers(Compression::none)));
    BOOST_CHECK_EQUAL(cache.stored(2, 1).size(), 1'000'001);
    BOOST_CHECK(cache.plain(2, 1) == noise(1'000'001 - 5) && cache.plain(2, 65536) == noise(2000));
    BOOST_CHECK_EQUAL(Container(pack_container(Compression::gzip, Bytes(17 << 20))).unpack().size(),
                      17 << 20);
}

BOOST_AUTO_TEST_CASE(trailers_of_any_length_may_share_a_store) {
    const Scratch scratch;
    CacheBuilder builder;
    for (const int group : {0, 2, 4}) {
        builder.put(2, group, 0, noise(50));
    }
    auto containers = builder.containers();
    containers[{2, 2}] = ByteWriter().append(containers[{2, 2}]).u16(65537).bytes();
    containers[{2, 4}] = ByteWriter().append(containers[{2, 4}]).u32(65537).bytes();
    const Cache cache(write_disk(scratch, containers));
    for (const int group : {0, 2, 4}) {
        BOOST_CHECK(cache.plain(2, group) == noise(50));
    }
}

BOOST_FIXTURE_TEST_CASE(a_flipped_byte_fails_its_crc, OneGroup) {
    patch("dat2", 600, "00 00");
    CHECK_FAILS_AS(DamagedStore, read(), "cache: archive 2, group 9: expected CRC");
}

BOOST_FIXTURE_TEST_CASE(a_sector_loop_is_refused, OneGroup) {
    patch("dat2", 2 * 520 + 4, "000001");
    CHECK_FAILS_AS(DamagedStore, read(),
                   "archive 2, group 9: expected part 2 in sector 1 (offset 520), found part 0: the sectors "
                   "form a loop");
}

BOOST_FIXTURE_TEST_CASE(a_sector_of_another_group_is_refused, OneGroup) {
    // Only the owner in the second sector's header changes, so the data would still pass its CRC.
    patch("dat2", 1040, "000a");
    CHECK_FAILS_AS(DamagedStore, read(), "group 9: sector 2 (offset 1040) belongs to archive 2, group 10");
    patch("dat2", 1040, "0009");
    BOOST_CHECK(read() == noise(1200));
    patch("dat2", 1040 + 7, "03");
    CHECK_FAILS_AS(DamagedStore, read(), "group 9: sector 2 (offset 1040) belongs to archive 3, group 9");
}

BOOST_FIXTURE_TEST_CASE(a_lying_index_entry_is_refused, OneGroup) {
    patch("idx2", 54, "ffffff");
    CHECK_FAILS_AS(DamagedStore, read(), "the index states 16777215 bytes, but the sectors end after 1536");
    patch("idx2", 57, "ffffff");
    CHECK_FAILS_AS(DamagedStore, read(), "past the end of the data file");
}

BOOST_FIXTURE_TEST_CASE(the_last_sector_may_point_anywhere, OneGroup) {
    patch("dat2", 3 * 520 + 4, "abcdef");
    BOOST_CHECK(read() == noise(1200));
}

BOOST_FIXTURE_TEST_CASE(what_was_never_downloaded_matters_only_when_needed, OneGroup) {
    builder.put(2, 10, 0, {1});
    builder.put(3, 0, 0, {1});
    builder.put(4, 0, 0, {1});
    auto containers = builder.containers();
    containers.erase({2, 10});
    containers.erase({255, 3});
    write_disk(scratch, containers);
    scratch.write("cache/main_file_cache.idx4", "\xff");
    scratch.write("cache/main_file_cache.idx5", "");
    const Cache cache(folder);
    BOOST_CHECK(cache.plain(2, 9) == noise(1200));
    CHECK_FAILS_AS(BadInput, cache.plain(2, 10), "archive 2, group 10: not stored");
    CHECK_FAILS_AS(BadInput, cache.plain(2, 11),
                   "archive 2, group 11: the reference table lists no such group");
    CHECK_FAILS_AS(BadInput, cache.plain(3, 0), "(archive 255, group 3) is not stored");
    CHECK_FAILS_AS(BadInput, cache.plain(4, 0), "archive 4, group 0: not stored");
}

BOOST_AUTO_TEST_CASE(a_broken_stream_names_its_fault) {
    Bytes gzip = compress(Compression::gzip, noise(1000));
    CHECK_FAILS_AS(DamagedStore, decompress(Compression::gzip, ByteView(gzip).first(500), 1000),
                   "the gzip stream is cut short");
    gzip.at(10) = 0xFF;  // RFC 1951 reserves this type of block.
    CHECK_FAILS_AS(DamagedStore, decompress(Compression::gzip, gzip, 1000), "the gzip stream is corrupt");
    const Bytes bzip2 = compress(Compression::bzip2, noise(1000));
    CHECK_FAILS_AS(DamagedStore, decompress(Compression::bzip2, ByteView(bzip2).first(500), 1000),
                   "the bzip2 stream is cut short");
    CHECK_FAILS_AS(DamagedStore, decompress(Compression::lzma, from_hex("ff 00000100 00"), 1),
                   "the LZMA properties are corrupt");
}

BOOST_AUTO_TEST_CASE(a_string_must_end_and_a_reference_table_must_not_run_on) {
    CHECK_FAILS_AS(DamagedStore, ByteReader(from_hex("61 62")).string(), "has no closing zero byte");
    CHECK_FAILS_AS(DamagedStore, decode_reference_table(from_hex("05 00 0000 ff")),
                   "expected the end at offset 4");
}

BOOST_FIXTURE_TEST_CASE(an_endless_index_or_a_data_file_that_is_a_folder_is_refused, OneGroup) {
    std::filesystem::resize_file(folder + "/main_file_cache.idx2",
                                 (max_listed + 1) * disk::index_entry_bytes);
    CHECK_FAILS_AS(DamagedStore, Cache(folder).holds(2, 9), "idx2 has more entries than the limit");
    scratch.write("other/main_file_cache.dat2/file", "");
    CHECK_FAILS_AS(DamagedStore, Cache(scratch.path("other")), "main_file_cache.dat2 is not a file");
}

BOOST_AUTO_TEST_CASE(a_body_that_does_not_start_as_its_kind_may_be_encrypted) {
    CHECK_FAILS_AS(DamagedStore, Container(from_hex("02 00000004 ffffffff 01020304")).unpack(),
                   "may be encrypted");
}

BOOST_FIXTURE_TEST_CASE(a_reference_table_needs_no_crc_and_an_archive_may_have_no_index, OneGroup) {
    const Cache cache(folder);
    BOOST_CHECK(decode_reference_table(cache.plain(255, 2)).find(9) != nullptr);
    BOOST_CHECK(!cache.holds(7, 0));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
