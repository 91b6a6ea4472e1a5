#include "decoder/diff/history.hpp"

#include <algorithm>
#include <condition_variable>
#include <ranges>
#include <set>

#include "decoder/claims/claims_file.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"
#include "support/phrases.hpp"

namespace heel::decoder {
namespace {

std::string link_text(std::optional<NpcId> npc) {
    return npc ? std::to_string(raw(*npc)) : "not settled";
}

std::string form_text(const Form& form) {
    return fmt::format("{} is item {}, with follower {} and twin {}", form.key, raw(form.item),
                       link_text(form.follower), link_text(form.twin));
}

/// What a revision says of one NPC or item id. A claims file, or a skipped definition, may leave it unknown.
struct IdState {
    bool is_known = false;
    /// Absent if nothing has the id.
    std::optional<std::string> name;
};

template <class Id>
constexpr std::string_view noun_of = std::is_same_v<Id, NpcId> ? Npc::noun : Item::noun;

template <class Id>
IdState state_of(Id id, const Revision& revision) {
    const std::optional<Catalogue>& catalogue = revision.catalogue;
    if constexpr (std::is_same_v<Id, NpcId>) {
        return {catalogue && !catalogue->npcs.why_unreadable(raw(id)), revision.npc_name(id)};
    } else {
        return {catalogue && !catalogue->items.why_unreadable(raw(id)), revision.item_name(id)};
    }
}

template <class Id>
std::string standing_of(Id id, const Revision& revision) {
    const std::string subject = fmt::format("{} {}", noun_of<Id>, raw(id));
    if (const PetForm linked = revision.claims.find(id)) {
        return fmt::format("{}: {}", subject, form_text(*linked.form));
    }
    const IdState state = state_of(id, revision);
    if (const OtherFollower* other = revision.claims.find_other(id)) {
        return fmt::format("{} is of {}, a follower off the roster", subject,
                           quote(other->name.value_or("")));
    }
    return state.name       ? fmt::format("{} is {}", subject, quote(*state.name))
           : state.is_known ? subject + " does not exist"
                            : subject + " is no pet's, and nothing more is known of it";
}

/// Takes the revisions one at a time, oldest first.
class HistoryBuilder {
public:
    explicit HistoryBuilder(const HistorySubjects& subjects)
        : subjects_(subjects), keys_of_pet_(subjects.pets.size()) {}

    void add(const std::string& name, Revision newer) {
        name_ = name;
        std::ranges::move(newer.warnings, std::back_inserter(history_.warnings));
        if (!newer.claims.skipped.empty()) {
            history_.partial.emplace_back(name, newer.claims.skipped);
        }
        // A later claims file may call a pet by another key, so both are tried.
        const Claims as_written = newer.claims;
        if (older_) {
            assign_keys(newer.claims, older_->claims);
            compare(*older_, newer);
        } else {
            describe_first(newer);
        }
        for (std::size_t i = 0; i < subjects_.pets.size(); ++i) {
            const PetForm found = newer.claims.find(subjects_.pets[i]);
            if (const PetForm named = found ? found : as_written.find(subjects_.pets[i])) {
                keys_of_pet_[i].insert(newer.claims.find(named.form->item).pet->key);
            }
        }
        older_ = std::move(newer);
    }

    void add_unread(const std::string& name, std::string cause) {
        history_.unread.emplace_back(name, std::move(cause));
    }

    /// A pet may get the name that was typed only in a late revision, so its changes are picked at the end.
    History finish() && {
        std::set<std::string> keys;
        for (std::size_t i = 0; i < subjects_.pets.size() && older_; ++i) {
            if (keys_of_pet_[i].empty()) {
                throw Error(older_->claims.no_such_pet(subjects_.pets[i]));
            }
            keys.insert(keys_of_pet_[i].begin(), keys_of_pet_[i].end());
        }
        for (const std::string& key : keys) {
            const auto pet = std::ranges::find(first_pets_, key, &Pet::key);
            if (pet == first_pets_.end()) {
                history_.at_first.push_back(key + " is not a pet yet");
            } else {
                std::ranges::transform(pet->forms, std::back_inserter(history_.at_first), form_text);
            }
        }
        const bool wants_all = subjects_.pets.empty() && subjects_.npcs.empty() && subjects_.items.empty();
        for (auto& [change, concerns_an_id] : changes_) {
            if (wants_all || concerns_an_id || (change.pet && keys.contains(*change.pet))) {
                history_.changes.push_back(std::move(change));
            }
        }
        return std::move(history_);
    }

private:
    void describe_first(const Revision& first) {
        history_.first_revision = name_;
        first_pets_ = first.claims.pets;
        for (const NpcId npc : subjects_.npcs) {
            history_.at_first.push_back(standing_of(npc, first));
        }
        for (const ItemId item : subjects_.items) {
            history_.at_first.push_back(standing_of(item, first));
        }
    }

    void compare(const Revision& older, const Revision& newer) {
        if (newer.claims.pets.size() < older.claims.pets.size()) {
            history_.warnings.push_back(fmt::format(
                "{} has fewer pets than the revision before it; are they given oldest first?", name_));
        }
        for (PetChange& change : diff_pets(older, newer)) {
            const bool wanted = concerns_an_id(change, older.claims) || concerns_an_id(change, newer.claims);
            changes_.emplace_back(
                HistoryChange{name_, boost::describe::enum_to_string(change.kind, ""), change.pet,
                              change.form, change.item, std::nullopt, std::move(change.before),
                              std::move(change.after), std::move(change.text)},
                wanted);
        }
        for (OtherFollowerChange& change : diff_other_followers(older.claims, newer.claims)) {
            const bool wanted = concerns_an_id(older.claims.find_other(change.npc)) ||
                                concerns_an_id(newer.claims.find_other(change.npc));
            changes_.emplace_back(
                HistoryChange{.revision = name_,
                              .kind = "other_follower_changed",
                              .npc = change.npc,
                              .before = std::move(change.before),
                              .after = std::move(change.after),
                              .text = fmt::format("NPC {} ({}): {}", raw(change.npc),
                                                  change.name.value_or("no name"), change.text)},
                wanted);
        }
        for (const NpcId npc : subjects_.npcs) {
            compare_definition(npc, older, newer);
        }
        for (const ItemId item : subjects_.items) {
            compare_definition(item, older, newer);
        }
    }

    bool wants(std::optional<NpcId> npc) const { return std::ranges::count(subjects_.npcs, npc) > 0; }
    bool wants(std::optional<ItemId> item) const { return std::ranges::count(subjects_.items, item) > 0; }

    bool concerns_an_id(const OtherFollower* other) const {
        return other != nullptr && (wants(other->npc) || wants(other->twin) || wants(other->item));
    }

    bool concerns_an_id(const PetChange& change, const Claims& side) const {
        const PetForm found = side.find(change.item);
        if (!found) {
            return false;
        }
        const auto is_wanted = [&](const Form& form) {
            return wants(form.item) || wants(form.follower) || wants(form.twin);
        };
        switch (change.kind) {
            case ChangeKind::pet_added:
            case ChangeKind::pet_removed:
                return std::ranges::any_of(found.pet->forms, is_wanted);
            case ChangeKind::follower_moved:
                return wants(change.item) || wants(found.form->follower);
            case ChangeKind::twin_moved:
                return wants(change.item) || wants(found.form->twin);
            case ChangeKind::id_reused:
                return wants(change.item) || wants(static_cast<NpcId>(change.before.to_number<int>()));
            default:
                return is_wanted(*found.form);
        }
    }

    /// An id is followed only while it is no pet's, since a pet's own changes already tell of it.
    template <class Id>
    void compare_definition(Id id, const Revision& older, const Revision& newer) {
        const IdState was = state_of(id, older);
        const IdState is = state_of(id, newer);
        if (!was.is_known || !is.is_known || was.name == is.name || older.claims.find(id) ||
            (!was.name && newer.claims.find(id))) {
            return;
        }
        const std::string subject = fmt::format("{} {}", noun_of<Id>, raw(id));
        HistoryChange change{.revision = name_,
                             .kind = fmt::format("{}_{}", std::is_same_v<Id, NpcId> ? "npc" : "item",
                                                 !was.name  ? "added"
                                                 : !is.name ? "removed"
                                                            : "renamed"),
                             .before = to_json(was.name),
                             .after = to_json(is.name),
                             .text = !was.name  ? fmt::format("{} is new: {}", subject, quote(*is.name))
                                     : !is.name ? fmt::format("{}, {}, is gone", subject, quote(*was.name))
                                                : fmt::format("{} was {} and is {}", subject,
                                                              quote(*was.name), quote(*is.name))};
        std::get<std::optional<Id>&>(std::tie(change.item, change.npc)) = id;
        changes_.emplace_back(std::move(change), true);
    }

    const HistorySubjects& subjects_;
    std::vector<std::set<std::string>> keys_of_pet_;
    std::string name_;
    std::optional<Revision> older_;
    std::vector<Pet> first_pets_;
    /// Every change so far, and whether it concerns one of the ids that were asked for.
    std::vector<std::pair<HistoryChange, bool>> changes_;
    History history_;
};

/// The last claims file before this revision, whose pins and own pets it takes, as it would in `diff`.
Claims inherited_claims(std::span<const std::string> earlier_paths) {
    for (const std::string& path : earlier_paths | std::views::reverse) {
        try {
            if (!cache::may_be_cache(path)) {
                return read_claims(YamlNode::load(path));
            }
        } catch (const Error&) {
            continue;  // That file is reported when its own turn comes.
        }
    }
    return {};
}

}  // namespace

History trace_history(const HistoryInputs& inputs, const HistorySubjects& subjects) {
    HistoryBuilder builder(subjects);
    std::mutex mutex;
    std::condition_variable turn_passed;
    std::size_t turn = 0;
    parallel_for(inputs.paths.size(), [&](std::size_t index) {
        const std::string& path = inputs.paths[index];
        std::optional<Revision> revision;
        std::string failure;
        try {
            Claims earlier =
                cache::may_be_cache(path) ? inherited_claims(std::span(inputs.paths).first(index)) : Claims();
            earlier.pins = inputs.pins.value_or(earlier.pins);
            revision = Revision::read(path, inputs.build, earlier, inputs.options);
        } catch (const std::exception& error) {
            failure = error.what();
        }
        // Waiting for its turn keeps a thread from reading ahead, which is what bounds the memory.
        std::unique_lock lock(mutex);
        turn_passed.wait(lock, [&] { return turn == index; });
        ++turn;
        turn_passed.notify_all();
        revision ? builder.add(path, std::move(*revision)) : builder.add_unread(path, failure);
    });
    return std::move(builder).finish();
}

}  // namespace heel::decoder
