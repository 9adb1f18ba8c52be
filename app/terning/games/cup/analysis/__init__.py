"""The calculations behind the strategy for the games with a cup."""
