"""Saves: readable YAML that holds whole rows, so that it prints without the game's tables."""
