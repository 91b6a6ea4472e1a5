#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace heel {

/// Throws an Error of `path`, `action` and what errno says.
[[noreturn]] void fail_with_errno(const std::filesystem::path& path, std::string_view action);

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int number() const { return number_; }

private:
    int number_;
};

/// A file or pipe open for reading. A failed read is an Error, never an early end.
class InputFile {
public:
    /// "-" is standard input.
    explicit InputFile(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    std::uint64_t size() const;
    /// The next bytes; 0 at the end.
    std::size_t read(std::span<char> into);
    /// Fills `into` unless the file ends first. Safe from several threads.
    std::size_t read_at(std::uint64_t offset, std::span<std::uint8_t> into) const;

private:
    std::filesystem::path path_;
    Descriptor descriptor_;
};

/// The most that a file which people write (a world file, claims, rate data) may hold.
inline constexpr std::size_t max_document_bytes = std::size_t{4} << 20;

std::string read_file(const std::filesystem::path& path, std::size_t limit = max_document_bytes);

/// `path` is for the Error.
void write_all(const Descriptor& file, const std::filesystem::path& path, std::string_view content);

/// After this returns or throws, `path` holds all of the new content or all of the old.
void write_atomically(const std::filesystem::path& path, std::string_view content);
/// Writes atomically the content that `write` produces. A new file gets the permissions `mode`, less the
/// umask.
void write_atomically(const std::filesystem::path& path, unsigned mode,
                      const std::function<void(const Descriptor&)>& write);

}  // namespace heel
