# The world that heel.service runs. /usr/share/doc/heel/docs/guides/operating.md lists the keys.
world: main
rules: osrs
