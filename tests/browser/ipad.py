"""What an app on an iPad's Home Screen finds in `navigator`, with a share sheet that records."""

import json
import re

INSTALLED = """
  window.ipad = { shared: [], refusal: "" };
  const share = async (data) => {
    const inTap = window.event?.type === "click" && window.event.isTrusted;
    const [file] = data.files, fields = Object.keys(data), { refusal } = ipad;
    ipad.shared.push({ inTap, fields, name: file.name, type: file.type, text: await file.text() });
    if (refusal) throw new DOMException("Not shared", refusal);
  };
  Object.defineProperties(navigator, {
    standalone: { value: true }, maxTouchPoints: { value: 5 }, share: { value: share },
    canShare: { value: () => true },
  });
"""


def check_backup(shared, *game_ids):
    assert (shared["inTap"], shared["fields"]) == (True, ["files"])
    assert re.fullmatch(r"terning-backup-\d{4}-\d\d-\d\d-[0-9a-f]{8}\.json", shared["name"])
    assert shared["type"] == "application/json"
    assert tuple(game["id"] for game in json.loads(shared["text"])["games"]) == game_ids
