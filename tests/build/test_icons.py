import json
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from terning.build import sources
from terning.build.icons import FELT, icons


@pytest.fixture(scope="module")
def pictures():
    drawn = {name: content for name, content in icons().items() if name.endswith(".png")}
    return {name: Image.open(BytesIO(content)).convert("RGBA") for name, content in drawn.items()}


def test_icons_have_the_sizes_that_are_declared(pictures):
    declared = json.loads(sources.text("static/manifest.webmanifest"))["icons"]
    assert {icon.get("purpose", "any") for icon in declared} == {"any", "maskable"}
    for icon in [*declared, {"src": "icons/apple-touch.png", "sizes": "180x180"}]:
        assert "{}x{}".format(*pictures[icon["src"]].size) == icon["sizes"]


def test_only_icons_that_the_system_does_not_cut_have_round_corners(pictures):
    rounded = {name for name, picture in pictures.items() if picture.getpixel((0, 0))[3] == 0}
    assert rounded == {"icons/192.png", "icons/512.png"}


def test_no_mask_can_cut_the_die(pictures):
    maskable, felt = pictures["icons/maskable.png"], ImageColor.getcolor(FELT, "RGBA")
    die = [(x, y) for x in range(512) for y in range(512) if maskable.getpixel((x, y)) != felt]
    assert 0.3 < max(abs(complex(x - 256, y - 256)) for x, y in die) / 512 < 0.4
