"""The house rules chosen for a game's next start, and the sets that are saved by name."""

from terning.engine.names import identity, typed_name, visible
from terning.engine.options import Options, Value
from terning.features.setup.rule_sets import RULE_SETS, SETS, numbered
from terning.games.registry import game_class, open_game
from terning.storage.store import Store
from terning.ui.house_rules import usable

# Only what someone chose, so that a default that depends on another option can follow it.
Choices = dict[str, Value]


class RulesDraft:
    def __init__(self, store: Store, game: str) -> None:
        self._store, self.game = store, game
        self.chosen = usable(game, store.setting(f"rules:{game}", {}))

    def choose(self, chosen: Choices) -> None:
        self.chosen = chosen
        self._store.remember(f"rules:{self.game}", chosen)

    def alike(self, one: Options, other: Options) -> bool:
        resolve = game_class(self.game).resolve
        return resolve(one) == resolve(other)

    # Links.

    def take_link(self, options: Choices, name: str) -> None:
        """Choose a link's rules, and save them if they are named. `BadRules` for a bad link."""
        linked = dict(open_game(self.game, options).house_rules)
        name = visible(name) and self._free_name(typed_name(name), linked)
        if name:
            self.save_set(name, linked)
        before = self.chosen if self.before_link is None else self.before_link
        self._store.remember(f"link:{self.game}", {"name": name, "rules": linked, "before": before})
        self.choose(linked)

    @property
    def link_name(self) -> str | None:
        """The name that a link gave the chosen rules (perhaps ""), or None if no link gave them."""
        link = self._link()
        if link and self.alike(usable(self.game, link.get("rules")), self.chosen):
            return str(link.get("name", ""))
        return None

    @property
    def before_link(self) -> Choices | None:
        """The rules that a link took the place of, until a game is started."""
        return usable(self.game, link.get("before")) if (link := self._link()) else None

    def forget_link(self) -> None:
        if self._link():
            self._store.remember(f"link:{self.game}", {})

    def _link(self) -> dict[str, object]:
        return self._store.setting(f"link:{self.game}", {})

    # Saved sets.

    @property
    def sets(self) -> dict[str, Choices]:
        stored = RULE_SETS.get(self._store.texts, SETS + self.game) or {}
        return {name: usable(self.game, options) for name, options in stored.items()}

    @property
    def name(self) -> str:
        """What the chosen rules are called, if anything."""
        return self.name_of(self.chosen)

    def name_of(self, options: Options) -> str:
        """The name of a saved set with these rules, or ""."""
        names = [name for name, each in self.sets.items() if self.alike(each, options)]
        return min(names, key=lambda name: name != self.link_name, default="")

    def set_called(self, typed: str) -> str | None:
        """The name of the saved set that this text stands for, whatever its case and spacing."""
        names = [name for name in self.sets if identity(name) == identity(typed)]
        return min(names, key=lambda name: name != visible(typed), default=None)

    def save_set(self, name: str, chosen: Choices) -> None:
        self._save_sets(self.sets | {self.set_called(name) or name: chosen})

    def forget_set(self, name: str) -> None:
        self._save_sets({other: each for other, each in self.sets.items() if other != name})

    def is_taken(self, name: str, chosen: Choices) -> bool:
        """Whether saving these rules under this name would overwrite others."""
        saved = self.set_called(name)
        return saved is not None and not self.alike(self.sets[saved], chosen)

    def _free_name(self, name: str, chosen: Choices) -> str:
        return next(each for each in numbered(name) if not self.is_taken(each, chosen))

    def _save_sets(self, sets: dict[str, Choices]) -> None:
        RULE_SETS.save(self._store.texts, SETS + self.game, dict(sets))
