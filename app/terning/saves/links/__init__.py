"""Saved games leaving and arriving as links."""
