"""One module a screen; ui/routes.py says which address opens which."""
