# The world that heel.service runs. /usr/share/doc/heel/docs/reference/world-file.md lists the keys.
world: main
rules: osrs
