#include "service/rules/absence/script.hpp"

#include <cstring>

#include <duktape.h>

#include "service/rules/absence/script_run.hpp"
#include "service/world/limits.hpp"
#include "support/error.hpp"
#include "support/utf8.hpp"

namespace heel::absence {

std::optional<std::string> objection_to_name(const std::string& name) {
    if (name.empty() || name.size() > world::limits::name_bytes || printable(name) != name) {
        return fmt::format("a name is 1 to {} bytes of printable text", world::limits::name_bytes);
    }
    return std::nullopt;
}

Script::Script(std::string file, std::string_view source) : file_(std::move(file)) {
    ScriptRun run({});
    run.attempt("", [&](duk_context* js) {
        run.add_globals();
        duk_push_string(js, file_.c_str());
        duk_compile_lstring_filename(js, 0, source.data(), source.size());
        duk_dup_top(js);
        duk_dump_function(js);
        duk_size_t size = 0;
        const auto* bytes = static_cast<const char*>(duk_get_buffer(js, -1, &size));
        bytecode_.assign(bytes, size);
        duk_pop(js);
        duk_call(js, 0);

        duk_push_global_object(js);
        for (duk_enum(js, -1, DUK_ENUM_OWN_PROPERTIES_ONLY); duk_next(js, -1, 1) != 0; duk_pop_2(js)) {
            if (duk_is_function(js, -1) != 0) {
                handlers_.emplace(duk_to_string(js, -2));
            }
        }
    });
    for (const Effect& effect : std::move(run).finish(false).effects) {
        const auto& failure = std::get<effect::Failure>(effect);
        fail("{}:{}: {}", file_, failure.line, failure.text);
    }
}

ScriptResult Script::call(const std::string& handler, const std::vector<std::string>& texts,
                          Scene scene) const {
    ScriptRun run(std::move(scene));
    bool consumed = false;
    run.attempt(handler, [&](duk_context* js) {
        run.add_globals();
        std::memcpy(duk_push_fixed_buffer(js, bytecode_.size()), bytecode_.data(), bytecode_.size());
        duk_load_function(js);
        duk_call(js, 0);
        consumed = run.invoke(handler, texts);
    });
    return std::move(run).finish(consumed);
}

}  // namespace heel::absence
