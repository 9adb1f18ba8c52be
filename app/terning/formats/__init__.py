"""The saved form of a match. docs/saves.md describes it."""
