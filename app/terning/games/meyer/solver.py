"""The tables of bluffing Meyer."""

from terning.games.cup.solver import tables_for
from terning.games.meyer.rules import Meyer

TABLES = tables_for(Meyer({}))
