"""Markdown, as it is kept for a web site or in Obsidian, made into a game's ordinary panels and tables.

    file ──► Draft ──► Document ──► panels and tables
        tidied by          with its links found
        web, html,         by a Library
        boxes and grids

The texts of those panels are in the plain Markdown of any game's YAML, which `tags` extends a little.
"""
