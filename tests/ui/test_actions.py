import pytest

from terning.features.home import screen as home
from terning.ui.actions import UnknownAction
from terning.ui.parts import button
from tests.playing import played
from tests.ui.tablet import Tablet


def test_an_unknown_action_raises():
    with pytest.raises(UnknownAction, match="pick 1"):
        Tablet().app.tap("pick 1")


def test_the_pretend_tablet_notices_a_button_without_a_handler(monkeypatch):
    monkeypatch.setattr(home, "_masthead", lambda: button("Nothing", "nothing"))
    with pytest.raises(UnknownAction, match="nothing"):
        Tablet()


def test_a_finger_may_come_up_on_another_screen():
    tablet = Tablet.playing(played("mexico", "roll 4 5", style="bluff"))
    tablet.app.hold("peek")
    assert tablet.control("Under the cup")
    tablet.app.open("#/")
    tablet.app.release()
    assert "Keep score" in tablet.text()
