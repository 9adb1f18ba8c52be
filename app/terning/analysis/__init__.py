"""Advice, computer players and the review."""
