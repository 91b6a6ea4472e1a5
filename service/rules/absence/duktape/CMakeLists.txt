# A shared Duktape cannot stop an endless loop, so its source is built here, with hooks that count a script's work.
find_path(HEEL_DUKTAPE_SOURCE duktape.c PATHS /usr/share/duktape DOC "The folder of duktape.c" REQUIRED)

# copy_with(FILE OLD NEW...) puts FILE into the build folder with each OLD replaced, and fails if one is not there.
function(copy_with name)
    file(READ ${HEEL_DUKTAPE_SOURCE}/${name} text)
    set(edits ${ARGN})
    while(edits)
        list(POP_FRONT edits old new)
        string(FIND "${text}" "${old}" found)
        if(found EQUAL -1)
            message(FATAL_ERROR "${HEEL_DUKTAPE_SOURCE}/${name} has no \"${old}\". heel needs Duktape 2.7.")
        endif()
        string(REPLACE "${old}" "${new}" text "${text}")
    endwhile()
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${name}.new "${text}")
    file(COPY_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.new ${CMAKE_CURRENT_BINARY_DIR}/${name} ONLY_IF_DIFFERENT)
endfunction()

# With C++ names, it cannot meet a Duktape that an embedding game has.
copy_with(duktape.h "extern \"C\" {" "extern \"C++\" {")
copy_with(duk_config.h "/* __OVERRIDE_DEFINES__ */" "#include \"service/rules/absence/duktape/overrides.hpp\"")
# Its own check sees only bytecode. A regular expression or an array method can spin for hours without any.
copy_with(duktape.c
    "(256L * 1024L)" "HEEL_INSTRUCTIONS_A_CHECK"
    "DUK_STATS_INC(thr->heap, stats_getprop_all)" "HEEL_TAKE_A_STEP(thr)"
    "DUK_STATS_INC(thr->heap, stats_putprop_all)" "HEEL_TAKE_A_STEP(thr)"
    "re_ctx->steps_count++" "HEEL_TAKE_A_STEP(re_ctx->thr)"
    "duk_unicode_re_canonicalize_char(re_ctx" "HEEL_COUNTED(duk_unicode_re_canonicalize_char)(re_ctx"
    # Native code also walks strings and prototypes, so both are kept short.
    "#define DUK_HSTRING_MAX_BYTELEN (0x7fffffffUL)" "#define DUK_HSTRING_MAX_BYTELEN 4096UL"
    "#define DUK_HOBJECT_PROTOTYPE_CHAIN_SANITY 10000L" "#define DUK_HOBJECT_PROTOTYPE_CHAIN_SANITY 32L")

add_library(heel_duktape OBJECT ${CMAKE_CURRENT_BINARY_DIR}/duktape.c)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/duktape.c PROPERTIES LANGUAGE CXX)
target_compile_options(heel_duktape PRIVATE -w -O1)
target_include_directories(heel_duktape SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(heel_duktape BEFORE PRIVATE ${PROJECT_SOURCE_DIR})

# Its licence asks that its notice go wherever its code does.
file(READ ${HEEL_DUKTAPE_SOURCE}/duktape.h header)
string(FIND "${header}" "/* LICENSE.txt */" first)
string(FIND "${header}" "#if !defined(DUKTAPE_H_INCLUDED)" end)
math(EXPR length "${end} - ${first}")
string(SUBSTRING "${header}" ${first} ${length} notice)
set(HEEL_DUKTAPE_NOTICE ${CMAKE_CURRENT_BINARY_DIR}/notice CACHE INTERNAL "")
file(CONFIGURE OUTPUT ${HEEL_DUKTAPE_NOTICE} CONTENT "heel has Duktape built into it, under this licence.\n\n@notice@" @ONLY)
