# Every key is optional. docs/reference/world-file.md lists them all.
world: example
rules: osrs
era: classic
reach: [default, boss/kraken]
rate_multiplier: 100
