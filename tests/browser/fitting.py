"""Ways to tell whether a screen fits, and full tables to try them on."""

from random import Random

from terning import Match
from terning.advice.asking import computer_move
from terning.games.registry import game_class
from terning.session.session import throw
from tests.playing import random_move

NAMES = [f"{first}ilhelmine-Margrethe Wåse"[:24] for first in "WMGÆØÅHKRS"]
# The room that browsers really leave: tablets, phones with their bars showing, and a television.
SIZES = [
    {"width": width, "height": height}
    for width, height in [
        *((1180, 820), (820, 1180), (1024, 690), (1024, 768), (390, 664), (375, 553)),
        *((844, 390), (667, 331), (1920, 1080)),
    ]
]

_TOOLS = """
  const all = (selector) => [...document.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility() && !element.closest("#screen[aria-hidden]"));
  const told = (what) => (element) => `${what}: ${element.outerHTML.slice(0, 110)}`;
  const within = (box, frame) => box.left > frame.left - 1.5 && box.right < frame.right + 1.5
    && box.top > frame.top - 1.5 && box.bottom < frame.bottom + 1.5;
  const page = document.documentElement;
"""
OUT_OF_VIEW = (
    "() => {"
    + _TOOLS
    + """
  const wanted = "#totals .score, #dice .slot, .way:nth-child(-n+4), .cup, #bar .button, "
    + ":is(.keys, .faces, .keypad, #controls, #result) button";
  const out = all(wanted).filter((element) => {
    const box = element.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const frame = element.closest("#tray, .felt") ?? page;
    const shown = (element.closest("#totals li") ?? element).contains(hit);
    return !shown || !within(box, frame.getBoundingClientRect());
  });
  return [
    ...out.map(told("out of view")),
    ...all("#pad").filter((pad) => pad.scrollWidth > pad.clientWidth + 1).map(told("too wide")),
    ...(page.scrollHeight > innerHeight ? ["the page scrolls"] : []),
  ];
}"""
)
# Text must stay inside the button, cell or line that holds it. A name may end in an ellipsis.
CLIPPED = (
    "() => {"
    + _TOOLS
    + """
  const boxes = "button, th, td, li, .caption, .note, .turn, h1, .badge";
  const unseen = (element) => element && (getComputedStyle(element).clipPath !== "none"
    || getComputedStyle(element).fontSize === "0px" || unseen(element.parentElement));
  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const range = document.createRange(), clipped = new Set();
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement, holder = parent.closest(boxes);
    const exempt = parent.closest(".name, .turn h2, .score small, option, #screen[aria-hidden]");
    if (!holder || exempt || !parent.checkVisibility() || unseen(parent)) continue;
    range.selectNodeContents(texts.currentNode);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const slack = Math.min(line.height, line.width) * 0.25;
      const turned = line.height > line.width && texts.currentNode.length > 3;
      const [x, y] = turned ? [slack, 0] : [0, line.height * 0.25];
      const ink = new DOMRect(line.x + x, line.y + y, line.width - 2 * x, line.height - 2 * y);
      if (line.width && !within(ink, holder.getBoundingClientRect())) clipped.add(holder);
    }
  }
  for (const cross of all("th .cross")) {
    const cell = cross.closest("th");
    if (cross.getBoundingClientRect().right > cell.getBoundingClientRect().right) clipped.add(cell);
  }
  return [...[...clipped].map(told("clipped")),
          ...(page.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [])];
}"""
)
# A finger needs 48 pixels. In a game that gives way to having everything in view: there the least
# is WCAG's 24 on the pad, and 32 elsewhere on a phone.
TOO_SMALL = (
    "() => {"
    + _TOOLS
    + """
  const least = (element) => element.closest("#pad, .pad, #pad-toggle") ? 23
    : element.closest(".playing, .felt") && Math.min(innerWidth, innerHeight) < 560 ? 30
    : element.closest(".playing, .felt") ? 44 : 48;
  return all("#app :is(a, button, input, select)").filter((element) => {
    const target = element.closest("label") ?? element;
    return Math.min(target.offsetWidth, target.offsetHeight) < least(element);
  }).map(told("too small"));
}"""
)


def table(game, moves, *, players=None, real_dice=False, **options):
    """After about so many moves: at a decision or, with real dice, between turns."""
    count = players or game_class(game).seats[-1]
    match, chance = Match(game, NAMES[:count], **options), Random(3)

    if match.rules.only_keeps_score:
        while not match.winners and len(match.steps) < moves:
            match.play(random_move(match, chance))
        match.notes.real_dice = True
        return match

    def ready():
        return match.rules.between_turns(match.state) if real_dice else not match.to_roll

    while not match.winners and (len(match.steps) < moves or not ready()):
        count = match.to_roll
        match.play(throw(chance, count) if count else computer_move(match, "ordinary", chance))
        match.notes.note_dice(len(match.steps) - 1, real=real_dice)
    match.notes.real_dice = real_dice
    return match


def faults_at(page, sizes, *checks):
    found = []
    for size in sizes:
        page.set_viewport_size(size)
        seen = [fault for check in checks for fault in page.evaluate(check)[:2]]
        found += [
            f"{page.url.partition('#')[2]} {size['width']}×{size['height']} {s}" for s in seen
        ]
    return found
