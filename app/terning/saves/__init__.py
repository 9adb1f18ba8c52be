"""Where games are kept: storage, export, import and statistics."""
