#include <random>

#include <archive.h>
#include <archive_entry.h>
#include <openssl/evp.h>

#include "cache/bzip2.hpp"
#include "cache/flat_layouts.hpp"
#include "cache/verify.hpp"
#include "decoder/definitions/catalogue.hpp"
#include "support/files.hpp"
#include "tests/harness/check.hpp"
#include "tests/harness/made_cache.hpp"

namespace heel::test {
using namespace cache;
namespace {

using Files = std::map<std::string, Bytes>;

Files flat_files(const disk::Containers& containers) {
    Files files;
    for (const auto& [place, bytes] : containers) {
        files[fmt::format("{}/{}.dat", place.first, place.second)] = bytes;
    }
    return files;
}

std::string flatcache(const disk::Containers& containers, std::string_view newline = "\n") {
    std::string text =
        fmt::format("protocol=6{0}revision=1{0}compression=2{0}crc=-1{0}named=false{0}", newline);
    for (const GroupEntry& group :
         decode_reference_table(Container(containers.at({255, 2})).unpack()).groups) {
        const Bytes& stored = containers.at({2, group.id});
        Bytes base64(2 * stored.size() + 4);
        base64.resize(EVP_EncodeBlock(base64.data(), stored.data(), static_cast<int>(stored.size())));
        text += fmt::format("id={1}{0}namehash=0{0}revision=1{0}crc={2}{0}contents={3}{0}compression=2{0}",
                            newline, group.id, static_cast<std::int32_t>(group.crc), as_text(base64));
        for (const int file : group.file_ids) {
            text += fmt::format("file={}=0{}", file, newline);
        }
    }
    return text;
}

struct Layouts : Scratch {
    Layouts() {
        containers = made.form(1, {"Heron"}).form(2, {"Beaver", 2}).roster({1, 2}).builder().containers();
    }

    std::string folder(const std::string& name, const Files& files) const {
        for (const auto& [file, bytes] : files) {
            write(fmt::format("{}/{}", name, file), as_text(bytes));
        }
        return path(name);
    }

    /// In reverse order, since a packed file promises none.
    std::string packed(const std::string& name, const Files& files,
                       const std::string& prefix = "cache/") const {
        const std::unique_ptr<archive, decltype(&archive_write_free)> out(archive_write_new(),
                                                                          archive_write_free);
        archive_write_set_format_filter_by_ext(out.get(), name.c_str());
        archive_write_set_options(out.get(), "compression-level=1");
        BOOST_REQUIRE_EQUAL(archive_write_open_filename(out.get(), path(name).c_str()), ARCHIVE_OK);
        for (auto file = files.rbegin(); file != files.rend(); file = std::next(file)) {
            const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                      archive_entry_free);
            archive_entry_set_pathname(entry.get(), (prefix + file->first).c_str());
            archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
            archive_entry_set_size(entry.get(), std::ssize(file->second));
            archive_write_header(out.get(), entry.get());
            archive_write_data(out.get(), file->second.data(), file->second.size());
        }
        return path(name);
    }

    static std::string fingerprint(const std::string& place) {
        return decoder::Catalogue::read(Cache(place)).fingerprint();
    }

    MadeCache made;
    disk::Containers containers;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(layouts_test, Layouts)

BOOST_AUTO_TEST_CASE(the_same_cache_reads_alike_in_every_layout_and_from_any_of_its_files) {
    const std::string expected = fingerprint(made.path());
    folder("jagex/cache/oldschool/LIVE", disk::encode(containers));
    write("jagex/cache/runescape/js5-2.jcache", "");
    write("runelite/2.flatcache", flatcache(containers));
    write("windows/2.flatcache", "\xEF\xBB\xBF" + flatcache(containers, "\r\n"));
    std::filesystem::create_directory(path("downloads"));
    std::filesystem::rename(packed("a.zip", disk::encode(containers)), path("renamed.bin"));
    packed("downloads/flat-file.tar.gz", flat_files(containers), "./cache/");
    for (const std::string& place : {folder("flat", flat_files(containers)), path("flat/2/9.dat"),
                                     path("jagex"), path("jagex/cache/oldschool/LIVE/main_file_cache.idx2"),
                                     path("runelite"), path("windows/2.flatcache"), path("renamed.bin"),
                                     path("downloads"), packed("flat.zip", flat_files(containers), "")}) {
        BOOST_CHECK_MESSAGE(fingerprint(place) == expected, place);
    }
    for (const Compression kind : {Compression::none, Compression::bzip2, Compression::lzma}) {
        BOOST_CHECK_EQUAL(fingerprint(write_disk(*this, made.builder().containers(kind))), expected);
    }
}

BOOST_AUTO_TEST_CASE(what_is_not_one_cache_of_ours_is_named) {
    write("old/main_file_cache.dat", "");
    CHECK_FAILS_AS(BadInput, Cache(path("old")), "from before 2007");
    CHECK_FAILS_AS(BadInput, Cache(write("rs3/js5-2.jcache", "")), "RuneScape 3");
    CHECK_FAILS_AS(BadInput, Cache(path("absent")), "absent: no such file or folder");
    folder("mixed", disk::encode(containers));
    CHECK_FAILS_AS(BadInput, Cache(write("mixed/js5-2.jcache", "")), "RuneScape 3");
    CHECK_FAILS_AS(BadInput, Cache(write("notes.txt", "hello")), "notes.txt: not a cache");
    folder("deep/1/2/3/4", disk::encode(containers));
    CHECK_FAILS_AS(BadInput, Cache(path("deep")), "no cache here or up to 3 levels down");
    folder("two/LIVE", disk::encode(containers));
    folder("two/BETA", flat_files(containers));
    CHECK_FAILS_AS(BadInput, Cache(path("two")),
                   "2 caches are here, so name one of them: BETA (flat files), LIVE (disk)");
}

BOOST_AUTO_TEST_CASE(a_broken_flatcache_names_its_line_or_group) {
    const std::string text = flatcache(containers);
    CHECK_FAILS_AS(DamagedStore, fingerprint(write("a/2.flatcache", replaced(text, "id=8", "id=x"))),
                   "2.flatcache:6: expected a 32-bit number");
    CHECK_FAILS_AS(DamagedStore,
                   fingerprint(write("a/2.flatcache", replaced(text, "contents=", "contents=!!!!"))),
                   "group 8: its contents are not base64");
    CHECK_FAILS_AS(DamagedStore, fingerprint(write("a/2.flatcache", text.substr(0, text.rfind("file=")))),
                   "archive 2, group 10");
    CHECK_FAILS_AS(DamagedStore, fingerprint(write("a/2.flatcache", text.substr(0, text.find("contents=")))),
                   "the file is cut short");
}

BOOST_AUTO_TEST_CASE(a_packed_file_that_is_cut_short_or_a_bomb_is_refused) {
    for (const std::string name : {"a.zip", "a.tar.gz"}) {
        const std::string whole = read_file(packed(name, disk::encode(containers)));
        CHECK_FAILS_AS(DamagedStore, Cache(write(name, whole.substr(0, whole.size() / 2))),
                       "not a whole zip or tar.gz");
        CHECK_FAILS_AS(DamagedStore, Cache(packed(name, {{"main_file_cache.dat2", Bytes(90 << 20)}})),
                       "it unpacks to more than the limit");
    }
}

BOOST_AUTO_TEST_CASE(a_packed_cache_larger_than_what_is_kept_in_memory_is_read_whole) {
    const Bytes filler = noise(1 << 20);
    for (int group = 0; group < 75; ++group) {
        made.builder().put(7, group, 0, filler);
    }
    const std::vector<ArchiveHealth> report =
        verify(Cache(packed("big.tar", disk::encode(made.builder().containers(Compression::none)))));
    BOOST_CHECK(report.size() == 2 && report[0].good == 3 && report[1].good == 75);
}

BOOST_AUTO_TEST_CASE(music_may_sit_in_its_own_data_file) {
    const Bytes song = pack_container(Compression::none, noise(600));
    Files files = disk::encode({{{40, 1}, song}});
    files["main_file_cache.dat2m"] = std::exchange(files["main_file_cache.dat2"], {});
    BOOST_CHECK(Cache(folder("cache", files)).stored(40, 1) == song);
}

BOOST_AUTO_TEST_CASE(verify_tells_bad_from_absent_and_unlisted) {
    containers[{2, 9}].back() ^= 1;
    containers[{2, 77}] = containers.extract({2, 10}).mapped();
    const ArchiveHealth health = verify(Cache(folder("flat", flat_files(containers)))).at(0);
    BOOST_CHECK(health.listed == 3 && health.stored == 3 && health.good == 1 && health.unchecked == 1);
    CHECK_CONTAINS(health.problems.at(0), "archive 2, group 9: expected CRC");
}

BOOST_AUTO_TEST_CASE(bzip2_in_parts_gives_the_same_bytes_or_nothing) {
    for (const unsigned alphabet : {3U, 17U, 256U}) {
        const Bytes plain = noise(750'000, 1, alphabet);
        Bytes body = compress(Compression::bzip2, plain);
        Bytes out(plain.size());
        for (const std::size_t parts : {2, 3, 100}) {
            BOOST_CHECK(bzip2::unpack_in_parts(body, out, parts) == plain.size() && out == plain);
        }
        BOOST_CHECK(!bzip2::unpack_in_parts(body, std::span(out).subspan(1), 2));
        body[body.size() / 2] ^= 4;
        BOOST_CHECK(!bzip2::unpack_in_parts(body, out, 2));
    }
}

BOOST_AUTO_TEST_CASE(a_flatcache_is_refused_for_a_stray_line_or_ids_out_of_order) {
    const auto table_of = [&](std::string_view text) { Cache(write("a/2.flatcache", text)).table(2); };
    CHECK_FAILS_AS(DamagedStore, table_of("named\n"), "2.flatcache:1: expected key=value");
    CHECK_FAILS_AS(DamagedStore, table_of("colour=1\n"), "2.flatcache:1: unexpected key \"colour\"");
    CHECK_FAILS_AS(DamagedStore, table_of("id=3\nfile=0=0\nid=3\nfile=0=0\n"),
                   "2.flatcache:3: expected an id above 3");
    CHECK_FAILS_AS(BadInput, Cache(write("a/2.flatcache", "id=3\nfile=0=0\n")).stored(2, 3), "not stored");
    CHECK_FAILS_AS(BadInput, Cache(path("a")).stored(255, 2), "a RuneLite flatcache has no archive 255");
}

BOOST_AUTO_TEST_CASE(a_file_over_its_limit_is_refused_before_it_is_read) {
    std::filesystem::resize_file(write("flat/2/9.dat", ""), max_group_bytes + 1);
    CHECK_FAILS_AS(DamagedStore, Cache(path("flat")).stored(2, 9), "over the limit of 32 MiB");
    std::filesystem::resize_file(write("runelite/2.flatcache", ""), runelite::max_file_bytes + 1);
    CHECK_FAILS_AS(DamagedStore, Cache(path("runelite")).table(2), "2.flatcache is larger than the limit");
}

BOOST_AUTO_TEST_CASE(a_packed_file_may_not_hold_a_name_twice_or_change_while_it_is_read) {
    CHECK_FAILS_AS(DamagedStore, Cache(packed("twice.tar", {{"2/9.dat", {1}}, {"2/./9.dat", {2}}})),
                   "9.dat\" twice");
    const Cache cache(packed("a.tar", {{"2/8.dat", {1}}, {"2/9.dat", {2}}}));
    packed("a.tar", {{"2/9.dat", {2}}});
    CHECK_FAILS_AS(DamagedStore, cache.stored(2, 9), "it changed while it was being read");
    packed("a.tar", {{"2/8.dat", {}}, {"2/9.dat", {}}});
    CHECK_FAILS_AS(DamagedStore, cache.stored(2, 9), "an entry is cut short");
}

BOOST_AUTO_TEST_CASE(a_flatcache_may_not_list_or_hold_too_much) {
    write("large/2.flatcache", "id=0\nfile=0=0\ncontents=" + std::string(max_group_bytes / 3 * 4 + 8, 'A'));
    CHECK_FAILS_AS(DamagedStore, Cache(path("large")).stored(2, 0), "its contents are over the limit");
    std::string text = "id=0\n";
    for (std::size_t file = 0; file <= max_listed; ++file) {
        text += "file=" + std::to_string(file) + '\n';
    }
    CHECK_FAILS_AS(DamagedStore, Cache(write("long/2.flatcache", text)).table(2), "more ids than the limit");
}

BOOST_AUTO_TEST_CASE(the_search_for_a_cache_gives_up_in_a_huge_tree) {
    Files files;
    for (int i = 0; i <= 20'000; ++i) {
        files[fmt::format("photo-{}", i)] = {};
    }
    CHECK_FAILS_AS(BadInput, Cache(packed("photos.tar", files)), "gave up after looking at 20000 files");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
