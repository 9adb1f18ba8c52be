"""Every text is translated, with the same fields. `make messages` adds new texts to the files."""

import ast
import re
from gettext import c2py
from string import Formatter

import pytest
from babel.messages.catalog import Catalog

from terning import IllegalMove
from terning.build import catalogues, translations
from terning.build.catalogues import forms
from terning.build.fonts import FACES
from terning.build.sources import PACKAGE
from terning.ui import words

# Enough to meet every plural form of a language.
COUNTS = range(200)


@pytest.fixture(scope="module")
def in_source():
    return {forms(message.id) for message in catalogues.in_source() if message.id}


@pytest.fixture(scope="module", params=translations.TRANSLATED)
def catalogue(request):
    return catalogues.read(request.param)


def entries(catalogue):
    return {forms(message.id): forms(message.string) for message in catalogue if message.id}


def fields(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def test_the_search_finds_texts_of_every_kind(in_source):
    assert {("Killer",), ("There is nothing to undo.",), ("Try again",)} <= in_source
    assert any(len(text) == 2 for text in in_source)


def test_no_text_is_missing(in_source, catalogue):
    translated = {text for text, said in entries(catalogue).items() if all(said)}
    assert sorted(in_source - translated) == []


def test_no_text_is_stale(in_source, catalogue):
    assert sorted(entries(catalogue).keys() - in_source) == []


def test_no_count_stands_before_a_fixed_plural(in_source):
    counted = re.compile(r"\} (characters|days|dice|games|lives|moves|players|seats|rolls in)\b")
    assert [text for text in in_source if len(text) == 1 and counted.search(text[0])] == []


def test_a_refusal_takes_the_plural_form_of_its_count():
    forms = "The pad has room for {count} player.", "The pad has room for {count} players."
    one, two = (IllegalMove.counted(*forms, count) for count in (1, 2))
    assert str(one) == "The pad has room for 1 player."
    words.set_language("nb")
    assert words.reason(one) == "Blokken har plass til 1 spiller."
    assert words.reason(two) == "Blokken har plass til 2 spillere."


def test_no_translation_puts_its_own_ending_on_a_name(catalogue):
    """It would be wrong for Jonas. `words.possessive` knows the endings."""
    ending = re.compile(r"\{name\}(['’:]?s| sin| sitt| sine) ")
    assert [said for said in entries(catalogue).values() if any(map(ending.search, said))] == []


def test_the_typeface_has_every_letter_of_a_translation(catalogue):
    said = "".join(form for forms in entries(catalogue).values() for form in forms)
    assert {each for each in said if each.isalpha()} <= set(FACES["text.woff2"].letters)


def test_no_text_is_fuzzy(catalogue):
    assert [message.id for message in catalogue if message.id and message.fuzzy] == []


def test_each_language_has_a_catalogue_and_each_catalogue_a_language():
    assert {file.stem for file in PACKAGE.glob("locale/*.po")} == set(translations.TRANSLATED)


def test_plurals_have_every_form_of_their_language(catalogue):
    assert set(map(c2py(catalogue.plural_expr), COUNTS)) == set(range(catalogue.num_plurals))
    plurals = [message for message in catalogue if message.pluralizable]
    assert [each.id for each in plurals if len(each.string) != catalogue.num_plurals] == []


def with_wrong_fields(catalogue):
    form_of = c2py(catalogue.plural_expr)

    def fits(text, form, translation):
        if len(text) == 1:
            return fields(translation) == fields(text[0])
        counts = [count for count in COUNTS if form_of(count) == form]
        english = text[0] if counts == [1] else text[1]
        # A form that serves one count only may spell it out, or leave it out.
        free = {("count", "")} if len(counts) == 1 else set()
        return fields(translation) - free == fields(english) - free

    return [
        translation
        for text, said in entries(catalogue).items()
        for form, translation in enumerate(said)
        if translation and not fits(text, form, translation)
    ]


def test_translations_keep_their_fields(catalogue):
    assert with_wrong_fields(catalogue) == []


def test_a_new_language_may_have_three_plural_forms(monkeypatch, tmp_path):
    roll = ("Roll {count} die", "Roll {count} dice")
    source = Catalog()
    source.add(roll)
    polish = words.conventions()._replace(name="Polski", tags=("pl",))
    monkeypatch.setitem(words._LANGUAGES, "pl", polish)
    for module in (catalogues, translations):
        monkeypatch.setattr(module, "TRANSLATED", ("pl",))
        monkeypatch.setattr(module, "po_file", lambda language: tmp_path / f"{language}.po")
    monkeypatch.setattr(catalogues, "in_source", lambda: source)
    catalogues.update()

    text = (tmp_path / "pl.po").read_text("utf-8")
    for form, dice in enumerate(["jedna kostka", "{count} kostki", "{count} kostek"]):
        text = text.replace(f'msgstr[{form}] ""', f'msgstr[{form}] "{dice}"')
    (tmp_path / "pl.po").write_text(text, "utf-8")
    translations.install()
    words.set_language("pl")
    said = [words.ngettext(*roll, count) for count in (1, 2, 5, 22)]
    assert said == ["jedna kostka", "2 kostki", "5 kostek", "22 kostki"]

    catalogue = catalogues.read("pl")
    assert with_wrong_fields(catalogue) == []
    catalogue[roll[0]].string = ("jedna kostka", "{count} kostki", "kostek")
    assert with_wrong_fields(catalogue) == ["kostek"]


def test_no_text_is_put_together_before_it_is_translated():
    """Such a text would never be found in a catalogue, and no other test would notice."""
    glued = [
        f"{path.relative_to(PACKAGE)}:{call.lineno}"
        for path in PACKAGE.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in translations.KEYWORDS
        if call.args and isinstance(call.args[0], ast.JoinedStr | ast.BinOp | ast.IfExp)
    ]
    assert glued == []
