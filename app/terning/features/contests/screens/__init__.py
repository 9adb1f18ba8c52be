"""Contests: their terms, standings, games and diploma."""
