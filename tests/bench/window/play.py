"""Whether the real window grows as it is played. TOWERKIT_PLAY_MINUTES says for how long."""

import os
import re
import sys
import tempfile
import time
from pathlib import Path

from desktop import Desktop
from report import report

MINUTES = float(os.environ.get("TOWERKIT_PLAY_MINUTES", 10))
DEMO_KEYS = ("alt+6", "alt+7", "alt+8", "alt+9")
LEVELS = 11
LEVEL_S = 1.5


def private_memory_kb(app):
    return int(re.search(r"RssAnon:\s+(\d+)", Path(f"/proc/{app.process.pid}/status").read_text())[1])


def play_a_round(app):
    """A little of each demo's first levels, by hand and shown, and the start of a practice run."""
    for demo in DEMO_KEYS:
        app.key(demo)
        show_me = app.find("Show Me", "push button")
        for _ in range(LEVELS):
            app.key("Right", "space", "ctrl+z")
            show_me.do_action(0)
            time.sleep(LEVEL_S)
            app.key("Escape", "Page_Down")
        app.key(*["Page_Up"] * LEVELS)
    app.key("alt+1")
    app.click("Try a practice race")
    app.find("Cancel Run")
    time.sleep(8)
    app.click("Leave Practice")


with Desktop() as desktop, tempfile.TemporaryDirectory() as home:
    variables = {"PATH": os.environ["PATH"], "HOME": home, "LC_ALL": "C.UTF-8", "SDL_AUDIODRIVER": "dummy"}
    app = desktop.launch([Path(sys.argv[1]).resolve()], variables)
    try:
        end, sizes_kb = time.monotonic() + 60 * MINUTES, []
        while time.monotonic() < end or len(sizes_kb) < 4:
            play_a_round(app)
            sizes_kb.append(private_memory_kb(app))
            print(sizes_kb[-1], "kB", flush=True)
    finally:
        app.stop()
    # The allocator's own ebb and flow is a few per cent.
    half = len(sizes_kb) // 2
    what = f"The window's own memory in {MINUTES:g} minutes of play: the second half's peak"
    report(what, max(sizes_kb[half:]) / max(sizes_kb[:half]), "× the first's", 1.1)
