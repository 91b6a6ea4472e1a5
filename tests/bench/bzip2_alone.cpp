// The floor for reading a cache: libbz2 unpacking the containers in the given files, on one thread.
#include <algorithm>
#include <cstdio>
#include <vector>

#include <bzlib.h>

namespace {

bool unpack(const char* path) {
    constexpr std::size_t header = 9;
    std::FILE* file = std::fopen(path, "rb");
    if (file == nullptr || std::fseek(file, 0, SEEK_END) != 0) {
        return false;
    }
    std::vector<char> stored(std::ftell(file));
    const bool read =
        std::fseek(file, 0, SEEK_SET) == 0 && std::fread(stored.data(), stored.size(), 1, file) == 1;
    std::fclose(file);
    if (!read || stored.size() < header || stored[0] != 1) {
        return false;
    }
    unsigned length = 0;
    for (std::size_t i = header - 4; i < header; ++i) {
        length = length << 8 | static_cast<unsigned char>(stored[i]);
    }
    std::vector<char> plain(length);
    char* stream = &stored[header - 4];
    std::copy_n("BZh1", 4, stream);
    return BZ2_bzBuffToBuffDecompress(plain.data(), &length, stream,
                                      static_cast<unsigned>(stored.size() - header + 4), 0, 0) == BZ_OK;
}

}  // namespace

int main(int count, char** paths) {
    return std::all_of(paths + 1, paths + count, unpack) ? 0 : 1;
}
