import pytest

from terning.storage.like_names import LikeNames, alike
from terning.storage.people import People, Person


def people(side, *names):
    return [Person.plain(f"{side}{number}", name) for number, name in enumerate(names)]


@pytest.mark.parametrize(
    "pair",
    [
        "Mormor, mormor Else",
        "Åse, Aase",
        "Bjørn, Björn",
        "Søren, Soeren",
        "René, rene",
        "Anne-Marie, Anne Marie",
        "Annemarie, Anne Marie",
        "Kristian, Kristjan",
        "Mathias, Matias",
        "🦊, 🦊",
    ],
)
def test_names_that_may_be_one_persons_are_asked_about(pair):
    ours, theirs = pair.split(", ")
    [doubt] = LikeNames(People(people("a", "Zoe", ours)), people("b", theirs)).doubts
    assert [each.name for each in doubt.candidates] == [ours]


@pytest.mark.parametrize(
    "pair", ["Ada, Ida", "Bo, Bodil", "Mormor, Farmor", "Onkel Per, Onkel Jens", "-, Ada"]
)
def test_other_names_are_not(pair):
    assert not alike(*pair.split(", "))


def test_only_a_name_that_can_mean_nobody_else_is_taken_for_the_same_person_unasked():
    ours = People(people("a", "Bo", "Mormor", "Anne", "Anne", "Per"))
    found = LikeNames(ours, people("b", "BO", "mormor Else", "Anne", "Per", "Per"))
    assert len(found.doubts) == 5
    assert found.same == {"b0": "a0"}


def test_those_whom_the_other_device_has_kept_apart_or_merged_are_not_asked_about():
    anne, bo = ours = people("a", "Anne", "Bo")
    other_anne, other_bo = people("b", "Anne", "Bo")
    arriving = [anne, other_anne, bo._replace(merged_into=other_bo.id), other_bo]
    assert LikeNames(People(ours), arriving).doubts == []
