#pragma once

#include "db/connection.hpp"
#include "service/world/rule_set.hpp"
#include "tests/simulation/model.hpp"

/// Faults that the kernel has to confine to whatever caused them.
namespace heel::simulation {

inline constexpr std::string_view injected_bug = "an injected bug";

/// The same rules, but now and then a request, a login, a round or a timer throws once it has done its work.
std::shared_ptr<const world::RuleSet> with_bugs(world::RuleSet rules, Random& random);

/// Gives one field, other than the type, a value that no field takes.
void spoil_a_field(json::object& object, Random& random);

/// Damages stored accounts, and repairs them later.
class DamagedDocuments {
public:
    explicit DamagedDocuments(const std::string& url) : sql_(url) {}

    void damage(const std::string& account, Random& random);
    /// Throws an Error if heel has changed the document of an account that has been offline since it was
    /// damaged.
    void repair_all();
    bool was_ever_damaged(const std::string& account) const { return ever_damaged_.contains(account); }

private:
    db::Connection sql_;
    /// The damaged document, for an account that was offline.
    std::map<std::string, std::optional<std::string>> damaged_;
    std::set<std::string> ever_damaged_;
};

}  // namespace heel::simulation
