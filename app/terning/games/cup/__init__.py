"""What Mexico and Meyer share: two dice, lives and a cup. It is no game itself."""
