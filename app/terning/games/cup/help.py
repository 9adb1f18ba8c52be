"""The cards that the rules pages of Mexico and Meyer share."""

from terning.engine.dice import Dice
from terning.games.cup.rules import CupGame
from terning.ui import tags as h
from terning.ui.icons import pictured
from terning.ui.parts import card
from terning.ui.tags import Node
from terning.ui.words import _, ngettext


def paragraphs(*lines: str | bool) -> Node:
    return [h.p[line] for line in lines if line]


def worked_round(*steps: tuple[Dice, str]) -> Node:
    items = [h.li[bool(dice) and [pictured(dice), " "], words] for dice, words in steps]
    return card(_("A worked round"), h.ol[items])


def about_bluffing() -> str:
    return _(
        "Roll two dice under a cup and say what you got, true or not. The next player believes "
        "you or lifts the cup. The last one with lives left wins."
    )


def aim(game: CupGame) -> Node:
    lives = ngettext(
        "Everyone starts with {count} life.", "Everyone starts with {count} lives.", game.lives
    )
    rounds = _(
        "Every round has one loser, who then starts the next. Without lives you are out, "
        "and the last player left wins."
    )
    if game.ends_at_first_out:
        rounds = _(
            "Every round has one loser, who then starts the next. When someone has no lives left, "
            "whoever has the most wins."
        )
    return card(_("Stay alive"), paragraphs(lives, rounds))


def throws(game: CupGame, *best: str, rest: str) -> Node:
    """The card that ranks the throws. `best` describes each one above the doubles, best first."""
    falling = game.ranking.throws[::-1]
    others = falling[len(best) :]
    groups = [
        *((words, [dice]) for words, dice in zip(best, falling, strict=False)),
        (_("Next come the doubles."), [dice for dice in others if dice[0] == dice[1]]),
        (rest, [dice for dice in others if dice[0] != dice[1]]),
    ]
    return card(
        _("What beats what"),
        h.p[_("Read the higher die first.")],
        [[h.p[words], h.p(".throws")[map(pictured, group)]] for words, group in groups],
    )


def rolling() -> str:
    return _(
        "Roll under the cup. Shield the screen with one hand and hold the cup down to look. "
        "Then claim a throw, true or not."
    )


def bare_cup(game: CupGame) -> Node:
    return game.spoken and card(
        _("With a bare cup"),
        paragraphs(
            _("Say the claims aloud, and hand the screen on as you would the cup."),
            _("When the cup is lifted, tap whether the claim was good, and for how many lives."),
            _("The app does not hear the claims, so there are no computer players and no hints."),
        ),
    )


def real_dice(game: CupGame) -> Node:
    return card(
        _("With real dice"),
        paragraphs(
            _("Play the round on the table, then tap whoever lost it."),
            game.may_cost_two and _("If it cost two lives, tap “Two lives” first."),
            _("While a computer is in the game, everyone uses the app's dice."),
        ),
    )
