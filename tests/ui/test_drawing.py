import pytest

from terning.ui import tags as h
from terning.ui.drawing import region


@pytest.mark.parametrize(
    ("element", "fault"),
    [
        (h.div("#outer")[region(h.p("#inner")["text"])], "do not nest"),
        (h.div[h.p("#inner")["text"]], "needs an id"),
        (h.ul("#list")[h.li[h.ol[h.li["text"]]]], "holds no other"),
        (h.tr("#row")[h.td[h.table[h.tr[h.td["text"]]]]], "holds no other"),
    ],
)
def test_a_region_that_could_not_be_updated_on_its_own_is_refused(element, fault):
    with pytest.raises(ValueError, match=fault):
        region(element)
