"""The host side: building and serving the site. Never shipped to the browser."""
