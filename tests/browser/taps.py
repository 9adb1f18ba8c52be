"""Putting games on a browser's store, and playing them."""

from terning.storage.store import Store
from tests.storage.memory import MemoryStorage


def seeded_chance(seed):
    """A script that gives a tab the same dice and ids on every run, and new ones after a reload."""
    return f"""{{
      // A tab's name outlives a reload, and Terning does not use it.
      let state = {seed} + 1000 * window.name.length;
      window.name += ".";
      crypto.getRandomValues = (bytes) => {{
        for (let i = 0; i < bytes.length; i++) {{
          state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
          bytes[i] = state >>> 24;
        }}
        return bytes;
      }};
    }}"""


def stored(**matches):
    """For `visit(storage=...)`: these matches, each under the id that names it."""
    store = Store(MemoryStorage())
    for game_id, match in matches.items():
        match.notes.id = game_id
        match.notes.started = match.notes.updated = match.notes.updated or "2026-03-14T15:09:26Z"
        store.save(match)
    return store.storage.texts


def saved_match(page):
    """The open game as localStorage holds it."""
    game_id = page.url.rpartition("/")[2]
    storage = MemoryStorage()
    key = f"terning:game:{game_id}"
    storage.set(key, page.evaluate("(key) => localStorage.getItem(key)", key))
    return Store(storage).peek(game_id)


def takes_taps(page):
    """Wait until the page takes taps and keys again."""
    page.wait_for_selector("#app:not([data-taps-paused], :has(#loading))")


def go(page, route):
    page.evaluate(
        """(route) => new Promise((resolve) => {
          addEventListener("hashchange", () => resolve(), { once: true });
          location.hash = route;
        })""",
        route,
    )
    takes_taps(page)


def press(page, *keys):
    for key in keys:
        takes_taps(page)
        page.keyboard.press(key)
    takes_taps(page)


def choose_language(page, language):
    for action in ("settings", f"language {language}"):
        page.click(f"#app:not([data-taps-paused]) [data-do='{action}']")


def unfold(page):
    """Show all of set-up's choices."""
    page.click("#app:not([data-taps-paused]) [data-do=more]")
    takes_taps(page)


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).first.click()


def available(page, selector):
    return page.locator(f"{selector}:not([aria-disabled])").count() > 0


def over(page):
    takes_taps(page)
    # The winner is named a moment before the result opens.
    if ended := page.locator("#winner, #result").count() > 0:
        page.wait_for_selector("#result")
    return ended


def ten_thousand_move(page):
    """Bank when allowed; else set aside all that scores and roll."""
    if not available(page, "#action-1"):
        for die in page.locator("button.slot:not(.dim)").all():
            die.click()
        page.click("#action-0")
    else:
        page.click("#action-1")
