"""Ways to tell whether a screen fits, and full tables to try them on."""

from random import Random

from terning import Match
from terning.analysis.opponents import computer_move
from terning.games.registry import game_class
from terning.session.session import throw
from tests.playing import random_move

NAMES = [f"{first}ilhelmine-Margrethe Wåse"[:24] for first in "WMGÆØÅHKRS"]
# The room that browsers really leave: tablets, phones with their bars showing, and a television.
SIZES = [
    {"width": width, "height": height}
    for width, height in [
        *((1180, 820), (820, 1180), (1024, 690), (1024, 768), (390, 664), (375, 553)),
        *((844, 390), (667, 331), (1920, 1080), (768, 1024)),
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
    + ":is(.keys:not(.counts), .faces, #controls, #result) button, .counts > :nth-child(-n+5)";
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
# Text that is there and still cannot be read: too small, broken in mid-word, under other text or
# an icon, cut off by a box that does not scroll, or cut down to a few letters.
UNREADABLE = (
    "() => {"
    + _TOOLS
    + """
  const root = document.getElementById("dialog") ?? document.getElementById("app");
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange(), found = new Set(), inks = [];
  const above = (element) => element ? [element, ...above(element.parentElement)] : [];
  const common = (a, b) => {
    const left = Math.max(a.left, b.left), top = Math.max(a.top, b.top);
    return new DOMRect(left, top, Math.max(0, Math.min(a.right, b.right) - left),
                       Math.max(0, Math.min(a.bottom, b.bottom) - top));
  };
  // The part of a box that no frame hides, and whether a frame that cannot scroll hides any.
  const framed = (box, element) => above(element).reduce(([shown, cut], each) => {
    const style = getComputedStyle(each);
    if (style.overflowX === "visible" || each.contains(document.body)) return [shown, cut];
    const left = common(shown, each.getBoundingClientRect());
    const stuck = !/auto|scroll/.test(style.overflow) && style.textOverflow !== "ellipsis";
    const lost = shown.width - left.width > 1.5 || shown.height - left.height > 1.5;
    return [left, cut || (stuck && lost && shown.height > 0)];
  }, [box, false]);
  // What stays in place while the rest scrolls is meant to cover it.
  const layer = (element) => above(element).find(
    (each) => /sticky|fixed/.test(getComputedStyle(each).position));
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement, style = getComputedStyle(parent);
    const unseen = above(parent).some((each) => getComputedStyle(each).clipPath !== "none");
    const shown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    const size = parseFloat(style.fontSize);
    if (!text.data.trim() || !shown || unseen || !size || parent.closest("option, svg")) continue;
    const fault = (what) => found.add(`${told(what)(parent)} “${text.data.slice(0, 30)}”`);
    // A sheet for the printer is shown small, and a badge is a picture.
    const entry = parent.closest(".pad td") && !parent.closest("small, .tag, ins");
    const least = parent.closest(".paper") ? 10 : entry ? 16 : 14;
    if (size < least && !parent.closest(".badge")) fault(`${size} px`);
    // A number's thousands are set off by a space, and names and addresses may break.
    for (const word of parent.closest("bdi, .name, .address, #link") ? [] : text.data.matchAll(
        /\\d{1,3}(\\s\\d{3})+|[\\p{L}\\d]{2,}/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map((line) => Math.round(line.y)));
      if (lines.size > 1 && style.writingMode === "horizontal-tb") {
        fault(`“${word[0]}” is broken`);
      }
    }
    range.selectNodeContents(text);
    for (const line of range.getClientRects()) {
      const slack = Math.min(line.height, size * 1.4) * 0.25;
      const [ink, cut] = framed(
        new DOMRect(line.x, line.y + slack, line.width, line.height - 2 * slack), parent);
      if (cut) fault("cut off");
      // An ellipsis may shorten a long name, but not one of the length that the app gives.
      const shortened = ink.height > 0 && line.width - ink.width > 1;
      if (shortened && !cut && text.length <= 9 && parent.closest(".name")) fault("shortened");
      inks.push([ink, parent]);
    }
  }
  for (const icon of all("#totals .score .icon, .life-board .heart")) {
    if (root.contains(icon)) inks.push([framed(icon.getBoundingClientRect(), icon)[0], icon]);
  }
  inks.forEach(([box, element], place) => inks.slice(0, place).forEach(([other, under]) => {
    const both = common(box, other);
    if (both.width > 2 && both.height > 2 && element !== under && layer(element) === layer(under)) {
      found.add(`${told("overlap")(element)} ${told("and")(under)}`);
    }
  }));
  const overfull = all("#app :is(button, .life-board li)").filter(
    (holder) => !holder.closest("#dice") && holder.scrollHeight > holder.clientHeight + 1);
  if (root.scrollWidth > root.clientWidth + 1) found.add(told("scrolls sideways")(root));
  const narrow = all(".seats input[type=text]").filter((field) => field.offsetWidth < 140);
  return [...found, ...overfull.map(told("overfull")), ...narrow.map(told("narrow"))];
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
        seen = [fault for check in checks for fault in page.evaluate(check)[:5]]
        found += [
            f"{page.url.partition('#')[2]} {size['width']}×{size['height']} {s}" for s in seen
        ]
    return found
