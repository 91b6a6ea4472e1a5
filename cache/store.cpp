#include "cache/store.hpp"

#include "cache/container.hpp"
#include "support/error.hpp"

namespace heel::cache {

std::optional<ReferenceTable> Store::reference_table(int archive) const {
    const auto place = fmt::format("archive {}, group {} (the reference table of archive {})", table_archive,
                                   archive, archive);
    return within(place, [&]() -> std::optional<ReferenceTable> {
        const std::optional<Bytes> stored = read(table_archive, archive);
        if (!stored) {
            return std::nullopt;
        }
        return decode_reference_table(Container(*stored).unpack());
    });
}

}  // namespace heel::cache
