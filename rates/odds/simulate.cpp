#include "rates/odds/simulate.hpp"

#include <atomic>

#include "support/error.hpp"
#include "support/parallel.hpp"

namespace heel::rates {

Simulated simulate(const Simulation& simulation, unsigned threads,
                   const std::function<void(std::int64_t)>& progress) {
    constexpr std::int64_t piece_rolls = std::int64_t{1} << 22;
    const std::int64_t count = simulation.count;
    if (count < 1 || simulation.players < 1 || count > max_simulated_rolls / simulation.players) {
        fail("a simulation takes from 1 to 10^12 rolls in all");
    }
    // A piece is several players' rolls, or a part of one player's.
    const std::int64_t players_a_piece = std::max<std::int64_t>(1, piece_rolls / count);
    const std::int64_t pieces_a_player = (count + piece_rolls - 1) / piece_rolls;
    const std::int64_t batches = (simulation.players + players_a_piece - 1) / players_a_piece;
    const Secret secret = Secret::from_seed(simulation.seed);

    std::vector<std::atomic<bool>> batch_has_a_drop(batches);
    std::atomic<std::int64_t> drops = 0;
    std::atomic<std::int64_t> lucky = 0;
    std::atomic<std::int64_t> done = 0;
    const auto roll_piece = [&](std::size_t piece) {
        const std::int64_t batch = static_cast<std::int64_t>(piece) / pieces_a_player;
        const std::int64_t rolls =
            std::min(piece_rolls, count - static_cast<std::int64_t>(piece) % pieces_a_player * piece_rolls);
        const std::int64_t players = std::min(players_a_piece, simulation.players - batch * players_a_piece);
        Dice dice(secret, {"simulation", std::to_string(piece)});
        Simulated here;
        for (std::int64_t player = 0; player < players; ++player) {
            const std::int64_t hits = simulation.chance.roll(dice, rolls);
            here.drops += hits;
            here.players_with_a_drop += hits > 0 ? 1 : 0;
        }
        drops += here.drops;
        // A player whose rolls span several pieces counts once.
        if (here.drops > 0 && !batch_has_a_drop[batch].exchange(true)) {
            lucky += here.players_with_a_drop;
        }
        if (progress) {
            progress(done += players * rolls);
        }
    };
    parallel_for(batches * pieces_a_player, roll_piece, threads);
    return {drops, lucky};
}

}  // namespace heel::rates
