import pytest
from markupsafe import Markup

from terning.engine.errors import Translatable
from terning.ui import tags


@pytest.mark.parametrize(
    ("text", "escaped"), [("<>&", "&lt;&gt;&amp;"), ("\"'", "&#34;&#39;"), ("{å🎲}", "{å🎲}")]
)
def test_text_is_escaped_wherever_it_stands(text, escaped):
    children = [text, Translatable(text), (each for each in [text]), tags.input(value=text)]
    assert tags.p(title=text, class_=[text])[children] == (
        f'<p title="{escaped}" class="{escaped}">{escaped * 3}<input value="{escaped}"></p>'
    )


@pytest.mark.parametrize(
    ("flag", "hidden", "classes"), [(True, " hidden", "a b"), (False, "", "a")]
)
def test_attributes_and_children_of_every_kind(flag, hidden, classes):
    page = tags.div("#top.card", hidden=flag, data_n=0, lang=None)[
        [None, flag, 7, Markup("<br>"), (tags.td,)], tags.p(class_=["a", {"b": flag}, ""])
    ]
    assert page == (
        f'<div id="top" class="card"{hidden} data-n="0">'
        f'7<br><td></td><p class="{classes}"></p></div>'
    )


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
