"""The screen on which a game is played, and the parts that the games' views share."""
