#include "service/rules/minis/pile.hpp"

#include <numeric>

namespace heel::minis {
namespace {

std::int64_t after(std::int64_t count, world::Seq move) {
    return move == Pile::taken ? std::max<std::int64_t>(0, count - 1) : count + 1;
}

}  // namespace

std::int64_t Pile::count() const {
    return std::accumulate(moves.begin(), moves.end(), settled, after);
}

void Pile::add(world::Seq move) {
    if (moves.size() >= most_moves) {
        settled = after(settled, moves.front());
        moves.erase(moves.begin());
    }
    moves.push_back(move);
}

}  // namespace heel::minis
