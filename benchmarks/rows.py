"""One line of the report."""

from statistics import quantiles
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    value: float
    limit: float
    unit: str
    detail: str = ""

    @property
    def met(self):
        return self.value <= self.limit

    def __str__(self):
        decimals = 0 if self.unit == "ms" else 2
        figures = f"{self.value:.{decimals}f} {self.unit} | {self.limit:g} {self.unit}"
        return f"| {self.what} | {figures} | {'met' if self.met else 'MISSED'} | {self.detail} |"


HEADING = "| What | Measured | Target | | Detail |\n|---|---|---|---|---|"


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]
