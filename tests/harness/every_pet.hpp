#pragma once

#include "decoder/claims/claims.hpp"
#include "tests/harness/game.hpp"

namespace heel::test {

/// Checks that each pet drops from one of its own sources, follows, is lost and is reclaimed. The game must
/// be a lucky one, with automatic insurance.
void play_every_pet(Game& game, const decoder::Claims& claims);

}  // namespace heel::test
