"""PyScript's entry point."""

from sitecustomize import add_bundle

with open("terning.bundle", "rb") as bundle:  # noqa: PTH123
    add_bundle(bundle.read())

from terning.browser.start import start

await start()  # type: ignore[top-level-await]  # noqa: F704
