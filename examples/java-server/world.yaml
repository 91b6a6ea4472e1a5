# A world in which a pet comes within a few tries.
rate_multiplier: 100000
no_room: bank
prices: {reclaim: 1000}
