"""Every text is translated, with the same fields. `make messages` adds new texts to the files."""

import ast
from string import Formatter

import pytest

from terning.build import catalogues
from terning.build.catalogues import forms
from terning.build.sources import PACKAGE


@pytest.fixture(scope="module")
def in_source():
    return {forms(message.id) for message in catalogues.in_source() if message.id}


@pytest.fixture(scope="module", params=catalogues.TRANSLATED)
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


def test_no_text_is_fuzzy(catalogue):
    assert [message.id for message in catalogue if message.id and message.fuzzy] == []


def test_plurals_have_two_forms(catalogue):
    assert (catalogue.num_plurals, catalogue.plural_expr) == (2, "(n != 1)")
    assert [text for text, said in entries(catalogue).items() if len(said) != len(text)] == []


def test_translations_keep_their_fields(catalogue):
    def fits(text, form, translation):
        # A singular may spell out its count, or leave it out, whatever the English does.
        free = {("count", "")} if len(text) == 2 and form == 0 else set()
        return fields(translation) - free == fields(text[form]) - free

    misfits = [
        translation
        for text, said in entries(catalogue).items()
        for form, translation in enumerate(said)
        if translation and not fits(text, form, translation)
    ]
    assert misfits == []


def test_no_text_is_put_together_before_it_is_translated():
    """Such a text would never be found in a catalogue, and no other test would notice."""
    glued = [
        f"{path.relative_to(PACKAGE)}:{call.lineno}"
        for path in PACKAGE.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in catalogues.KEYWORDS
        if call.args and isinstance(call.args[0], ast.JoinedStr | ast.BinOp | ast.IfExp)
    ]
    assert glued == []
