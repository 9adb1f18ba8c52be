"""Merging an imported file's games and bin with those here, grouping the copies of each game."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from terning.engine.errors import BadSave
from terning.formats import record
from terning.formats.fields import Fields, parse, read_id
from terning.formats.packing import Packer
from terning.storage.bin import BIN_ENTRIES
from terning.storage.buffered import BIN, GAME
from terning.storage.copies import Copy, copy_in
from terning.storage.ids import family, fingerprint
from terning.storage.merging import BinEntries, Merge, Version
from terning.storage.plan import Plan

_BY_CONTENT = "file-"


class GameMerger:
    """Plans the import of games. Run `read_stored`, `take` each entry, then run `finish`."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._store = plan, plan.store
        self._here: dict[str, dict[str, Version]] = defaultdict(dict)
        self._bin: dict[str, BinEntries] = defaultdict(dict)
        self._arriving: dict[str, list[Version]] = defaultdict(list)
        self._arriving_bin: dict[str, BinEntries] = defaultdict(dict)
        self._unreadable: list[str] = []
        self._texts: set[str] = set()
        self._named_by_content: dict[tuple[object, ...], str] = {}

    def read_stored(self) -> Iterator[None]:
        """Read the stored games and the bin, in small steps."""
        for game_id in self._store.ids():
            self._texts.add(text := self._store.text(game_id) or "")
            if copy := copy_in(text):
                self._here[family(game_id)][game_id] = Version(game_id, copy, text, in_file=False)
                if game_id.startswith(_BY_CONTENT):
                    self._named_by_content[copy.content] = game_id
            yield
        for name, entry in self._store.bin.entries().items():
            self._bin[family(name)][name] = entry
        self._texts.update(each.text for each in self._store.bin.contents().values())

    def take_if_known(self, game_id: str, copy: Copy) -> bool:
        """Take a copy without a replay if it is here under the same id. Return whether it was."""
        here = self._here.get(family(game_id), {}).get(game_id)
        if not here or here.copy.archived or copy.against(here.copy) != "same":
            return False
        self._arriving[family(game_id)].append(Version(game_id, here.copy, here.text, in_file=True))
        return True

    def id_by_content(self, match: record.PublicMatch) -> str:
        """An id for a game that has none: the one an earlier import gave it, or else a new one."""
        known = self._named_by_content.get(Copy.of(match, list(match.moves)).content)
        return known or _BY_CONTENT + fingerprint(match.to_json())

    def take(self, match: record.PublicMatch) -> None:
        text = record.write(match, Packer().pack(match.steps))
        self._take(match.notes.id, Copy.of(match, list(match.moves)), text)

    def take_archived(self, fields: Fields) -> None:
        self._take(read_id(fields), Copy.read(fields), record.compact(fields))

    def take_unreadable(self, text: str) -> None:
        """Take a save that could not be opened when the file was made, and keep it unchanged."""
        self._unreadable.append(text)

    def take_binned(self, key: str, text: str) -> None:
        try:
            name = key.removeprefix(BIN)
            self._arriving_bin[family(name)][name] = BIN_ENTRIES.read(key, text)
        except BadSave:
            if text != self._plan.text(key):
                self._plan.keep_damaged(key, text)

    def finish(self, *, restores_moves: bool, deletes: bool) -> Iterator[None]:
        """Merge everything that was taken into the plan, in small steps."""
        for game in {**self._arriving, **self._arriving_bin}:
            here, arriving = list(self._here[game].values()), self._arriving[game]
            if [each.text for each in here] != [each.text for each in arriving]:
                # A later copy is no reason to turn a backup away if its moves are damaged.
                here = [each for each in here if self._opens(each)]
            merge = Merge(self._plan, here, self._bin[game], restores_moves=restores_moves)
            for version in sorted(arriving, key=lambda each: not merge.has(each.copy)):
                merge.take(version)
                yield
            merge.finish(self._arriving_bin[game], deletes=deletes)
        for text in self._unreadable:
            self._keep_unreadable(text)

    def _take(self, game_id: str, copy: Copy, text: str) -> None:
        self._arriving[family(game_id)].append(Version(game_id, copy, text, in_file=True))

    def _opens(self, version: Version) -> bool:
        return version.copy.archived or self._store.opens(version.id)

    def _keep_unreadable(self, text: str) -> None:
        plan, game_id = self._plan, ""
        if text in self._texts:
            plan.results["known"] += 1
            return
        # Under its own id, a contest finds it once it can be read.
        with suppress(BadSave):
            game_id = read_id(parse(text))
        if not game_id or plan.text(GAME + game_id) is not None:
            game_id = f"unreadable-{fingerprint(text)}"
        self._texts.add(text)
        plan.write(GAME + game_id, text)
        plan.results["unreadable"] += 1
