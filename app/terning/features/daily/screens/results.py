"""The cards of a day's challenge: the game, the decisions, everyone's results and training."""

from collections.abc import Sequence
from datetime import date

from terning.analysis.accounts import Grade
from terning.features.daily.attempts import Answer, Attempt, Outcome
from terning.features.daily.challenge import counts_turns
from terning.features.daily.schedule import DECISIONS, GRADED_FROM, POOLS, solo_of
from terning.features.duels.sending import turns_or_points
from terning.features.records.parts import big_figures
from terning.features.review.quiz import answer_marks
from terning.games.registry import GAMES, open_game
from terning.storage.people import Person
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.addresses import query_of
from terning.ui.icons import die
from terning.ui.parts import button, card, link, row
from terning.ui.picker import named
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, listed, ngettext, number, percent

CHALLENGE = Action("challenge_a_friend")

_SIGNS: dict[Grade, str] = {"right": "●", "near": "◐", "wrong": "○"}


def right_words(answers: Sequence[Answer]) -> str:
    right = sum(each.right for each in answers)
    words = _("{right} of {count} right", right=right, count=DECISIONS)
    if near := sum(each.grade == "near" for each in answers):
        words += ", " + ngettext("{count} near miss", "{count} near misses", near)
    return words


def marks(answers: Sequence[Answer]) -> Node:
    return answer_marks([each.grade for each in answers], DECISIONS, right_words(answers))


def score_words(day: date, score: int) -> str:
    return turns_or_points(score, turns=counts_turns(day))


def streak_words(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days)


def lines_to_share(
    day: date, outcome: Outcome, answers: Sequence[Answer], streak: int
) -> list[str]:
    """The lines of a result to share. They give away no die and no move."""
    game, score = title_of(solo_of(day).game), score_words(day, outcome.score)
    return [
        f"Terning {day}",
        f"{game}: {score}",
        _("Accuracy: {share}", share=percent(outcome.accuracy)),
        "".join(_SIGNS[each.grade] for each in answers) + " " + right_words(answers),
        *([streak_words(streak)] if streak > 1 else []),
    ]


def game_card(day: date, attempt: Attempt | None, judging: Node) -> Node:
    """The game's card. `attempt` is None with no player; `judging` stands in for the outcome."""
    solo, address = solo_of(day), f"#/daily-game/{day}"
    if counts_turns(day):
        target = open_game(*solo).options["target"]
        aim = _("Reach {target} in as few turns as you can.", target=target)
    else:
        aim = _("Score as much as you can.")
    body: Node = judging
    if attempt and attempt.outcome:
        body = [
            _outcome(day, attempt.outcome),
            row(
                button(_("Challenge a friend"), CHALLENGE(), "trophy"),
                link(_("Review"), f"#/daily-review/{day}", "chart"),
                link(_("Again, for fun"), f"{address}?again", "redo", "quiet"),
            ),
        ]
    elif not judging:
        label = _("Continue") if attempt and attempt.moves else _("Play")
        body = [
            h.p[aim, " ", _("There is no undo and no coach, and only the first try counts.")],
            attempt and row(link(label, address, "", "main big")),
        ]
    dice = h.span(".pictured", aria_hidden="true")[[die(face) for face in GAMES[solo.game].dice]]
    return card("", h.div(".part-head")[h.h2[title_of(solo.game)], dice], body, kind="part")


def _outcome(day: date, outcome: Outcome) -> Node:
    score = _("Turns") if counts_turns(day) else _("Points")
    figures = {score: number(outcome.score), _("Accuracy"): percent(outcome.accuracy)}
    sound = ngettext(
        "Found the best move in {sound} of {count} decision.",
        "Found the best move in {sound} of {count} decisions.",
        outcome.decisions,
        sound=outcome.sound,
    )
    best = _("With the same dice, best play ends on {score}.", score=score_words(day, outcome.best))
    return [big_figures(figures), h.p[sound, " ", best]]


def puzzles_card(day: date, attempt: Attempt | None, graded: Sequence[str] | None) -> Node:
    """The decisions' card. `graded` is `Challenge.games`, or None with no player."""
    answers, address = attempt.answers if attempt else (), f"#/daily-decisions/{day}"
    games = listed(dict.fromkeys(map(title_of, graded or [pool.game for pool in POOLS])))
    about = _("From games of {games}. Which move is best?", games=games)
    if graded:
        about += " " + _("They run from easy to hard.")
    elif graded is None and day >= GRADED_FROM:
        about = _("From the games that you know.") + " " + _("They run from easy to hard.")
    if len(answers) < DECISIONS:
        label = _("Continue") if answers else _("Begin")
        body = [h.p[about], attempt and row(link(label, address, "", "main big"))]
    else:
        figure = f"{sum(each.right for each in answers)}/{DECISIONS}"
        body = [
            big_figures({_("Right"): figure}),
            h.p[about],
            row(link(_("See the answers"), address, "hint")),
        ]
    heading = h.div(".part-head")[h.h2[_("Five decisions")], marks(answers)]
    return card("", heading, body, kind="part")


def everyones_card(day: date, done: Sequence[tuple[Person, Outcome, Attempt]]) -> Node:
    if len(done) < 2:
        return None
    heads = (_("Player"), title_of(solo_of(day).game), _("Accuracy"), _("Right"))
    fewest_first = 1 if counts_turns(day) else -1
    rows = [
        h.tr[
            h.th(scope="row")[named(person)],
            h.td[score_words(day, outcome.score)],
            h.td[percent(outcome.accuracy)],
            h.td[sum(each.right for each in attempt.answers)],
        ]
        for person, outcome, attempt in sorted(done, key=lambda each: fewest_first * each[1].score)
    ]
    grid = h.table(".everyones")[
        h.thead[h.tr[[h.th(scope="col")[each] for each in heads]]], h.tbody[rows]
    ]
    return card(_("On this device"), grid)


def training_card(day: date, person: Person | None) -> Node:
    rules = open_game(*solo_of(day))
    thumb = f"#/rule-of-thumb/{rules.key}?{query_of(rules.options)}"
    return card(
        _("Training"),
        person
        and [
            h.p[_("Your costliest mistakes come back as drills, until you have mastered them.")],
            row(link(_("Go to training"), f"#/training/{person.id}?from=daily", "hint")),
        ],
        h.p[_("How to play {game} well, on one page.", game=title_of(rules.key))],
        row(link(_("A rule of thumb"), thumb, "book")),
    )
