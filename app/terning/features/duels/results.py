"""Draws how a duel went: two games side by side, everyone's results, and the tallies."""

from collections.abc import Iterable, Mapping

from terning.features.duels.model import Duel, Tally, Try, deciding_turn
from terning.features.duels.sending import score_words
from terning.ui import tags as h
from terning.ui.parts import card
from terning.ui.tags import Node
from terning.ui.words import _, number, signed


def verdict_words(duel: Duel, own: Try, rival: Try) -> str:
    if duel.merit(own) == duel.merit(rival):
        return _("It is a draw.")
    return _("{name} wins!", name=max(own, rival, key=duel.merit).name)


def side_by_side(duel: Duel, own: Try, rival: Try) -> Node:
    loser, winner = sorted((own, rival), key=duel.merit)
    decided = deciding_turn(winner, loser) if duel.merit(own) != duel.merit(rival) else None
    rows = [
        h.tr(class_={"decided": turn == decided})[
            h.th(scope="row")[turn], [_entry(each, turn) for each in (own, rival)]
        ]
        for turn in range(1, max(len(own.totals), len(rival.totals)) + 1)
    ]
    heads = [
        h.th(scope="col")[h.bdi(".name")[words]] for words in (_("Turn"), own.name, rival.name)
    ]
    told = decided and _(
        "Turn {number} decided it: {name} got {more} against {less}.",
        number=decided,
        name=winner.name,
        more=_points(winner, decided),
        less=_points(loser, decided),
    )
    grid = h.table("#side-by-side.duel-grid")[h.thead[h.tr[heads]], h.tbody[rows]]
    return card(_("Turn by turn"), told and h.p("#decided")[told], grid)


def _points(of: Try, turn: int) -> int:
    return of.after(turn) - of.after(turn - 1)


def _entry(of: Try, turn: int) -> Node:
    if turn > len(of.totals):
        return h.td
    return h.td[h.small[signed(_points(of, turn))], " ", h.b[number(of.after(turn))]]


def everyone(duel: Duel, own: Try, rivals: Mapping[str, Try]) -> Node:
    """All the results, the best first. A tap on a rival puts that game beside one's own."""
    tries = sorted([("", own), *rivals.items()], key=lambda each: -duel.merit(each[1]))
    rows = [
        h.tr[
            h.td[1 + sum(duel.merit(other) > duel.merit(each) for _id, other in tries)],
            h.th(scope="row")[h.a(href=f"#/duel/{duel.id}?with={rival}")[name] if rival else name],
            h.td[score_words(duel, each)],
        ]
        for rival, each in tries
        for name in [h.bdi(".name")[each.name]]
    ]
    return card(_("Everyone"), h.table("#everyone.duel-grid")[h.tbody[rows]])


def tally_lines(name: str, found: Iterable[Tally]) -> Node:
    return [
        h.p(".tally-line")[h.bdi[name], " ", h.b[f"{won}–{lost}"], " ", h.bdi[rival]]
        for rival, won, lost in found
    ]
