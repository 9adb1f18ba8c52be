"""WebKit may clear a site's storage, so the main button after a game must be enough to keep it."""

import json

from tests.other_browsers.browsers import find, reload, tap, wait_for_mark, wait_until, webkit

# The driver cannot follow a download, so the page notes each file that it starts one for.
NOTING = """
  const create = URL.createObjectURL, blobs = {};
  URL.createObjectURL = (blob) => { const url = create(blob); blobs[url] = blob; return url };
  window.files = [];
  HTMLAnchorElement.prototype.click = async function () {
    files.push([this.download, await blobs[this.href].text()]);
  };
"""
FINISHED = """
  return Object.values(localStorage).filter((text) => /^{"format":"terning-game"/.test(text))
    .map(JSON.parse).filter((game) => game.summary.winners.length)
    .map((game) => [game.id, game.moves]).sort()
"""


def test_three_games_come_back_after_the_storage_is_wiped(host, tmp_path):
    with webkit() as driver:
        driver.set_window_size(1180, 900)
        driver.get(host.url + "#/new/yatzy")
        wait_for_mark(driver, "terning-offline-ready")
        driver.execute_script(NOTING)
        tap(driver, ".start .main")
        for _game in range(3):
            for action in ("move roll", "menu", "end", "yes"):
                tap(driver, f"[data-do='{action}']")
            tap(driver, "#result > .row .main")
        script = "return files.length == 3 && files[2]"
        name, text = wait_until(driver, lambda: driver.execute_script(script), "three files")
        played = driver.execute_script(FINISHED)
        assert len(played) == len(json.loads(text)["games"]) == 3

        driver.execute_script("localStorage.clear(); location.hash = '#/'")
        reload(driver)
        (tmp_path / name).write_text(text, "utf-8")
        driver.execute_script("HTMLInputElement.prototype.click = () => {}")
        tap(driver, "[data-do=bring_back_games]")
        find(driver, "#file-picker").send_keys(str(tmp_path / name))
        wait_until(driver, lambda: driver.execute_script(FINISHED) == played, "the games")
