"""A person's page and the family's records."""

import re

import pytest

from terning.analysis.review import Review
from terning.games.registry import GAMES
from terning.storage.store import Store
from tests.playing import played
from tests.storage.games import named, store_of, totals, whole
from tests.ui.tablet import Tablet


def page_of(name, *matches):
    store = store_of(*matches)
    tablet = Tablet(f"#/person/{store.person_for(name).id}", storage=store.storage)
    tablet.wait(0.1)
    return tablet


def evening():
    """Only totals are typed. Ada wins twice, and Bo has the best turn."""
    return [
        totals("a", "total 4000, total 0, total 6000", 1),
        totals("b", "total 1000, total 9000, total 500, total 1000", 2),
        totals("c", "total 2000, total 1000, total 2000, total 0, total 6500", 3),
        named(played("mexico", "lose 0, lose 0, lose 0"), "d", 4),
    ]


def test_typed_totals_fill_a_page():
    tablet = page_of("Ada", *evening())
    assert "Ada 4 games since 2026-03-01" in tablet.text(".introduction")
    assert "Games played 4 Games won 2 Share won 50%" in tablet.text(".big-figures")
    assert "10 000, 2026-03-02: place 2 of 2" in [each.name for each in tablet.page.all("a")]
    assert "67% Won 2 of 3 · 3 143 a turn" in tablet.text(".by-game")
    assert "Bo 2 0 2" in tablet.text(".rivals")
    assert "Ada starts at 5 000, reaches at most 5 000 and ends at 3 500." in tablet.text(".chart")
    assert [each.text for each in tablet.page.all(".record")] == [
        "Best turn 6 500 2026-03-03",
        "Fewest turns to the target 2 Family record 2026-03-01",
        "Biggest winning margin 10 000 Family record 2026-03-01",
    ]


def test_the_choice_of_game_survives_a_reload_and_a_visit_to_a_game():
    tablet = page_of("Bo", *evening())
    tablet.tap("Mexico")
    assert "Games played 1 Games won 1" in tablet.reloaded().text(".big-figures")
    tablet.tap("Biggest winning margin")
    assert tablet.app.route == "#/history/d"
    tablet.tap("Back")
    assert "Games played 1 Games won 1" in tablet.text(".big-figures")


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_records_and_a_page(game):
    matches = [whole(game, seed, players=2) for seed in (1, 2)]
    tablet = page_of(matches[0].players[matches[0].winners[0]], *matches)
    has_margin = "margin" in matches[0].rules.measures
    assert ("Biggest winning margin" if has_margin else "Most wins") in tablet.text(".records")
    tablet.tap("The family's records")
    assert "2 games" in tablet.text(".set-heading")


def test_a_page_follows_a_renaming_and_a_merge():
    tablet = page_of("Bo", *evening())
    other = Store(tablet.storage)
    else_ = other.person_for("<b>Else</b>")
    other.save_people(other.person_for("Bo")._replace(merged_into=else_.id))
    tablet.app.storage_changed()
    assert "<b>Else</b> 4 games" in tablet.text(".introduction")


def test_someone_with_no_games_and_nobody_at_all():
    assert "Cai has not finished a game yet." in page_of("Cai", *evening()).text()
    assert "That person is not on this device." in Tablet("#/person/nobody").text()


def test_a_guest_holds_no_record_until_asked_in():
    store = store_of(*evening())
    store.save_people(store.person_for("Bo")._replace(guest=True))
    tablet = Tablet("#/records", storage=store.storage)
    assert "Best turn 6 500 Ada" in tablet.text(".records")
    assert "Bo" not in tablet.text(".records")
    tablet.fill("Count the guests too", "on")
    for each in (tablet, tablet.reloaded()):
        assert "Best turn 9 000 Bo" in each.text(".records")


def test_the_players_table_leads_to_a_page():
    tablet = Tablet("#/players", storage=store_of(*evening()).storage)
    tablet.fill("Game", "ten-thousand")
    assert "Ada 3 2 6 500" in tablet.reloaded().text(".figures")
    tablet.tap("Bo")
    assert tablet.title == "Bo"


def test_luck_against_skill_needs_the_dice_and_is_worked_out_once(monkeypatch):
    assert "Totals cannot tell luck from skill." in page_of("Ada", *evening()).text()
    # Five of a kind at the first throw, written in the worst box.
    wasted = "roll 6 6 6 6 6, write ones, end"
    tablet = page_of("Ada", *(named(played("yatzy", wasted, 1), f"g{n}", n) for n in (1, 2)))
    shown = tablet.text(".luck")
    assert re.search(r"Luck \+\d+\.\d Own decisions −\d+\.\d What each", shown)
    assert "The dice are known in 2 games, too few" in shown
    assert "Skill starts at 0, reaches at most 0 and ends at −" in shown

    monkeypatch.delattr(Review, "advance")
    again = tablet.reloaded()
    again.wait(0.1)
    assert again.text(".luck") == shown
