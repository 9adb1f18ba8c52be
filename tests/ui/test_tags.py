import htpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from terning.engine.errors import Translatable
from terning.ui import tags


def page(h, text, flag):
    return h.div("#top.card", title=text, hidden=flag, data_n=0)[
        text,
        [None, flag, 7, Translatable(text), Markup("<br>"), (h.td, h.input(value=text))],
        h.p(class_=["a", {"b": flag}, text])[(h.b[letter] for letter in text)],
        h.path(d=text or None),
    ]


@settings(derandomize=True, deadline=None)
@given(st.text(st.sampled_from("<>&\"' {}\\/aå🎲")), st.booleans())
def test_the_quick_tags_write_what_htpy_writes(text, flag):
    assert page(tags, text, flag) == str(page(htpy, text, flag))


def test_text_is_not_mistaken_for_the_markup_that_was_drawn_before_it():
    assert tags.p[Markup("<b>")] == "<p><b></p>"
    assert tags.p["<b>"] == "<p>&lt;b&gt;</p>"
    assert [tags.render(tags.p(lang=value)) for value in (True, 1, "True")] == [
        "<p lang></p>",
        '<p lang="1"></p>',
        '<p lang="True"></p>',
    ]


def test_what_is_no_node_is_refused():
    with pytest.raises(TypeError):
        tags.p[object()]
