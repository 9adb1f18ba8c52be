"""The games, one in each folder. Shared code reaches them only through `registry`."""
