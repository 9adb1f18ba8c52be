"""The coach's advice, the review and evening out, in the page."""

import json

from benchmarks import games
from benchmarks.play import tablet
from benchmarks.rows import Row, p95
from terning.build import sources
from terning.games.registry import GAMES
from tests.browser.harness import run_python
from tests.playing import DICE_GAMES

_KINDS = [(game, GAMES[game].title, {}) for game in DICE_GAMES]
_KINDS.append(("mexico", "Mexico, bluffing", {"style": "bluff"}))
_KINDS.append(("ten-thousand", "10 000, house rules", {"straight": 0, "three_pairs": 0}))
_KINDS.append(("ten-thousand", "10 000, piggyback", {"piggyback": True}))
_PLAYERS = (2, 4)

# In shuffled order, so that one answer seldom leaves the next one's work in a cache.
_TIME_ADVICE = """
    from random import Random
    from time import perf_counter

    from terning import Match
    from terning.browser.offline import Offline
    from terning.analysis import tables
    from terning.analysis.asking import strategy_for

    for name in names:
        tables.provide(name, await Offline(print).fetch_solver_table(name))
    match = Match.from_json(saved)
    positions = [match.rewound(count) for count in range(len(match.moves))]
    decisions = [position for position in positions if position.legal_moves()]
    for _step in strategy_for(match.rules).prepare(match.state_at(0)):
        pass
    times = []
    for position in Random(1).sample(decisions, min(80, len(decisions))):
        start = perf_counter()
        strategy_for(match.rules).recommend(match.rules.seen_by(position.state, position.seat))
        times.append(1000 * (perf_counter() - start))
    times
"""
_TIME_REVIEW = """async () => {
  const start = performance.now();
  let longest = 0;
  location.hash = "#/review/game0";
  while (!document.querySelector("main.review")) {
    const before = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 5));
    longest = Math.max(longest, performance.now() - before);
    if (before - start > 120000) throw new Error(document.body.innerText);
  }
  return [performance.now() - start, longest];
}"""


def _each(figures, spell):
    pairs = zip(_PLAYERS, figures, strict=True)
    return "; ".join(f"{players} players: {spell(figure)}" for players, figure in pairs)


def advice(playwright, host):
    def timed(match):
        with tablet(playwright, host) as page:
            names = list(sources.tables())
            return run_python(page, _TIME_ADVICE, names=names, saved=match.to_json())

    for game, title, options in _KINDS:
        times = [timed(games.played(game, players, 1, **options)) for players in _PLAYERS]
        detail = _each(times, lambda each: f"{p95(each):.0f} ms, at most {max(each):.0f}")
        yield Row(f"Advice, 95th percentile: {title}", max(map(p95, times)), 50, "ms", detail)


def review(playwright, host):
    """From the game's page in History, which has the button."""

    def timed(match):
        with tablet(playwright, host, games.stored([match]), "#/history/game0") as page:
            # Its code comes with the offline copy, and unpacking that is no part of a review.
            run_python(page, "None")
            return page.evaluate(_TIME_REVIEW)

    for game, title, options in _KINDS:
        times = [timed(games.played(game, players, 1, **options)) for players in _PLAYERS]
        detail = _each(times, lambda pair: f"{pair[0] / 1000:.1f} s")
        yield Row(f"A whole review: {title}", max(times)[0] / 1000, 5, "s", detail)
        pause = max(longest for _whole, longest in times)
        yield Row(f"Longest pause in a review: {title}", pause, 50, "ms")


_TIME_TAP = """async (selector) => {
  const start = performance.now();
  document.querySelector(selector).click();
  const said = async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return document.querySelector("#evened").innerText;
  };
  if (!(await said()).includes("starts with")) throw new Error(document.body.innerText);
  const proposed = performance.now() - start;
  while ((await said()).includes("Looking"));
  return [proposed, performance.now() - start];
}"""
_TIME_HOUSE_RULES = """
    from time import perf_counter

    from terning.games.registry import GAMES

    def steps():
        game = GAMES["ten-thousand"]
        strategy, times = game.strategy(dict(options)), [perf_counter()]
        times += (perf_counter() for _ in strategy.prepare(game.rules()(dict(options)).start(2)))
        return [later - earlier for earlier, later in zip(times, times[1:])]

    first, again = steps(), steps()
    [sum(first), max(first), sum(again)]
"""
_HOUSE_RULES = (
    {"straight": 0, "three_pairs": 0, "many_alike": "none"},
    {"hot_dice": "safe"},
    {"exact": True, "straight": 0},
    {"exact": True, "hot_dice": "safe"},
    {"piggyback": True},
    {"piggyback": True, "last_round": True},
)


def evening_out(playwright, host):
    """From the tap to the end of the frame that shows the proposal, with 1,000 saved games."""
    seats = [*([name, "person"] for name in games.NAMES[:2]), ["", "nisse"], ["", "norn"]]
    saved = games.stored([games.played("yatzy", 4, 1)] * 1000)
    storage = saved | {"terning:draft": json.dumps([seats, False, 0])}
    with tablet(playwright, host, storage, "#/new/ten-thousand") as page:
        proposed, sure = page.evaluate(_TIME_TAP, "[data-do=fair_start]")
    yield Row("Even it out", proposed, 200, "ms", f"{sure:.0f} ms to look for new games too")


def house_rules(playwright, host):
    for options in _HOUSE_RULES:
        with tablet(playwright, host) as page:
            whole, longest, again = run_python(page, _TIME_HOUSE_RULES, options=[*options.items()])
        detail = f"{whole:.1f} s in all, then {again:.2f} s from storage"
        yield Row(f"Longest step in working out {options}", 1000 * longest, 50, "ms", detail)
