# Every key is optional. docs/guides/operating.md lists them all.
world: example
rules: osrs
reach: [default, boss/kraken]
rate_multiplier: 100
