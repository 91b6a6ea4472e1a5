#include "service/world/sessions/order.hpp"

#include <unordered_map>

#include "support/from_json.hpp"

namespace heel::world {
namespace {

struct StoredBook {
    std::vector<Order> latest;
    Seq forgotten_through = 0;
};
BOOST_DESCRIBE_STRUCT(StoredBook, (), (latest, forgotten_through))

}  // namespace

OrderBook OrderBook::read(const json::value& stored) {
    auto [latest, forgotten_through] = from_json<StoredBook>(stored);
    OrderBook book;
    book.own_list() = std::move(latest);
    book.forgotten_through_ = forgotten_through;
    return book;
}

json::value OrderBook::write() const {
    json::array latest;
    latest.reserve(all().size());
    std::ranges::transform(all(), std::back_inserter(latest), to_sparse_json<Order>);
    json::object book;
    book["latest"] = std::move(latest);
    book["forgotten_through"] = forgotten_through_;
    return book;
}

const Order* OrderBook::find(std::string_view id) const {
    const std::span<const Order> orders = all();
    const auto found = std::ranges::find(orders, id, &Order::id);
    return found != orders.end() ? &*found : nullptr;
}

void OrderBook::add(Order order) {
    std::vector<Order>& orders = own_list();
    if (orders.size() >= limits::remembered_orders) {
        const auto oldest = std::ranges::min_element(
            orders, {}, [](const Order& each) { return std::pair(each.waits, each.seq); });
        forgotten_through_ = std::max(forgotten_through_, oldest->seq);
        orders.erase(oldest);
    }
    orders.push_back(std::move(order));
}

std::span<Order> OrderBook::edit() {
    return own_list();
}

Order& OrderBook::edit(std::string_view id) {
    std::vector<Order>& orders = own_list();
    const auto found = std::ranges::find(orders, id, &Order::id);
    ensure(found != orders.end(), "only an order that is in the book is changed");
    return *found;
}

std::vector<Order> OrderBook::catch_up_with(const OrderBook& replaced) {
    std::unordered_map<std::string, Order*> own;
    for (Order& order : edit()) {
        own[order.id] = &order;
    }
    std::vector<Order> missed;
    for (const Order& order : replaced.all()) {
        const auto known = own.find(order.id);
        if (known == own.end() && (order.seq > forgotten_through_ || forgotten_through_ == 0)) {
            missed.push_back(order);
        } else if (known != own.end() && order.kind == Order::Kind::none && !known->second->waits) {
            make_void(*known->second);
        }
    }
    return missed;
}

std::vector<Order>& OrderBook::own_list() {
    if (!orders_ || orders_.use_count() > 1) {
        orders_ = std::make_shared<std::vector<Order>>(all().begin(), all().end());
    }
    return *orders_;
}

}  // namespace heel::world
