"""A game in an address. docs/reference/formats.md describes the format, which can never change."""
