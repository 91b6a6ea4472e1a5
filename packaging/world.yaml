# The world that heel.service runs. /usr/share/doc/heel/docs/operating.md lists the keys.
world: main
rules: osrs
