"""A game encoded in a link. The format, in docs/reference/formats.md, can never change."""
