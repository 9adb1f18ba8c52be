"""How likely a bid is to be true, and what a round is worth."""
