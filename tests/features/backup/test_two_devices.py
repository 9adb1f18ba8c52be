"""Two devices' backups become one family history."""

from terning.features.backup.importer import Import
from terning.features.people.model import all_participants, split_off
from tests.storage.games import NOW, bring_in, collection, edited, exported, store_of, totals

LATER = "2026-05-01T12:00:00Z"


def device(game_id, *names):
    match = totals(game_id, players=len(names))
    match.rename(names)
    return store_of(match)


def names(store):
    return [person.name for person in store.people.everyone]


def edit(store, called, now=NOW, **changes):
    store.save_people(store.person_for(called).edited(now, **changes))


def test_answers_given_on_one_device_reach_the_other_unasked():
    home, cabin = device("a", "Mormor", "Anne", "Bo"), device("b", "mormor Else", "Anne", "bo")
    job = Import(home, exported(cabin), NOW)
    list(job.check())
    job.like_names.same[cabin.person_for("mormor Else").id] = home.person_for("Mormor").id
    job.like_names.same[cabin.person_for("Anne").id] = ""
    job.like_names.write_into(job.plan)
    assert job.plan.results["person"] == 1
    assert job.commit()
    assert bring_in(cabin, exported(home)).like_names.doubts == []
    for store, other in ((home, cabin), (cabin, home)):
        assert names(store) == ["Anne", "Anne", "Bo", "Mormor"]
        assert len({anne.token for anne in store.people.called("Anne")}) == 2
        first, second = (store.summary(each).people for each in "ab")
        assert [one == two for one, two in zip(first, second, strict=True)] == [True, False, True]
        assert bring_in(store, exported(other)).plan.writes == {}


def test_the_newer_edit_wins_and_undoes_no_merge_even_if_a_clock_is_behind():
    home, cabin = device("a", "Ada", "Bo", "Else"), store_of()
    edit(home, "Bo", LATER, colour=7)
    bring_in(cabin, old := exported(home))
    edit(cabin, "Bo", NOW, name="Bodil")
    edit(cabin, "Else", LATER, colour=9)
    home.save_people(home.person_for("Else").merged(home.person_for("Ada").id, NOW))
    bring_in(home, exported(cabin))
    bring_in(home, old)
    assert names(home) == ["Ada", "Bodil"]


def test_the_names_in_a_version_one_file_are_asked_about_too():
    home = device("a", "Ada", "Bodil")
    edit(home, "Ada", name="Mormor")
    file = collection(edited(totals("b"), version=1))
    [doubt] = bring_in(home, file).like_names.doubts
    assert (doubt.newcomer.name, doubt.candidates[0].name) == ("Ada", "Mormor")
    assert (names(home), home.summary("b").players) == (["Bo", "Bodil", "Mormor"], ("Mormor", "Bo"))
    assert bring_in(home, file).plan.writes == {}


def test_one_exported_game_brings_its_own_people_and_no_others():
    home = device("a", "Ada", "Bo")
    home.person_for("Cai")
    edit(home, "Ada", name="Mormor", token="boat")
    bring_in(away := store_of(), exported(home, ["a"]))
    assert away.people.everyone == list(home.summary("a").people)[::-1]


def test_games_given_to_a_namesake_are_hers_on_the_other_device_too():
    home = device("a", "Ada", "Bo")
    home.save(totals("b"))
    bring_in(cabin := store_of(), exported(home))
    first = home.person_for("Ada")
    second = split_off(home, first, [g for g in all_participants(home) if g.id == "b"], NOW)
    bring_in(cabin, exported(home))
    assert [game.people[0] for game in cabin.summaries(cabin.ids())] == [first, second]


def test_a_new_colour_on_one_device_undoes_no_renaming_on_the_other():
    home, cabin = device("a", "Ada", "Bo"), store_of()
    bring_in(cabin, exported(home))
    edit(home, "Bo", NOW, name="Bodil")
    edit(cabin, "Bo", LATER, colour=7)
    bring_in(home, exported(cabin))
    bring_in(cabin, exported(home))
    assert home.people.everyone == cabin.people.everyone
    assert [(each.name, each.colour) for each in home.people.everyone][1] == ("Bodil", 7)
