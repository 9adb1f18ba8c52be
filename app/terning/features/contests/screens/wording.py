"""A contest's terms, rules and state in words."""

from terning.engine.errors import Translatable
from terning.features.contests.model import Counting, Kind, Terms
from terning.features.contests.standings import TOP_POINTS, NotCounted, Standings
from terning.features.records.words import count_of_games
from terning.ui.titles import title_of
from terning.ui.words import _, listed, ngettext, number, percent

KIND_NAMES: dict[Kind, Translatable] = {
    "best-of": Translatable("Best of…"),
    "league": Translatable("League"),
    "evening": Translatable("Games evening"),
}
KIND_BLURBS: dict[Kind, Translatable] = {
    "best-of": Translatable("Three games, five or any number, until someone cannot be caught."),
    "league": Translatable("It runs for as long as you like, and people come and go."),
    "evening": Translatable("Different games, one after the other."),
}
COUNTING_NAMES: dict[Counting, Translatable] = {
    "wins": Translatable("Wins"),
    "places": Translatable("Points by place"),
    "scores": Translatable("Summed scores"),
}
NOT_COUNTED: dict[NotCounted, Translatable] = {
    "unfinished": Translatable("Not finished, so it does not count yet."),
    "alone": Translatable("Played alone, so it does not count."),
    "late": Translatable("It was finished after the contest was over, so it does not count."),
    "no scores": Translatable("It has no scores to add up, so it does not count."),
    "other game": Translatable("Its scores are of another kind, so it does not count."),
}


def kind_of(terms: Terms) -> str:
    if terms.kind == "best-of":
        return _("Best of {count}", count=terms.best_of)
    return _(KIND_NAMES[terms.kind])


def in_a_line(standings: Standings) -> str:
    terms, played = standings.terms, count_of_games(len(standings.counted))
    return " · ".join([kind_of(terms), _(COUNTING_NAMES[terms.counting]), played])


def figure_name(terms: Terms) -> str:
    if terms.counting == "wins":
        return _("Share won") if terms.by_average else _("Wins")
    if terms.counting == "places":
        return _("Points a game") if terms.by_average else _("Points")
    return _("Average score") if terms.by_average else _("Total")


def figure(terms: Terms, value: float) -> str:
    if terms.by_average and terms.counting == "wins":
        return percent(value)
    if terms.by_average:
        return number(value, 2 if terms.counting == "places" else 1)
    return points(value)


def points(value: float) -> str:
    return number(value, 0 if value == round(value) else 1)


def state_of(standings: Standings) -> str:
    names = [row.player.name for row in standings.leaders]
    if not names:
        return _("It ended without a result.") if standings.over else _("No game has counted yet.")
    if standings.over and len(names) == 1:
        return _("{name} is the champion!", name=names[0])
    if standings.over:
        return _("{names} share the title!", names=listed(names))
    if len(names) == 1:
        return _("{name} leads.", name=names[0])
    return _("{names} share the lead.", names=listed(names))


def next_in_words(standings: Standings) -> str:
    game, place = title_of(standings.next_game), len(standings.counted) + 1
    if under_way := standings.under_way:
        return _("{game}, which is not finished", game=title_of(under_way.game))
    if standings.needs_a_decider:
        return _("A deciding game of {game}", game=game)
    if (length := standings.terms.length) is None:
        return game
    if standings.terms.kind == "evening":
        place = length - len(standings.to_play) + 1
    return _("{game}, game {number} of {count}", game=game, number=place, count=length)


def rules_of(terms: Terms) -> list[tuple[str, str]]:
    """Each matter that could be argued about, and its rule under these terms."""
    return [
        (_("Counting"), _counting(terms)),
        (_("Missed games"), _missed(terms)),
        (_("Ties in a game"), _tied_game(terms)),
        (_("Ties in the standings"), _tied_standings(terms)),
        (_("Leaving a game"), _leaving(terms)),
        (_("Unfinished games"), _("A game counts once it is finished, or ended by the table.")),
        (_("The end"), _ending(terms)),
    ]


def _counting(terms: Terms) -> str:
    if terms.counting == "wins":
        return _("Only first place counts.")
    if terms.counting == "places":
        return _(
            "First place gives {top} points and last gives none, in even steps between. "
            "That is fair between large and small tables.",
            top=TOP_POINTS,
        )
    return _(
        "The scores in {game} are added up, as they stood when each game was won.",
        game=title_of(terms.programme[0]),
    )


def _missed(terms: Terms) -> str:
    if terms.by_average:
        return ngettext(
            "The average counts, so playing more often gains nothing. "
            "It takes {count} game to be ranked.",
            "The average counts, so playing more often gains nothing. "
            "It takes {count} games to be ranked, once anyone has played that many.",
            terms.fewest,
        )
    if terms.counting == "scores":
        return _("A missed game gives nothing. Where the lowest wins, it gives the worst score.")
    return _("A missed game gives nothing, so it pays to be there.")


def _tied_game(terms: Terms) -> str:
    if terms.counting == "wins":
        return _("A shared win is a win for each. If everyone is level, nobody has won.")
    if terms.counting == "places":
        return _("Those who are level share the points of their places.")
    return _("Each keeps their own score.")


def _tied_standings(terms: Terms) -> str:
    if terms.kind == "best-of":
        return _("If the lead is shared after the last game, you play until one is ahead.")
    if terms.counting == "wins":
        return _("Points by place decide. If those are level too, the place is shared.")
    return _("Wins decide. If those are level too, the place is shared.")


def _leaving(terms: Terms) -> str:
    if terms.counting == "scores":
        return _("Whoever leaves keeps their score, but none better than anyone who stayed.")
    return _("Whoever leaves has played, and comes after all who stayed.")


def _ending(terms: Terms) -> str:
    if terms.kind == "league":
        return _("It goes on until you end it. Whoever leads then is the champion.")
    if terms.kind == "evening":
        return _("It ends when every game on the list has been played.")
    if terms.counting == "scores":
        return _("It ends when all the games have been played.")
    return _("It ends as soon as the leader cannot be caught.")
