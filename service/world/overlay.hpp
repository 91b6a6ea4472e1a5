#pragma once

#include <optional>
#include <unordered_map>

#include "support/error.hpp"

namespace heel::world {

/// A map's changes, held apart from it. A value is copied at its first write, and the map itself stays as it
/// was until `adopt`.
template <class Key, class Value>
class Overlay {
public:
    using Base = std::unordered_map<Key, Value>;
    /// An empty value is an erasure.
    using Changes = std::unordered_map<Key, std::optional<Value>>;

    explicit Overlay(const Base& base) : base_(base) {}

    const Value* find(const Key& key) const {
        if (const auto changed = changes_.find(key); changed != changes_.end()) {
            return changed->second ? &*changed->second : nullptr;
        }
        const auto stood = base_.find(key);
        return stood != base_.end() ? &stood->second : nullptr;
    }

    /// Of a key that is there.
    Value& edit(const Key& key) {
        std::optional<Value>& value = copy_of(key);
        ensure(value.has_value(), "only what exists is edited");
        return *value;
    }

    Value& edit_or_add(const Key& key) {
        std::optional<Value>& value = copy_of(key);
        return value ? *value : value.emplace();
    }

    Value& put(const Key& key, Value value) { return changes_[key].emplace(std::move(value)); }
    void erase(const Key& key) { changes_[key].reset(); }
    void reserve(std::size_t count) { changes_.reserve(count); }
    const Changes& changes() const { return changes_; }

    void adopt(Base& base) && {
        for (auto& [key, value] : changes_) {
            if (value) {
                base.insert_or_assign(key, std::move(*value));
            } else {
                base.erase(key);
            }
        }
    }

private:
    std::optional<Value>& copy_of(const Key& key) {
        const auto [changed, first_write] = changes_.try_emplace(key);
        if (first_write) {
            if (const auto stood = base_.find(key); stood != base_.end()) {
                changed->second = stood->second;
            }
        }
        return changed->second;
    }

    const Base& base_;
    Changes changes_;
};

}  // namespace heel::world
