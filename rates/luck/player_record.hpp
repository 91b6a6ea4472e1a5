#pragma once

#include "rates/luck/player_file.hpp"

namespace heel::rates {

/// What a player's files say together. A kill that two of them count is counted once.
class PlayerRecord {
public:
    struct Count {
        Activity activity;
        std::int64_t count = 0;
    };

    /// Gives the roster's item for one of a pet's other forms.
    using FormLookup = std::function<std::optional<ItemId>(ItemId)>;

    explicit PlayerRecord(const RateTable& table, FormLookup roster_item = {});

    void add(const PlayerFile& file);
    // These two overrule the files. A wrong name is an Error.
    void set_count(const std::string& name, std::int64_t count);
    void set_held(const std::vector<std::string>& pets);

    /// The counts are in order of name.
    std::vector<Count> counts() const;
    /// The XP in each skill.
    const std::map<std::string, std::int64_t>& xp() const { return xp_; }
    /// The player's own pace at each activity.
    const std::map<std::string, double>& paces() const { return paces_; }
    /// Empty unless a file or an option could have said either yes or no.
    std::optional<bool> is_held(const std::string& pet) const;
    /// Whether anything shows that it is held, even what could not have shown otherwise.
    bool has_pet(const std::string& pet) const {
        return dropped_.contains(pet) || (held_.contains(pet) && held_.at(pet));
    }
    std::vector<Skipped> skipped() const;

private:
    /// What the rows of one file have said so far.
    struct Seen {
        std::set<std::string> activities;
        std::map<std::string, bool> held;
        int unknown_names = 0;
    };

    void add_row(const PlayerRow& row, Seen& seen);
    void add_count(const PlayerRow& row, const Activity& activity, Seen& seen);
    void skip(const PlayerRow& row, const std::string& why);
    /// Empty if it is no skill that has a pet.
    std::string skill_called(std::string_view name) const;
    /// Empty if it is no pet's.
    std::string pet_of(ItemId item) const;

    const RateTable& table_;
    FormLookup roster_item_;
    /// The key is the activity.
    std::map<std::string, Count> counted_, logged_;
    std::map<std::string, std::int64_t> xp_;
    std::map<std::string, double> paces_;
    std::map<std::string, bool> held_;
    bool knows_every_pet_ = false;
    std::set<std::string> dropped_;
    /// Activities and skills, by the name that a count of theirs would be kept under.
    std::map<std::string, std::string> unranked_;
    std::vector<Skipped> skipped_;
};

}  // namespace heel::rates
