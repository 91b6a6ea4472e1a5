#pragma once

#include "service/world/rule_set.hpp"
#include "service/world/store.hpp"

/// The CSV of `heel db import` and `export`: an account, the rule set's columns, its presence, and the last
/// event's seq.
namespace heel::service {

struct AccountsFile {
    static constexpr std::size_t most_accounts = 2'000'000;

    std::string path;
    /// The headings of its other columns, each in quotes.
    std::vector<std::string> ignored;
    std::vector<world::StoredAccount> accounts;
    /// The line of each.
    std::map<world::AccountId, std::size_t> lines;
    /// What had to be assumed, and how often.
    std::map<std::string, std::size_t> assumed;
    /// Each with its place. With any, the accounts are not all there.
    std::vector<std::string> problems;
    /// No line break follows the last row, so its last cell may have been cut.
    bool ends_abruptly = false;

    static AccountsFile read(const std::filesystem::path& path, const world::RuleSet& rules);
    /// Given each account as it is stored, drops those that are there already. An import never overwrites a
    /// pet, so one that differs is a problem.
    void keep_new(const std::vector<world::StoredAccount>& stored, const world::RuleSet& rules);
};

std::vector<std::string> account_headings(const world::RuleSet& rules);
/// Whether an export can go there: it holds nothing, or an earlier export.
bool may_overwrite(const std::filesystem::path& path, const world::RuleSet& rules);
std::vector<std::string> account_row(const world::StoredAccount& account, const world::RuleSet& rules);

}  // namespace heel::service
