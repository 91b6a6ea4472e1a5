#include "support/data_files.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel {
namespace fs = std::filesystem;
namespace {

/// A misnamed override would otherwise leave the built-in figures in force without a word.
void check_overrides(const fs::path& folder, std::span<const EmbeddedFile> built_in) {
    if (!fs::is_directory(folder)) {
        fail_as<BadInput>("{}: not a folder of data files", folder.string());
    }
    std::vector<std::string> names;
    std::vector<std::string> absent_stems;
    for (const EmbeddedFile& file : built_in) {
        names.emplace_back(file.name);
        if (!fs::exists(folder / file.name)) {
            absent_stems.push_back(fs::path(file.name).stem());
        }
    }
    for (const auto& entry : fs::directory_iterator(folder)) {
        const std::string extension = lower(entry.path().extension().string());
        const auto meant = nearest(entry.path().stem().string(), absent_stems);
        if (meant && (extension == ".yaml" || extension == ".yml")) {
            fail_as<BadInput>("{}: heel reads no data file of this name; did you mean {}.yaml?",
                              entry.path().string(), *meant);
        }
    }
    if (absent_stems.size() == names.size()) {
        fail_as<BadInput>("{}: holds none of the data files ({})", folder.string(), join(names, ", "));
    }
}

}  // namespace

DataFiles::DataFiles(std::span<const EmbeddedFile> built_in, std::optional<fs::path> folder)
    : built_in_(built_in), folder_(std::move(folder)) {
    if (folder_) {
        check_overrides(*folder_, built_in_);
    }
}

YamlNode DataFiles::yaml(std::string_view name) const {
    if (folder_ && fs::exists(fs::symlink_status(*folder_ / name))) {
        return YamlNode::load(*folder_ / name);
    }
    return built_in_yaml(name);
}

YamlNode DataFiles::built_in_yaml(std::string_view name) const {
    const auto file = std::ranges::find(built_in_, name, &EmbeddedFile::name);
    ensure(file != built_in_.end(), "every data file is built in");
    return YamlNode::parse(file->text, fmt::format("built-in {}", name));
}

void check_data_format(const YamlNode& document) {
    constexpr int data_format = 1;
    if (const YamlNode* format = document.find("format");
        format != nullptr && format->integer(1, max_id) > data_format) {
        format->reject(fmt::format("written for a newer heel; this one reads format {}", data_format));
    }
}

}  // namespace heel
