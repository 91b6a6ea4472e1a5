# Run by heel_embed(): writes FILES into OUTPUT as string literals.
set(rows "")
foreach(name IN LISTS FILES)
    file(READ ${name} text)
    string(APPEND rows "        {\"${name}\", R\"heel_embedded(${text})heel_embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"${HEADER}\"

std::span<const heel::EmbeddedFile> ${FUNCTION}() {
    static constexpr heel::EmbeddedFile files[] = {
${rows}    };
    return files;
}
")
