"""How often each face has come up, and how often it should."""

from collections.abc import Iterable, Sequence
from math import exp, lgamma, log

from terning.engine.dice import FACES

# Fair dice put some face outside the normal range at most this often.
FALSE_ALARMS = 0.05


def face_counts(counted: Iterable[Sequence[int]]) -> list[int]:
    return [sum(counts) for counts in zip([0] * len(FACES), *counted, strict=True)]


def normal_range(thrown: int) -> tuple[int, int]:
    """The fewest and most times that a face of a fair die may be expected, in this many throws.

    The risk of a false alarm is shared between the two tails of all six faces. The usual 95%
    for each face would accuse fair dice about one time in four.
    """
    chance, tail = 1 / len(FACES), FALSE_ALARMS / (2 * len(FACES))
    reach = 7 * int((thrown * chance) ** 0.5 + 1)
    middle = thrown // len(FACES)
    counts = range(max(middle - reach, 0), min(middle + reach, thrown) + 1)

    def edge(inwards: Iterable[int]) -> int:
        outside = 0.0
        for count in inwards:
            ways = lgamma(thrown + 1) - lgamma(count + 1) - lgamma(thrown - count + 1)
            outside += exp(ways + count * log(chance) + (thrown - count) * log(1 - chance))
            if outside > tail:
                break
        return count

    return edge(counts), edge(reversed(counts))
