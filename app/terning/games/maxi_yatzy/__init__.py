"""Maxi Yatzy."""
