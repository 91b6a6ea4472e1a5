era: classic
