#include "service/rules/absence/script_run.hpp"

#include <algorithm>
#include <cmath>

#include <duktape.h>

#include "service/world/limits.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel::absence {
namespace {

ScriptRun& run_of(duk_context* js) {
    duk_push_heap_stash(js);
    duk_get_prop_string(js, -1, "run");
    auto* run = static_cast<ScriptRun*>(duk_get_pointer(js, -1));
    duk_pop_2(js);
    return *run;
}

/// The error has no file of its own, so that it is laid at the script's line.
[[noreturn]] void raise(duk_context* js, const std::string& text) {
    duk_error_raw(js, DUK_ERR_RANGE_ERROR, nullptr, 0, "%s", text.c_str());
    std::abort();
}

/// Duktape keeps a character beyond U+FFFF as two surrogates, which its encoder joins.
std::string text_at(duk_context* js, duk_idx_t index) {
    index = duk_require_normalize_index(js, index);
    duk_to_string(js, index);
    duk_push_heap_stash(js);
    duk_get_prop_string(js, -1, "encoder");
    duk_push_string(js, "encode");
    duk_dup(js, index);
    duk_call_prop(js, -3, 1);
    duk_size_t size = 0;
    const auto* bytes = static_cast<const char*>(duk_get_buffer_data(js, -1, &size));
    std::string text(size > 0 ? std::string_view(bytes, size) : "");
    duk_pop_3(js);
    std::erase(text, '\0');
    if (text.size() > Script::most_text_bytes) {
        raise(js, fmt::format("a text has at most {} bytes", Script::most_text_bytes));
    }
    return text;
}

duk_ret_t give(duk_context* js, const std::string& text) {
    duk_push_lstring(js, text.data(), text.size());
    return 1;
}

std::int64_t integer_at(duk_context* js, duk_idx_t index, std::int64_t largest) {
    const double number = duk_to_number(js, index);
    if (std::isnan(number) || std::abs(number) > static_cast<double>(largest)) {
        raise(js, fmt::format("expected a number of at most {}", grouped(largest)));
    }
    return static_cast<std::int64_t>(number);
}

duk_ret_t random_integer(duk_context* js) {
    const auto [least, most] =
        std::minmax({integer_at(js, 0, 1'000'000'000'000), integer_at(js, 1, 1'000'000'000'000)});
    rates::Dice* dice = run_of(js).scene().dice;
    duk_push_number(
        js, static_cast<double>(
                least + (dice != nullptr ? static_cast<std::int64_t>(dice->below(most - least + 1)) : 0)));
    return 1;
}

template <std::string Scene::* Member>
duk_ret_t get(duk_context* js) {
    return give(js, run_of(js).scene().*Member);
}

duk_ret_t is_missing(duk_context* js) {
    duk_push_boolean(js, run_of(js).scene().missing ? 1 : 0);
    return 1;
}

duk_ret_t go_missing(duk_context* js) {
    run_of(js).go_missing(std::max<std::int64_t>(0, integer_at(js, 0, world::limits::delay_ticks)));
    return 0;
}

duk_ret_t set_name(duk_context* js) {
    const std::string name(trim(text_at(js, 0)));
    if (const std::optional<std::string> objection = name.empty() ? std::nullopt : objection_to_name(name)) {
        raise(js, *objection);
    }
    run_of(js).ask(effect::Rename{name});
    Scene& scene = run_of(js).scene();
    scene.pet_name = name.empty() ? scene.default_name : name;
    return 0;
}

duk_ret_t tell(duk_context* js) {
    run_of(js).ask(effect::Tell{text_at(js, 0)});
    return 0;
}

duk_ret_t tell_room(duk_context* js) {
    effect::TellRoom told{text_at(js, 0), std::vector<std::string>(duk_get_top(js) - 1)};
    for (std::size_t i = 0; i < told.except.size(); ++i) {
        told.except[i] = text_at(js, static_cast<duk_idx_t>(i + 1));
    }
    run_of(js).ask(std::move(told));
    return 0;
}

duk_ret_t get_pet(duk_context* js) {
    duk_push_heap_stash(js);
    duk_get_prop_string(js, -1, "pet");
    return 1;
}

/// Into the stash, which must be on top.
void add_object(duk_context* js, const char* name, std::vector<duk_function_list_entry> methods) {
    methods.emplace_back();
    duk_push_object(js);
    duk_put_function_list(js, -1, methods.data());
    duk_put_prop_string(js, -2, name);
}

}  // namespace

ScriptRun::ScriptRun(Scene scene) : scene_(std::move(scene)), heap_(scene_.dice, scene_.milliseconds) {}

void ScriptRun::add_globals() {
    duk_context* js = heap_.context();
    duk_push_heap_stash(js);
    duk_push_pointer(js, this);
    duk_put_prop_string(js, -2, "run");
    duk_get_global_string(js, "TextEncoder");
    duk_new(js, 0);
    duk_put_prop_string(js, -2, "encoder");
    add_object(js, "pet",
               {{"NameSimple", get<&Scene::pet_name>, 0},
                {"Name", get<&Scene::pet_name>, 0},
                {"Type", get<&Scene::pet_type>, 0},
                {"IsMissing", is_missing, 0},
                {"GoMissing", absence::go_missing, 1},
                {"SetName", set_name, 1}});
    add_object(js, "actor",
               {{"SendText", tell, 1},
                {"GetCharacterName", get<&Scene::character>, 1},
                {"UserId", get<&Scene::account>, 0},
                {"GetPet", get_pet, 0}});
    add_object(js, "room", {{"SendText", tell_room, DUK_VARARGS}});
    duk_push_global_object(js);
    for (const char* beyond_es5 :
         {"Duktape", "CBOR", "Buffer", "TextEncoder", "TextDecoder", "performance", "Proxy", "Reflect",
          "ArrayBuffer", "DataView", "Int8Array", "Uint8Array", "Uint8ClampedArray", "Int16Array",
          "Uint16Array", "Int32Array", "Uint32Array", "Float32Array", "Float64Array"}) {
        duk_del_prop_string(js, -1, beyond_es5);
    }
    duk_push_c_function(js, random_integer, 2);
    duk_put_prop_string(js, -2, "RandInt");
    duk_pop_2(js);
}

bool ScriptRun::invoke(const std::string& handler, const std::vector<std::string>& texts) {
    duk_context* js = heap_.context();
    duk_get_global_lstring(js, handler.data(), handler.size());
    if (duk_is_function(js, -1) == 0) {
        return false;
    }
    for (const std::string& text : texts) {
        give(js, text);
    }
    for (const char* object : {"pet", "actor", "room"}) {
        duk_push_heap_stash(js);
        duk_get_prop_string(js, -1, object);
        duk_remove(js, -2);
    }
    duk_call(js, static_cast<duk_idx_t>(texts.size() + 3));
    return duk_get_boolean(js, -1) != 0;
}

bool ScriptRun::attempt(std::string_view handler, const std::function<void(duk_hthread*)>& work) {
    const Scene scene = scene_;
    const std::size_t asked = effects_.size();
    const auto run = [](duk_context* js, void* function) -> duk_ret_t {
        (*static_cast<const std::function<void(duk_hthread*)>*>(function))(js);
        return 0;
    };
    const bool done = duk_safe_call(heap_.context(), run, const_cast<void*>(static_cast<const void*>(&work)),
                                    0, 1) == DUK_EXEC_SUCCESS;
    if (!done && depth_ > 0 && heap_.is_spent()) {
        duk_throw_raw(heap_.context());  // the outer handler has no steps left either
    }
    if (!done) {
        effect::Failure failure = describe_error(handler);
        scene_ = scene;
        effects_.resize(asked);
        effects_.emplace_back(std::move(failure));
    }
    duk_pop(heap_.context());
    return done;
}

effect::Failure ScriptRun::describe_error(std::string_view handler) {
    constexpr std::size_t longest = 300;
    duk_context* js = heap_.context();
    const bool spent = heap_.is_spent();
    if (spent) {
        heap_.allow_a_few_more();
    }
    const auto line_number = [](duk_context* context, void* /*unused*/) -> duk_ret_t {
        duk_get_prop_string(context, -1, "lineNumber");
        return 1;
    };
    duk_dup(js, -1);
    duk_safe_call(js, line_number, nullptr, 1, 1);
    const int line = duk_get_int(js, -1);
    duk_pop(js);
    const std::string_view said = duk_safe_to_string(js, -1);
    return {std::string(handler), line,
            said.find("alloc failed") != std::string_view::npos ? "it took more than its memory"
            : spent ? fmt::format("it took more than its {} steps", grouped(BoundedHeap::most_steps))
                    : printable(said.substr(0, longest))};
}

void ScriptRun::ask(Effect effect) {
    if (effects_.size() >= Script::most_effects) {
        raise(heap_.context(),
              fmt::format("a call may send or change at most {} things", Script::most_effects));
    }
    effects_.push_back(std::move(effect));
}

void ScriptRun::go_missing(std::int64_t rounds) {
    if (!scene_.missing && !scene_.can_leave) {
        return;
    }
    const bool changes = scene_.missing != (rounds > 0);
    if (changes && depth_ >= Script::deepest_nesting) {
        raise(heap_.context(),
              fmt::format("PetLeave and PetReturn nest at most {} deep", Script::deepest_nesting));
    }
    if (changes || rounds > 0) {
        ask(effect::GoMissing{rounds});
    }
    if (changes) {
        scene_.missing = rounds > 0;
        const std::string handler = scene_.missing ? "PetLeave" : "PetReturn";
        const std::unique_ptr<int, void (*)(int*)> deeper(&++depth_, [](int* depth) { --*depth; });
        attempt(handler, [&](duk_context* /*js*/) { invoke(handler, {}); });
    }
}

}  // namespace heel::absence
