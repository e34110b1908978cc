"""Places to explore: a graph with meaning, its rooms on a grid, and what a game puts in them."""
