"""One strategy a game, each imported when it is first asked for advice."""
