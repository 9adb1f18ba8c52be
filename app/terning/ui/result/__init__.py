"""The result of a finished game: who won, its highlights and its picture."""
