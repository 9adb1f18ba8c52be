"""A game goes from one device to another through a picture of its QR code."""

from io import BytesIO

import zxingcpp
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from benchmarks.games import played
from tests.browser.harness import PHONE, axe_violations
from tests.browser.taps import saved_match, stored, takes_taps
from tests.features.sharing.links import as_saved


def as_by_a_camera(picture):
    """Askew, a little out of focus, and in 720 lines."""
    tilted = picture.convert("L").rotate(7, Image.Resampling.BICUBIC, expand=True, fillcolor=90)
    small = tilted.resize((720 * tilted.width // tilted.height, 720), Image.Resampling.LANCZOS)
    return small.filter(ImageFilter.GaussianBlur(0.8))


def test_a_whole_four_player_game_is_read_from_a_phones_screen(visit, host):
    match, _people = as_saved(played("ten-thousand", 4, seed=3), visits=3)
    assert len(match.steps) > 250
    phone = {"viewport": PHONE | {"height": 664}, "device_scale_factor": 2, "color_scheme": "dark"}
    sender = visit("#/send/whole", storage=stored(whole=match), **phone)
    expect(sender.locator(".qr")).to_be_in_viewport(ratio=1)
    screenshot = Image.open(BytesIO(sender.screenshot()))
    [code], [blurred] = map(zxingcpp.read_barcodes, (screenshot, as_by_a_camera(screenshot)))
    assert code.text == blurred.text == sender.text_content("#link")
    assert axe_violations(sender) == []

    receiver = visit(code.text.removeprefix(host.url))
    expect(receiver.locator("#position")).to_contain_text(f"of {len(match.steps)}")
    assert axe_violations(receiver) == []
    assert receiver.evaluate("() => localStorage.getItem('terning:game:whole')") is None
    takes_taps(receiver)
    receiver.get_by_role("button", name="Save in History").click()
    expect(receiver).to_have_url(f"{host.url}#/history/whole")
    assert saved_match(receiver).moves == match.moves
