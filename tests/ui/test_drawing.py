import pytest

from terning.ui import tags as h
from terning.ui.drawing import region


@pytest.mark.parametrize(
    ("element", "fault"),
    [
        (h.div("#outer")[region(h.p("#inner")["text"])], "do not nest"),
        (h.div[h.p("#inner")["text"]], "needs an id"),
    ],
)
def test_a_region_that_could_not_be_updated_on_its_own_is_refused(element, fault):
    with pytest.raises(ValueError, match=fault):
        region(element)
