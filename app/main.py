"""PyScript's entry point."""

from terning.browser.start import start

start()
