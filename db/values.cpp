#include "db/values.hpp"

namespace heel::db {

void append_element(std::string& array, std::string_view text) {
    const bool first = array.size() == 1;
    std::size_t end = array.size();
    array.resize(end + 2 * text.size() + 3);
    if (!first) {
        array[end++] = ',';
    }
    array[end++] = '"';
    for (const char c : text) {
        array[end] = '\\';
        end += c == '"' || c == '\\' ? 1 : 0;
        array[end++] = c;
    }
    array[end++] = '"';
    array.resize(end);
}

}  // namespace heel::db
