"""The score table and its questions fit, and a card is one page whose code can be read."""

import re
from io import BytesIO
from itertools import product

import pytest
import zxingcpp
from PIL import Image

from terning.games.registry import GAMES, game_class
from terning.ui.addresses import query_of
from tests.browser.fitting import CLIPPED, OUT_OF_VIEW, SIZES, TOO_SMALL, faults_at, table
from tests.browser.taps import go, stored, takes_taps, unfold


def everything_changed(game):
    return {
        option.name: next(each for each in option.allowed[::-1] if each != option.default)
        for option in game_class(game).declared
    }


def queries_of_cards(game):
    return [
        query_of(options) + "&name=Bedstemors+hytte+på+Fanø"
        for options in (game_class(game).resolve({}), everything_changed(game))
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_card_fits_and_its_code_reads_as_the_link(look_at, game):
    page = look_at(language="da")
    page.emulate_media(color_scheme="dark")
    for query in queries_of_cards(game):
        go(page, f"#/card/{game}?{query}")
        [code] = zxingcpp.read_barcodes(Image.open(BytesIO(page.screenshot(full_page=True))))
        assert code.text == page.inner_text(".address")
        assert code.text.startswith(f"{page.url.partition('#')[0]}#/new/{game}?")
        assert faults_at(page, SIZES[::-1], CLIPPED, TOO_SMALL) == []
    go(page, "#" + code.text.partition("#")[2])
    assert "Bedstemors hytte på Fanø" in page.inner_text(".chips")


def test_a_card_and_a_blank_sheet_with_house_rules_print_on_one_page(visit):
    page, pages = visit(locale="da-DK", color_scheme="dark", pauses=False), {}
    for game, kind in product(GAMES, ("blank", "card")):
        for query in queries_of_cards(game):
            go(page, f"#/{kind}/{game}?{query}")
            pdf = page.pdf(prefer_css_page_size=True)
            pages[page.url] = len(re.findall(rb"/Type\s*/Page\b", pdf))
    assert pages == dict.fromkeys(pages, 1)


def test_the_editor_and_the_questions_fit(visit):
    query = query_of(everything_changed("ten-thousand"))
    page = visit(f"#/new/ten-thousand?{query}", locale="da-DK", pauses=False)
    for action in ("unfold table", "unfold more", "open_row 10"):
        page.click(f"[data-do='{action}']")
    found = faults_at(page, SIZES, CLIPPED, TOO_SMALL)
    page.click("[data-do^=which_rules]")
    while page.locator("#dialog .question").count():
        found += faults_at(page, SIZES[5:8], CLIPPED, TOO_SMALL)
        takes_taps(page)
        page.click("#dialog [data-do='answer 0']")
    assert found + faults_at(page, SIZES, CLIPPED, TOO_SMALL) == []


def test_an_amount_from_the_menu_does_not_answer_the_next_question_too(visit):
    page = visit("#/new/ten-thousand", pauses=False)
    unfold(page)
    page.click("[data-do^=which_rules]")
    page.select_option("#dialog select", index=1)
    assert "4-4-4-4-4?" in page.inner_text(".question")
    assert page.input_value("#dialog select") == ""


def test_an_offer_fits_with_ten_players(look_at):
    def offered(real_dice):
        match = table("ten-thousand", 0, real_dice=True, piggyback=True, entry=0)
        for move in ("roll 1 1 1 1 1 2", "bank 1 1 1 1 1"):
            match.play(move)
        match.notes.real_dice = real_dice
        return match

    storage = stored(app=offered(False), real=offered(True)) | {"terning:coach": "true"}
    page, found = look_at(storage=storage, language="da"), []
    for name in ("app", "real"):
        go(page, f"#/game/{name}")
        found += faults_at(page, SIZES, OUT_OF_VIEW, CLIPPED, TOO_SMALL)
    page.click("[data-do='entry dice']")
    assert page.locator("[data-do='move inherit']").count() == 1
    assert found + faults_at(page, SIZES, OUT_OF_VIEW, CLIPPED, TOO_SMALL) == []
