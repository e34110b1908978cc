"""Procedures, parties and decks. The engine knows no paper, and no game by name."""
