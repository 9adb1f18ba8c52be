"""The tables of bluffing Mexico."""

from terning.games.cup.solver import tables_for
from terning.games.mexico.rules import Mexico

TABLES = tables_for(Mexico({}))
