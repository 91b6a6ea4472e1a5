#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace heel::simulation {

using Item = std::int64_t;
/// The simulation's own name for an order, a death or a bounce. heel never sees it.
using Label = std::int64_t;

/// Few, so that requests often meet the same pet. The Kalphite Princess has two forms.
inline const std::map<Item, std::string> families{{13322, "beaver"},
                                                  {13320, "heron"},
                                                  {12653, "prince-black-dragon"},
                                                  {12647, "kalphite-princess"},
                                                  {12654, "kalphite-princess"}};

/// One player on a server that keeps everything in the save, as docs/reference/recovery.md promises. It has
/// none of heel's code or ids. A step that its own state does not allow is an Error.
struct IdealServer {
    struct Order {
        enum class Kind : std::uint8_t { none, gift, destroy, revoke, restore, erase };

        Kind kind = Kind::none;
        Label label = 0;
        Item item = 0;
        Label reverses = 0;
        /// It counts up for each account.
        std::int64_t number = 0;
        bool waits = false;
    };
    struct Lost {
        Item item = 0;
        Label cause = 0;
        bool is_free = false;
    };
    /// What only heel can know of an order: whether it saw room for each pet, and which copies staff got.
    struct Choices {
        /// An item, and whether it went to Probita's.
        std::deque<std::pair<Item, bool>> handed_over;
        std::deque<Item> revoked;
    };

    std::optional<Item> follower;
    /// In any container, reported or not.
    std::multiset<Item> items;
    std::vector<Lost> at_probitas;
    std::vector<Lost> gone;
    std::set<std::string> insured;
    std::int64_t spent = 0;
    std::vector<Order> orders;
    /// It follows the database and not a save, so it does not see the game move items.
    bool is_blind = false;

    void die(Label death, const std::vector<Item>& lost_items);
    void bounce(Label bounce, Item item);
    void drop(Item item);
    void pick_up();
    void insure(const std::string& family);
    void reclaim(Item item);

    /// `visible` has the items that a login has shown. It is null for an order that is new.
    void obey(Order order, Choices& choices, std::multiset<Item>* visible);
    /// Gives each copy in `choices` to the first revoke that waits for it.
    void settle_revokes(Choices& choices, std::multiset<Item>* visible);
    Order* find_order(Label label);
    /// What a restore of this pet reverses, if anything.
    std::optional<Label> loss_to_restore(Item item) const;
    bool has_copy(Item item, const std::multiset<Item>& visible) const;

private:
    void take_item(Item item, std::multiset<Item>* visible);
    void take_copy(Item item, Label cause, std::multiset<Item>* visible);
    void write_off(Item item, Label cause);
    void hand_over(Item item, Label cause, Choices& choices, std::multiset<Item>* visible);
    void destroy(const Order& order, std::multiset<Item>* visible);
    void restore(const Order& order, Choices& choices, std::multiset<Item>* visible);
    void erase(Choices& choices, std::multiset<Item>* visible);
};

}  // namespace heel::simulation
