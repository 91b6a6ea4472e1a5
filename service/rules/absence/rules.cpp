#include "service/rules/absence/rules.hpp"

#include "service/rules/absence/owner.hpp"

namespace heel::absence {
namespace {

using world::Turn;

class Rules final : public world::RuleSet {
public:
    Rules(std::unique_ptr<RuleSet> inner, const rules::Origin& origin)
        : inner_(std::move(inner)),
          setup_(Setup::load(origin, inner_->kinds())),
          traits_(inner_->traits()),
          acts_(setup_.any_acts()) {
        traits_.has_rounds = traits_.has_rounds || acts_;
        for (const world::Fact fact : {world::Fact{"name", world::Fact::Kind::text},
                                       world::Fact{"in_combat", world::Fact::Kind::flag}}) {
            if (std::ranges::find(traits_.facts, fact.name, &world::Fact::name) == traits_.facts.end()) {
                traits_.facts.push_back(fact);
            }
        }
    }

    const world::Traits& traits() const override { return traits_; }

    std::vector<std::string> request_types() const override {
        std::vector<std::string> types = inner_->request_types();
        std::ranges::copy(parsers().types(), std::back_inserter(types));
        return types;
    }

    std::optional<world::RuleRequest> parse(std::string_view type, world::Fields& fields) const override {
        std::optional<world::RuleRequest> request = inner_->parse(type, fields);
        return request ? std::move(request) : parsers().parse(type, fields, setup_);
    }

    world::Outcome apply(const std::any& command, Turn& turn) const override {
        const auto* ours = std::any_cast<Request>(&command);
        return ours != nullptr
                   ? std::visit(
                         [&](const auto& request) { return Owner(setup_, *inner_, turn).handle(request); },
                         *ours)
                   : inner_->apply(command, turn);
    }

    void welcome_back(Turn& turn) const override { Owner(setup_, *inner_, turn).welcome_back(); }

    bool is_astir(const std::any& state) const override { return acts_ || inner_->is_astir(state); }
    void round(Turn& turn) const override {
        inner_->round(turn);
        if (acts_ && !inner_->is_fighting(turn)) {
            turn.finish();  // the round may have ended the follower
            Owner(setup_, *inner_, turn).act();
        }
    }

    // The rest is the rule set's own.
    const rates::WorldRates& rates() const override { return inner_->rates(); }
    std::vector<std::string> kinds() const override { return inner_->kinds(); }
    std::vector<std::string> warnings() const override { return inner_->warnings(); }
    world::Outcome check_bounce(const Turn& turn) const override { return inner_->check_bounce(turn); }
    bool bounce(world::Seq seq, Turn& turn) const override { return inner_->bounce(seq, turn); }
    std::any parse_login(world::Fields& fields) const override { return inner_->parse_login(fields); }
    void greet(const std::any& login, bool again, Turn& turn) const override {
        inner_->greet(login, again, turn);
    }
    void farewell(Turn& turn) const override { inner_->farewell(turn); }
    bool wake(const json::value& timer, Turn& turn) const override { return inner_->wake(timer, turn); }
    void begin_round(Turn& turn) const override { inner_->begin_round(turn); }
    std::optional<world::Appearance> follower_of(const std::any& state) const override {
        return inner_->follower_of(state);
    }
    bool has_strayed(const world::Lead& lead) const override { return inner_->has_strayed(lead); }
    std::optional<world::Stride> follow(const world::Lead& lead) const override {
        return inner_->follow(lead);
    }
    std::any read_state(const json::value& document) const override { return inner_->read_state(document); }
    json::value write_state(const std::any& state) const override { return inner_->write_state(state); }
    std::any read_object(const world::ObjectId& id, const json::value& document) const override {
        return inner_->read_object(id, document);
    }
    json::value write_object(const std::any& state) const override { return inner_->write_object(state); }
    json::object describe_account(const std::any& state) const override {
        return inner_->describe_account(state);
    }
    std::optional<json::object> describe_object(const std::any& state) const override {
        return inner_->describe_object(state);
    }
    json::object describe() const override { return inner_->describe(); }
    const world::AccountTable* table() const override { return inner_->table(); }

private:
    std::unique_ptr<RuleSet> inner_;
    Setup setup_;
    world::Traits traits_;
    bool acts_;
};

}  // namespace

std::vector<std::string> setting_keys() {
    return {"pet_types", "tick_length"};
}

std::unique_ptr<world::RuleSet> add_to(std::unique_ptr<world::RuleSet> rules, const rules::Origin& origin) {
    return std::make_unique<Rules>(std::move(rules), origin);
}

}  // namespace heel::absence
