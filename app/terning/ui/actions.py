"""What a button or a field can ask for, and the method that answers it.

    PICK = Action("pick", int)        declares it, with the type of its argument
    h.button(data_do=PICK(3))         puts it on the page, as data-do="pick 3"
    @PICK.handler                     marks the method that is called with 3

The page is drawn again after every handler.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar, Generic, NewType, TypeVar, TypeVarTuple, overload

# The texts of `data-do` and `data-input`. Only an `Action` and a `Field` make them.
Tap = NewType("Tap", str)
Input = NewType("Input", str)
Handler = Callable[..., object]

Arguments = TypeVarTuple("Arguments")
A = TypeVar("A")
Owner = TypeVar("Owner", bound="Tappable")
Scene = TypeVar("Scene")
R = TypeVar("R")


class UnknownAction(LookupError):
    """A bug in the app: the page offered an action that has no handler."""


class _Verb:
    def __init__(self, verb: str, read: Callable[[str], object] | None = None) -> None:
        self.verb, self._read = verb, read

    def spelled(self, arguments: tuple[object, ...]) -> str:
        return " ".join([self.verb, *map(str, arguments)])

    def arguments(self, text: str) -> tuple[object, ...]:
        return (self._read(text),) if self._read else ()


# Marked methods wait here until their class is made.
_marked: dict[object, _Verb] = {}


class Action(_Verb, Generic[*Arguments]):
    """An action that a tap asks for, with at most one argument."""

    @overload
    def __init__(self: "Action[()]", verb: str) -> None: ...

    @overload
    def __init__(self: "Action[A]", verb: str, read: Callable[[str], A]) -> None: ...

    def __init__(self, verb: str, read: Callable[[str], object] | None = None) -> None:
        super().__init__(verb, read)

    def __call__(self, *arguments: *Arguments) -> Tap:
        return Tap(self.spelled(arguments))

    def handler(self, method: Callable[[Owner, *Arguments], R]) -> Callable[[Owner, *Arguments], R]:
        _marked[method] = self
        return method

    def gesture(
        self, method: Callable[[Owner, Scene, *Arguments], R]
    ) -> Callable[[Owner, Scene, *Arguments], R]:
        """Mark a method of a game's view as the handler. It is also passed the scene."""
        _marked[method] = self
        return method


class Field(_Verb, Generic[*Arguments]):
    """A change in a field. The handler's last argument is the value, which is "" if unticked."""

    @overload
    def __init__(self: "Field[()]", verb: str) -> None: ...

    @overload
    def __init__(self: "Field[A]", verb: str, read: Callable[[str], A]) -> None: ...

    def __init__(self, verb: str, read: Callable[[str], object] | None = None) -> None:
        super().__init__(verb, read)

    def __call__(self, *arguments: *Arguments) -> Input:
        return Input(self.spelled(arguments))

    def handler(
        self, method: Callable[[Owner, *Arguments, str], R]
    ) -> Callable[[Owner, *Arguments, str], R]:
        _marked[method] = self
        return method

    def gesture(
        self, method: Callable[[Owner, Scene, *Arguments, str], R]
    ) -> Callable[[Owner, Scene, *Arguments, str], R]:
        _marked[method] = self
        return method


def one_of(*choices: A) -> Callable[[str], A]:
    """A function that parses an argument which must be one of these values."""
    return {str(choice): choice for choice in choices}.__getitem__


class Tappable:
    """Something with handlers: the app, a screen, a dialog or a view."""

    _handlers: ClassVar[dict[str, tuple[_Verb, Handler]]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = [each for each in vars(cls).values() if callable(each) and each in _marked]
        bases = [base for base in cls.__bases__ if issubclass(base, Tappable)]
        inherited = {verb: each for base in bases[::-1] for verb, each in base._handlers.items()}
        cls._handlers = inherited | {_marked[m].verb: (_marked[m], m) for m in own}

    def parts(self) -> Iterable["Tappable | None"]:
        """The parts that get the taps for which this object has no handler."""
        return ()

    def handler(self, action: str, *first: object) -> Handler | None:
        """The method for this text from the page, bound to `first` and to the text's argument."""
        verb, _, argument = action.partition(" ")
        if verb not in self._handlers:
            found = (part.handler(action) for part in self.parts() if part)
            return next(filter(None, found), None)
        declared, method = self._handlers[verb]
        return partial(method, self, *first, *declared.arguments(argument))


# These work on every screen.
CLOSE = Action("close")
SETTINGS = Action("settings")
BACKUP = Action("backup")
EXPORT = Action("export", str)
IMPORT = Action("import")
BRING_BACK = Action("bring_back_games")
PASTE = Action("paste")
UPDATE = Action("update")
REOPEN = Action("reopen")
