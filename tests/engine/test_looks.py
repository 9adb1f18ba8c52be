from terning.engine.looks import Look, colour_of, roster

FOX, OWL = Look(1, "fox"), Look(1, "owl")


def test_people_keep_their_colours_and_the_other_seats_take_what_is_left():
    names = ("Ada", "Robot", "Bo", "Player 4")
    assert roster(names, (FOX, None, OWL, None)).colours == (1, 0, 2, 3)
    assert roster(names, (None, None, None, Look(0, "sun"))).colours == (1, 2, 3, 0)
    assert [colour_of(names, seat) for seat in range(4)] == [0, 1, 2, 3]


def test_a_roster_equals_its_names_but_not_a_roster_that_looks_different():
    assert roster(("Ada",), (FOX,)) == ("Ada",) == roster(("Ada",), (OWL,))
    assert roster(("Ada",), (FOX,)) != roster(("Ada",), (OWL,))
