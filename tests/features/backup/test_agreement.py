"""Devices with random histories agree once they have swapped backups, and no work is lost."""

from datetime import datetime, timedelta
from itertools import count, permutations
from random import Random

import pytest

from terning import Match
from terning.features.backup.archive import Archive, archivable
from terning.features.backup.exporter import Export
from terning.features.contests.model import CONTESTS, Contest, Contests, PaperResult, Terms
from terning.features.contests.standings import Standings
from terning.features.people.model import Attendance, split_off
from terning.features.records.bests import bests_in
from terning.features.sharing.arrival import Arrival, compared
from terning.features.sharing.payload import code_for, opened
from terning.formats.fields import parse
from terning.storage.bin import Binned
from terning.storage.copies import Copy
from terning.storage.expiry import BinDays
from terning.storage.ids import family
from terning.storage.like_names import LikeNames
from tests.storage.games import bring_in, store_of

NAMES = ("Ada", "Bo", "Cai", "Dag")
LEAGUE = Terms("league", ("ten-thousand",), "places")


def copies(store):
    return {each: Copy.read(parse(store.text(each))) for each in store.ids()}


class Family:
    """Some devices, and what is done on them. Every score that is written is a different one."""

    def __init__(self, seed, devices):
        self.chance, self._numbers = Random(seed), count(1)
        self.stores = [store_of() for _ in range(devices)]
        self._moment = datetime(2026, 1, 1)
        # No two clocks agree, and one may be a year out.
        self._clock_errors = [self.chance.choice([0, 1, -400]) for _ in self.stores]
        self.files, self.archives, self.links = [], [], []
        # The scores that somebody has taken back or deleted, and all that were written.
        self.given_up, self.written = set(), set()

    def now(self, store):
        self._moment += timedelta(minutes=self.chance.choice([0, 1]))
        error = timedelta(days=self._clock_errors[self.stores.index(store)])
        return f"{(self._moment + error).isoformat()}Z"

    def pick(self, things):
        return self.chance.choice(things) if (things := list(things)) else None

    def step(self):
        acts = {
            **{self.start: 2, self.play: 6, self.correct: 2, self.delete: 1, self.restore: 1},
            **{self.empty_the_bin: 0.5, self.archive: 1, self.unarchive: 0.5, self.edit: 1},
            **{self.merge: 0.5, self.split: 0.5, self.send: 2, self.receive: 2, self.contest: 2},
            **{self.back_up: 2, self.bring_in: 4},
        }
        [act] = self.chance.choices(list(acts), list(acts.values()))
        act(self.pick(self.stores))

    def _playable(self, store):
        return self.pick(each for each, copy in copies(store).items() if not copy.archived)

    def _score(self, match):
        self.written.add(move := f"total {50 * next(self._numbers)}")
        match.play(move)
        if not match.winners and self.chance.random() < 0.4:
            match.play("end")

    def start(self, store):
        match = Match("ten-thousand", self.chance.sample(NAMES, 2), entry=0, target=20_000)
        match.notes.id = f"g{next(self._numbers)}"
        match.notes.started = match.notes.updated = self.now(store)
        store.save(match)
        if contest := self.pick(Contests(store).all()):
            Contests(store).save(contest.with_game(match.notes.id))

    def play(self, store):
        if (game_id := self._playable(store)) and not (match := store.load(game_id)).winners:
            self._score(match)
            store.save(match, self.now(store))

    def correct(self, store):
        if (game_id := self._playable(store)) and (match := store.load(game_id)).steps:
            kept = self.chance.randrange(len(match.steps))
            self.given_up.update(match.moves[kept:])
            match.undo_to(kept)
            if self.chance.random() < 0.7:
                self._score(match)
            store.save(match, self.now(store))

    def delete(self, store):
        if game_id := self.pick(store.ids()):
            self.given_up.update(self.moves_of(copies(store)[game_id]))
            store.bin.put(game_id, self.now(store))

    def restore(self, store):
        if name := self.pick(store.bin.contents()):
            store.bin.restore(name, self.now(store))

    def empty_the_bin(self, store):
        store.bin.empty()

    def archive(self, store):
        archive = Archive(store, list(archivable(store)), self.now(store))
        # So short a log takes less room than what stands in for it.
        for game_id in archivable(store):
            store.storage.texts[f"terning:game:{game_id}"] += " " * 100
        list(archive.write())
        if archive.commit():
            self.archives.append(archive.export.content)

    def unarchive(self, store):
        if file := self.pick(self.archives):
            self.take(store, file)

    def edit(self, store):
        if person := self.pick(store.people.everyone):
            edit = self.pick([{"name": f"N{next(self._numbers)}"}, {"colour": 7}, {"guest": True}])
            store.save_people(person.edited(self.now(store), **edit))

    def merge(self, store):
        people = store.people
        if merged := self.pick(each for each in people.entries.values() if each.merged_into):
            store.save_people(*people.unmerged(merged.id, self.now(store)))
        elif len(people.everyone) > 1:
            one, other = self.chance.sample(people.everyone, 2)
            store.save_people(one.merged(other.id, self.now(store)))

    def split(self, store):
        person = self.pick(store.people.everyone)
        if person and (game := self.pick(Attendance(store).games_of(person))):
            split_off(store, person, [game], self.now(store))

    def send(self, store):
        if game_id := self._playable(store):
            self.links.append(code_for(store.peek(game_id), store.people))

    def receive(self, store):
        if not (code := self.pick(self.links)):
            return
        parcel = opened(code)
        found = compared(store, parcel.match)
        if found and found.relation in ("same", "older"):
            return
        if found and found.relation == "parts":
            if self.chance.random() < 0.5:
                found = None
            else:
                self.given_up.update(found.here.moves)
        names = LikeNames(store.people, parcel.people)
        Arrival(store, parcel, self.now(store), found).commit(names)

    def contest(self, store):
        contests, now, number = Contests(store), self.now(store), next(self._numbers)
        contest = self.pick(contests.all() + contests.all(deleted=True))
        if not contest:
            contests.save(Contest(f"c{number}", "Påske", LEAGUE, now, {}, {}))
            return
        ids = tuple(store.person_for(name).id for name in NAMES[:2])
        paper = PaperResult("yatzy", "2026-01-01T12:00:00Z", NAMES[:2], ids, (1, 2))
        game_id = self.pick(store.ids()) or "none"
        changed = [
            contest.edited(now, name=f"C{number}"),
            contest.edited(now, deleted="" if contest.deleted else now),
            contest.edited(now, ended="" if contest.ended else now),
            contest.with_paper(f"p{number}", paper),
            contest.with_game(game_id, held=not contest.holds(game_id)),
        ]
        contests.save(self.pick(changed))

    def back_up(self, store):
        list((export := Export(store, self.now(store))).write())
        self.files.append(export.content)
        return export.content

    def bring_in(self, store):
        if (file := self.pick(self.files)) and b'"games":[\n\n]' not in file:
            self.take(store, file)

    def take(self, store, file):
        """An import, in which whatever goes is named and waits in the bin."""
        before, had = self.scores_in(store), copies(store)
        contests = {each.id: each.name for each in Contests(store).all()}
        plan = bring_in(store, file, self.now(store)).plan
        in_bin = store.bin.contents()
        assert before - self.scores_in(store) <= self.given_up
        for gone in set(map(family, had)) - set(map(family, store.ids())):
            named = [e for e in plan.removed if isinstance(e, Binned) and family(e.id) == gone]
            assert named
            assert all(BinDays(store).days_left(each.name) == 30 for each in named)
            assert all(each.name in in_bin for each in named)
        for gone in contests.keys() - {each.id for each in Contests(store).all()}:
            assert any(f"“{contests[gone]}” was deleted" in str(each) for each in plan.removed)
            assert gone in [each.id for each in BinDays(store).restorable(CONTESTS)]
        assert bring_in(store, file, self.now(store)).plan.writes == {}

    def moves_of(self, copy):
        """Those of an archived game are in a file."""
        records = (each for file in self.archives for each in parse(file)["games"])
        found = (each for each in map(Copy.read, records) if each.log == copy.log)
        return next(found).moves if copy.archived else copy.moves

    def scores_in(self, store):
        return {move for copy in copies(store).values() for move in self.moves_of(copy)} - {"end"}


def shown(store):
    games = [each._replace(archived=False) for each in store.summaries(store.ids())]
    contests = [
        (each.text, Standings.of(each, store).rows)
        for each in sorted(Contests(store).all(), key=lambda each: each.id)
    ]
    people = sorted(store.people.everyone)
    bests = bests_in([each for each in games if each.winners], guests=True)
    return games, people, contests, [(each.family, each.personal) for each in bests]


@pytest.mark.parametrize("devices", [2, 3])
@pytest.mark.parametrize("seed", range(25))
def test_after_a_full_exchange_all_show_the_same_and_only_what_was_given_up_is_gone(
    seed, devices, monkeypatch
):
    for module in ("store", "copies", "people"):
        monkeypatch.setattr(f"terning.storage.{module}.urandom", Random(module).randbytes)
    monkeypatch.setattr("terning.features.backup.importer.urandom", Random(0).randbytes)
    all_of_us = Family(seed, devices)
    for store in all_of_us.stores:
        all_of_us.start(store)
    for _ in range(70):
        all_of_us.step()
    pairs = list(permutations(all_of_us.stores, 2))
    # Twice round, since the answers about like names must travel too.
    for giver, taker in all_of_us.chance.sample(pairs, len(pairs)) * 2:
        all_of_us.take(taker, all_of_us.back_up(giver))
    first, *others = all_of_us.stores
    assert all(shown(each) == shown(first) for each in others)
    assert all_of_us.written - all_of_us.given_up <= all_of_us.scores_in(first)
    for giver, taker in pairs:
        bring_in(taker, all_of_us.back_up(giver))
        assert shown(taker) == shown(giver)
