#pragma once

#include <algorithm>
#include <deque>
#include <memory_resource>
#include <optional>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "support/error.hpp"

namespace heel::world {

/// Hashes a key that wraps a text.
struct TextHash {
    using is_avalanching = void;

    template <class Key>
    std::size_t operator()(const Key& key) const {
        return boost::hash<std::string>()(key.text);
    }
};

template <class Key, class Value>
using Table = boost::unordered_flat_map<Key, Value, TextHash>;

/// A table's changes, held apart from it. A value is copied at its first write, and the table itself stays as
/// it was until `adopt`. A reference to a value stays good while others are added.
template <class Key, class Value>
class Overlay {
public:
    struct Change {
        Key key;
        /// None for an erasure.
        std::optional<Value> value;
        /// What it was, if anything.
        const Value* stood = nullptr;
        /// The savepoint in which it was last written.
        std::size_t savepoint = 0;
    };

    explicit Overlay(const Table<Key, Value>& base) : base_(base) {}

    const Value* find(const Key& key) const {
        if (const auto changed = index_.find(key); changed != index_.end()) {
            return changed->second->value ? &*changed->second->value : nullptr;
        }
        return find_in_base(key);
    }

    /// Null if it is not there.
    Value* try_edit(const Key& key) {
        std::optional<Value>& value = copy_of(key);
        return value ? &*value : nullptr;
    }

    Value& edit(const Key& key) {
        Value* value = try_edit(key);
        ensure(value != nullptr, "only what exists is edited");
        return *value;
    }

    Value& edit_or_add(const Key& key) {
        std::optional<Value>& value = copy_of(key);
        return value ? *value : value.emplace();
    }

    Value& put(const Key& key, Value value) { return copy_of(key).emplace(std::move(value)); }
    void erase(const Key& key) { copy_of(key).reset(); }
    void reserve(std::size_t count) { index_.reserve(count); }
    /// The changes are in the order of their first writes.
    std::pmr::deque<Change>& changes() { return changes_; }

    void set_savepoint() {
        ++savepoint_;
        changes_at_savepoint_ = changes_.size();
    }

    /// Calls `visit` for each change that was written since the savepoint.
    template <class Visit>
    void for_each_since_savepoint(const Visit& visit) const {
        for (const auto& [change, before] : undo_) {
            visit(*change);
        }
        std::for_each(changes_.begin() + static_cast<std::ptrdiff_t>(*changes_at_savepoint_), changes_.end(),
                      visit);
    }

    void roll_back_to_savepoint() {
        for (auto& [change, before] : undo_) {
            change->value = std::move(before);
        }
        for (; changes_.size() > *changes_at_savepoint_; changes_.pop_back()) {
            index_.erase(changes_.back().key);
        }
    }

    void release_savepoint() {
        undo_.clear();
        changes_at_savepoint_.reset();
    }

    /// Visits the values in no particular order. `visit` may not write.
    template <class Visit>
    void for_each(const Visit& visit) const {
        for (const auto& [key, value] : base_) {
            if (!index_.contains(key)) {
                visit(key, value);
            }
        }
        for (const Change& change : changes_) {
            if (change.value) {
                visit(change.key, *change.value);
            }
        }
    }

    void adopt(Table<Key, Value>& base) && {
        // These go first, while `stood` still points into the table.
        for (Change& change : changes_) {
            if (change.stood != nullptr && change.value) {
                const_cast<Value&>(*change.stood) = std::move(*change.value);
            }
        }
        for (Change& change : changes_) {
            if (!change.value) {
                base.erase(change.key);
            } else if (change.stood == nullptr) {
                base.emplace(std::move(change.key), std::move(*change.value));
            }
        }
    }

private:
    const Value* find_in_base(const Key& key) const {
        const auto stood = base_.find(key);
        return stood != base_.end() ? &stood->second : nullptr;
    }

    std::optional<Value>& copy_of(const Key& key) {
        const auto [entry, first_write] = index_.try_emplace(key);
        if (first_write) {
            entry->second = &changes_.emplace_back(key, std::nullopt, find_in_base(key), savepoint_);
            if (entry->second->stood != nullptr) {
                entry->second->value.emplace(*entry->second->stood);
            }
        } else if (changes_at_savepoint_ &&
                   std::exchange(entry->second->savepoint, savepoint_) != savepoint_) {
            undo_.emplace_back(entry->second, entry->second->value);
        }
        return entry->second->value;
    }

    const Table<Key, Value>& base_;
    /// A tick makes thousands of changes, and frees them all at once.
    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::deque<Change> changes_{&arena_};
    Table<Key, Change*> index_;
    std::size_t savepoint_ = 0;
    /// Absent while no savepoint is set.
    std::optional<std::size_t> changes_at_savepoint_;
    /// The values that older changes had at the savepoint.
    std::vector<std::pair<Change*, std::optional<Value>>> undo_;
};

}  // namespace heel::world
