"""Where games are kept: storage, export and import."""
