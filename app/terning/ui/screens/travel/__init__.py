"""A game that travels: sending it as a link, and opening one."""
