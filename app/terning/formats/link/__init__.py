"""A game in an address. docs/links.md describes the format, which can never change."""
