"""The programs that build the tables. Host side only: they need NumPy."""
