"""One folder a game. Shared code reaches them only through `registry`."""
