"""licences.txt: the licence of everything that the site carries."""
