"""The odds of a fight. A game's formulas are worked out once into tables, and whole fights are sampled from those."""
