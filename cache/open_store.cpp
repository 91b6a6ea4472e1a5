#include <algorithm>
#include <array>

#include "cache/disk_layout.hpp"
#include "cache/flat_layouts.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace heel::cache {
namespace fs = std::filesystem;
namespace {

constexpr int max_levels_down = 3;
constexpr std::size_t max_entries_searched = 20'000;

using Opener = std::unique_ptr<Store> (*)(std::unique_ptr<Folder>);

/// Explains why a file cannot be read, if its name shows that it belongs to another game's cache.
std::optional<std::string_view> foreign_format(std::string_view name) {
    if (name == "main_file_cache.dat") {
        return "main_file_cache.dat is the format from before 2007; Old School RuneScape's is "
               "main_file_cache.dat2";
    }
    if (name.starts_with("js5-") && name.ends_with(".jcache")) {
        return "js5-N.jcache is the format of RuneScape 3, not of Old School RuneScape";
    }
    return std::nullopt;
}

bool is_packed(const fs::path& path) {
    constexpr std::size_t tar_magic_offset = 257;
    std::array<std::uint8_t, tar_magic_offset + 5> head{};
    InputFile(path).read_at(0, head);
    return as_text(head).starts_with("PK") || as_text(head).starts_with("\x1f\x8b") ||
           as_text(head).ends_with("ustar");
}

/// The cache's folder, if this is one of a cache's files.
std::optional<fs::path> folder_of_member(const fs::path& file) {
    const std::string name = file.filename();
    fs::path parent = fs::absolute(file).lexically_normal().parent_path();
    if (name.starts_with("main_file_cache.") || numbered(name, runelite::suffix) || foreign_format(name)) {
        return parent;
    }
    return numbered(name, openrs2::suffix) && numbered(parent.filename().string(), "")
               ? std::optional(parent.parent_path())
               : std::nullopt;
}

/// Looks for caches in a folder and below it.
class Search {
public:
    Search(const Folder& root, int levels) : root_(root) { visit("", levels); }

    /// Returns the path of a lone zip or tar.gz, since a download folder may hold that and no unpacked cache.
    std::optional<std::string> packed_instead() const {
        return found_.empty() && packed_.size() == 1 ? std::optional(packed_.front()) : std::nullopt;
    }

    std::unique_ptr<Store> open_the_only_one() const {
        if (found_.size() == 1) {
            return found_.front().open(root_.enter(found_.front().directory));
        }
        std::vector<std::string> choices = found_.empty() ? packed_ : std::vector<std::string>();
        for (const Found& cache : found_) {
            choices.push_back(
                fmt::format("{} ({})", cache.directory.empty() ? "." : cache.directory, cache.layout));
        }
        if (choices.size() > 1) {
            fail_as<BadInput>("{} caches are here, so name one of them: {}", choices.size(),
                              join(choices, ", "));
        }
        if (foreign_) {
            throw BadInput(std::string(*foreign_));
        }
        fail_as<BadInput>(
            "no cache here or up to {} levels down: expected {}, ARCHIVE/GROUP.dat, N.flatcache, or a zip or "
            "tar.gz of those",
            max_levels_down, disk::data_file);
    }

private:
    struct Found {
        std::string directory;
        std::string_view layout;
        Opener open;
    };

    static std::string below(const std::string& directory, const std::string& name) {
        return directory.empty() ? name : directory + '/' + name;
    }

    void visit(const std::string& directory, int levels) {
        const std::vector<std::string> names = root_.list(directory);
        if (recognise(directory, names)) {
            return;
        }
        searched_ += names.size();
        if (searched_ > max_entries_searched) {
            fail_as<BadInput>("gave up after looking at {} files and folders; name the cache's own folder",
                              max_entries_searched);
        }
        for (const std::string& name : names) {
            foreign_ = foreign_ ? foreign_ : foreign_format(name);
            if (name.ends_with(".zip") || name.ends_with(".tar.gz")) {
                packed_.push_back(below(directory, name));
            }
            if (levels > 0 && !name.starts_with('.') && name != "__MACOSX") {
                visit(below(directory, name), levels - 1);
            }
        }
    }

    bool recognise(const std::string& directory, const std::vector<std::string>& names) {
        const std::size_t before = found_.size();
        const auto note = [&](std::string_view layout, Opener open, const auto& is_sign) {
            if (std::ranges::any_of(names, is_sign)) {
                found_.push_back({directory, layout, open});
            }
        };
        note("disk", disk::open, [](const std::string& name) { return name == disk::data_file; });
        note("flatcache", runelite::open,
             [](const std::string& name) { return numbered(name, runelite::suffix).has_value(); });
        note("flat files", openrs2::open, [&](const std::string& name) {
            return numbered(name, "").value_or(table_archive + 1) <= table_archive &&
                   !numbered_entries(root_, below(directory, name), openrs2::suffix).empty();
        });
        return found_.size() > before;
    }

    const Folder& root_;
    std::vector<Found> found_;
    std::vector<std::string> packed_;
    std::optional<std::string_view> foreign_;
    std::size_t searched_ = 0;
};

}  // namespace

bool may_be_cache(const fs::path& path) {
    return fs::is_directory(path) ||
           (fs::is_regular_file(path) && (folder_of_member(path) || is_packed(path)));
}

std::unique_ptr<Store> open_store(const fs::path& path) {
    if (!fs::exists(path)) {
        fail_as<BadInput>("no such file or folder");
    }
    if (fs::is_directory(path)) {
        const std::unique_ptr<Folder> root = open_directory(path);
        const Search search(*root, max_levels_down);
        const std::optional<std::string> packed = search.packed_instead();
        return packed ? within(*packed, [&] { return open_store(path / *packed); })
                      : search.open_the_only_one();
    }
    if (const auto foreign = foreign_format(path.filename().string())) {
        throw BadInput(std::string(*foreign));
    }
    if (const std::optional<fs::path> folder = folder_of_member(path)) {
        return Search(*open_directory(*folder), 0).open_the_only_one();
    }
    if (!fs::is_regular_file(path) || !is_packed(path)) {
        fail_as<BadInput>("not a cache: expected a folder, one of a cache's own files, a zip or a tar.gz");
    }
    return Search(*open_packed_file(path), max_levels_down).open_the_only_one();
}

}  // namespace heel::cache
