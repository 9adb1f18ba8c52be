"""One line of the report."""

from statistics import quantiles
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    value: float
    limit: float
    unit: str
    detail: str = ""
    # The same measurement of the commit that is compared with.
    released: float | None = None

    @property
    def met(self):
        return self.value <= self.limit

    def __str__(self):
        decimals = 0 if self.unit == "ms" else 2
        released = "" if self.released is None else f"{self.released:.{decimals}f} {self.unit}"
        figures = (
            f"{self.value:.{decimals}f} {self.unit} | {released} | {self.limit:.4g} {self.unit}"
        )
        return f"| {self.what} | {figures} | {'met' if self.met else 'MISSED'} | {self.detail} |"


def heading(commit):
    return f"| What | Measured | {commit} | Target | | Detail |\n|---|---|---|---|---|---|"


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]
