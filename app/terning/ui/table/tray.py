"""The pieces of the felt that the games share: dice, captions, buttons and real-dice entry."""

from typing import NamedTuple

from terning.engine.dice import FACES, Dice, spell
from terning.ui import tags as h
from terning.ui.actions import Action, Tap
from terning.ui.drawing import cached_html
from terning.ui.icons import die
from terning.ui.parts import flag
from terning.ui.tags import Node
from terning.ui.words import _, ngettext

PICK = Action("pick", int)
FACE = Action("face", int)
ERASE = Action("erase")
# The screen answers these two.
UNDO = Action("undo")
WAY_OF_ENTRY = Action("entry", str)


class Die(NamedTuple):
    face: int
    # Slid out of the way: set aside, or held.
    aside: bool = False
    # Its number among the dice that can be tapped, from 1, for `PICK`. 0 if it cannot.
    key: int = 0
    # Whether it came from the latest roll.
    thrown: bool = False
    dim: bool = False
    # Whether the coach would keep it.
    marked: bool = False


class BigButton(NamedTuple):
    label: str
    do: Tap | None
    key: str
    # Shown under the button: what the move risks or, when it is off, why.
    note: str = ""
    off: bool = False
    main: bool = False
    # Whether it throws the app's dice, which a flick or a shake then does too.
    throws: bool = False


@cached_html
def _slot(place: int, shown: Die) -> Node:
    body = h.span(".thrown", data_face=shown.face) if shown.thrown else h.span
    classes = {"slot": True, "aside": shown.aside, "dim": shown.dim, "marked": shown.marked}
    if not shown.key:
        label = _("Die showing {face}", face=shown.face) if shown.face else None
        return h.span(id=f"slot-{place}", class_=classes, role=label and "img", aria_label=label)[
            body[die(shown.face)]
        ]
    return h.button(
        id=f"slot-{place}",
        class_=classes,
        type="button",
        data_do=PICK(shown.key),
        aria_label=_("Die {place}, showing {face}", place=shown.key, face=shown.face),
        aria_pressed=flag(shown.aside),
        aria_keyshortcuts=str(shown.key % 10),
    )[body[die(shown.face)]]


def is_among(faces: Dice, place: int, chosen: Dice) -> bool:
    """Whether the die in this place is one of the chosen, counting like faces from the left."""
    return faces[: place + 1].count(faces[place]) <= chosen.count(faces[place])


def dice_row(dice: tuple[Die, ...]) -> Node:
    slots = [_slot(place, shown) for place, shown in enumerate(dice)]
    return h.div("#dice.dice", role="group", aria_label=_("The dice"))[slots]


@cached_html
def facts(known: tuple[str, ...]) -> Node:
    """A list of short facts on what the player to move is playing for."""
    return h.ul("#facts.facts")[[h.li[fact] for fact in known]]


@cached_html
def caption(text: str, tone: str = "") -> Node:
    """The line under the dice. Tones: "good", "bad", and "short" for one that never wraps."""
    return h.p("#caption", class_=["caption", tone])[text]


@cached_html
def _action(place: int, action: BigButton) -> Node:
    return h.div(".action")[
        h.button(
            id=f"action-{place}",
            class_=["button big", {"main": action.main}],
            type="button",
            data_do=action.do,
            data_focus=place == 0,
            data_throws=action.throws,
            aria_keyshortcuts=action.key,
            aria_disabled=action.off and "true",
            aria_describedby=f"note-{place}",
        )[action.label],
        h.p(id=f"note-{place}", class_="note")[action.note],
    ]


def actions(*offered: BigButton) -> Node:
    """The big buttons. Give the same ones in the same order all turn, so that they stay put."""
    return h.div(".actions")[[_action(place, action) for place, action in enumerate(offered)]]


def roll_words(count: int) -> str:
    return ngettext("Roll {count} die", "Roll {count} dice", count)


@cached_html
def _face_keys() -> Node:
    keys = [
        h.button(
            ".face",
            type="button",
            data_do=FACE(face),
            data_focus=face == 1,
            aria_label=_("Add a die showing {face}", face=face),
            aria_keyshortcuts=str(face),
        )[die(face)]
        for face in FACES
    ]
    return h.div("#faces.faces", role="group", aria_label=_("Faces"), data_at_once=True)[keys]


class FaceEntry:
    """Real dice being tapped in, one face at a time, with `FACE` and `ERASE`."""

    def __init__(self) -> None:
        self.faces: Dice = ()
        self._completed: Dice = ()

    def clear(self) -> None:
        self.faces = ()

    def reopen(self, dice: Dice) -> None:
        """Put back all but the last of these undone dice, if they are the ones just tapped in."""
        if sorted(dice) == sorted(self._completed):
            self.faces = self._completed[:-1]

    def add(self, face: int, verb: str, count: int) -> str | None:
        """Add a face. Return the move if that completes the dice, or else None."""
        faces = (*self.faces, face)
        if len(faces) == count:
            self._completed = faces
            return spell(verb, faces)
        self.faces = faces
        return None

    def words(self) -> str:
        return ", ".join(map(str, self.faces))

    def erase(self) -> None:
        self.faces = self.faces[:-1]

    def draw(self, count: int, aside: Dice = ()) -> Node:
        blanks = (0,) * (count - len(self.faces))
        dice = (*(Die(face, aside=True) for face in aside), *map(Die, self.faces + blanks))
        prompt = ngettext("Tap the die you rolled.", "Tap the {count} dice you rolled.", count)
        return [h.div(".entered")[dice_row(dice)], _face_keys(), caption(prompt, "short")]

    def erase_action(self) -> BigButton:
        return BigButton(_("Remove the last die"), ERASE(), "Backspace", off=not self.faces)
