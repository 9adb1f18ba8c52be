"""A game at the table, with no HTML: moves, undo, corrections, computer turns and hints."""
