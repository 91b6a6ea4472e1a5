#pragma once

#include <functional>

#include "service/rules/absence/bounded_heap.hpp"
#include "service/rules/absence/script.hpp"

namespace heel::absence {

/// One run of a script: its heap, and the functions that heel offers it.
class ScriptRun {
public:
    explicit ScriptRun(Scene scene);

    /// If `work` throws a JavaScript error, what it has asked for is replaced by a Failure, and this is
    /// false.
    bool attempt(std::string_view handler, const std::function<void(duk_hthread*)>& work);
    /// Within `attempt`. Gives the globals that a script may use, and takes away the rest.
    void add_globals();
    /// Within `attempt`. Whether it returned true.
    bool invoke(const std::string& handler, const std::vector<std::string>& texts);
    ScriptResult finish(bool consumed) && { return {std::move(effects_), consumed, heap_.steps()}; }

    // For the host functions.
    Scene& scene() { return scene_; }
    void ask(Effect effect);
    void go_missing(std::int64_t rounds);

private:
    effect::Failure describe_error(std::string_view handler);

    Scene scene_;
    BoundedHeap heap_;
    std::vector<Effect> effects_;
    int depth_ = 0;
};

}  // namespace heel::absence
