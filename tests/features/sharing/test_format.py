"""The link's format: nothing is lost in it, it never changes, and each fault gets its cause."""

import json
import re
import zlib
from base64 import b32decode, b32encode
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from terning import Match
from terning.engine.game import Game
from terning.features.sharing.payload import code_for, opened
from terning.formats.link import code, moves
from terning.formats.link.code import BadLink
from terning.formats.link.common_text import COMMON_TEXT
from terning.games.registry import GAMES, game_class
from terning.storage.people import People
from tests.features.sharing.links import as_saved
from tests.playing import eventful, played
from tests.storage.games import everything, named, store_of, whole

# Every release must open these. Add to them, but never change one.
FROZEN = json.loads(Path(__file__).with_name("frozen_links.json").read_bytes())
SHORT = code_for(*as_saved(played("ten-thousand", "roll 1 1 1 3 5 6, bank 1 1 1 5")))


def cause(text):
    with pytest.raises(BadLink) as refused:
        opened(text)
    return str(refused.value)


def framed(body, size):
    """A code with a true checksum, made as docs/reference/formats.md says."""
    checked = len(body).to_bytes(2) + size.to_bytes(2) + body
    return "1/" + b32encode(zlib.crc32(checked).to_bytes(4) + checked).decode().rstrip("=")


def deflated(text):
    deflate = zlib.compressobj(wbits=-15)
    return deflate.compress(text) + deflate.flush()


def with_record(**changes):
    head, packed_moves, _ = code.decode(SHORT)
    return code.encode(head | {"record": head["record"] | changes}, packed_moves)


def test_every_game_has_a_frozen_link():
    assert {sample["record"]["game"] for sample in FROZEN} == set(GAMES)


@pytest.mark.parametrize("sample", FROZEN, ids=lambda sample: sample["record"]["id"])
def test_a_frozen_link_opens_whole(sample):
    parcel = opened(sample["code"])
    now, then = json.loads(parcel.match.to_json()), dict(sample["record"])
    for field in ("options", "summary"):
        assert then.pop(field).items() <= now[field].items()
    del then["version"]
    assert then.items() <= now.items()
    assert [person.fields for person in parcel.people] == sample["people"]
    assert list(parcel.away) == sample["away"]


def test_a_link_is_unpacked_without_asking_any_rule(monkeypatch):
    monkeypatch.delattr(Game, "apply")
    monkeypatch.delattr(Game, "resolve")
    for sample in FROZEN:
        assert code.decode(sample["code"]).packed_moves == sample["packed"]


def test_a_link_spells_out_every_rule_so_that_a_default_can_change():
    for sample in FROZEN:
        assert code.decode(sample["code"]).head["record"]["options"] == sample["record"]["options"]
    options = code.decode(SHORT).head["record"]["options"]
    assert list(options) == [each.name for each in game_class("ten-thousand").declared]


def test_the_text_that_links_refer_back_to_is_unchanged():
    assert zlib.crc32(COMMON_TEXT) == 1416525510


@pytest.mark.parametrize("game", GAMES)
def test_any_game_comes_through_whole(game):
    for seed in range(4):
        match, people = as_saved(eventful(game, seed), visits=3)
        parcel = opened(code_for(match, people, away=[0]))
        assert everything(parcel.match) == everything(match)
        assert parcel.match.person_ids == match.person_ids
        assert (set(parcel.people), parcel.away) == (set(people.everyone), (0,))


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.binary(max_size=60) | st.text("rkb1234567w(", max_size=80).map(str.encode))
def test_the_coder_gives_back_any_bytes(packed):
    assert moves.decompressed(moves.compressed(packed), len(packed)) == packed


def test_names_come_through_as_they_are_and_the_code_needs_no_escaping():
    names = ["<b>Åse</b> & Ø", "=1+1 %20 #?/", "rk111 (\"')", "Zoë 🎲"]
    match = Match("farkle", names[:3])
    match.play(f"join {names[3]}")
    text = code_for(*as_saved(match))
    assert re.fullmatch("1/[-A-Z2-7]+", text)
    assert list(opened(text).match.players) == names


def test_the_second_anne_arrives_as_anne():
    store = store_of()
    store.save_people(first := store.people.new("Anne"))
    store.save_people(second := store.people.new("Anne")._replace(guest=True))
    match = named(Match("yatzy", ["Anne", "Anne 2"]), "annes")
    match.notes.people = {"Anne": first.id, "Anne 2": second.id}
    assert opened(code_for(match, store.people)).people == [first, second]


def test_a_link_cut_anywhere_is_called_cut_short():
    for length in range(1, len(SHORT)):
        for dots in ("", "…", "..."):
            assert "cut short" in cause(SHORT[:length] + dots)


def test_a_changed_letter_never_opens_another_game():
    # The last letter has bits to spare.
    for at in range(2, len(SHORT) - 1):
        changed = SHORT[:at] + ("B" if SHORT[at] == "A" else "A") + SHORT[at + 1 :]
        # A longer stated length cannot be told from a missing end.
        assert re.search(
            "changed on its way|cut short" if at < 12 else "changed on", cause(changed)
        )
    assert "changed on its way" in cause(SHORT[:50] + "*" + SHORT[50:])


@pytest.mark.parametrize("end", [".", ").", "!", "”", ",Hi", "Your", "…"])
def test_what_is_stuck_on_the_end_is_named_and_left_out(end):
    parcel = opened(SHORT + end)
    assert (parcel.stuck_on, parcel.match.scores) == (end, (1050, 0))


def test_case_and_line_breaks_do_not_matter():
    mailed = "\ufeff" + "\r\n".join(re.findall(".{1,40}", SHORT.lower())) + "\u200b \n"
    assert everything(opened(mailed).match) == everything(opened(SHORT).match)
    assert opened(mailed).stuck_on == ""


@pytest.mark.parametrize(
    "text",
    ["2" + SHORT[1:], "17/any+thing", with_record(version=99), with_record(game="liars-dice")],
    ids=["link", "other letters", "record", "game"],
)
def test_a_link_from_a_newer_version_says_so(text):
    assert "newer version of Terning" in cause(text)


def test_a_stated_size_over_the_limit_is_refused_before_anything_is_unpacked(monkeypatch):
    monkeypatch.delattr(zlib, "decompressobj")
    assert "over 40 kB" in cause(framed(deflated(b"{}"), code.MOST_BYTES + 1))


def test_a_link_that_understates_its_size_stops_at_the_limit():
    assert "over 40 kB" in cause(framed(deflated(b" " * 10_000_000), 100))


def test_a_game_over_the_limit_gets_no_link():
    match = named(played("free-pad", "score 1"), "long")
    match.notes.unknown = {"note": "x" * code.MOST_BYTES}
    with pytest.raises(BadLink, match="over 40 kB"):
        code_for(match, People())


def test_an_illegal_move_is_named():
    head = code.decode(SHORT).head
    assert "Move 2, “bank 2”, is not allowed." in cause(code.encode(head, "r111256b2"))


def test_damage_under_a_true_checksum_is_refused_or_is_a_legal_game():
    letters, chance = code_for(*as_saved(whole("mexico", players=2)))[2:], Random(1)
    frame = b32decode(letters + "=" * (-len(letters) % 8))
    refused = 0
    for _ in range(200):
        body = bytearray(frame[8:])
        body[chance.randrange(len(body))] ^= chance.randrange(1, 256)
        try:
            opened(framed(bytes(body), int.from_bytes(frame[6:8])))
        except BadLink:
            refused += 1
    assert refused > 150
