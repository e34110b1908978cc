"""Bestiaries. A file is cut into entries (`book`), and each entry is read as an old-style foe (`oldstyle`) or kept in
the game's own fields (`fields`)."""
