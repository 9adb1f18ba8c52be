"""The saved form of a match. docs/reference/formats.md describes it."""
