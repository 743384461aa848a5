"""The demo frame, played in the real window."""

import json
import time
from pathlib import Path

from desktop import wait_until

# Spot the Fake with seed 2026.
CHALLENGE = "B0R1-ZA6Q"


def wakings(app):
    """How often the program's main thread has gone to sleep, which it does after every frame."""
    status = Path(f"/proc/{app.process.pid}/status").read_text()
    return int(status.split("\nvoluntary_ctxt_switches:")[1].split()[0])


def is_idle(app):
    before = wakings(app)
    time.sleep(1)
    return wakings(app) - before < 3


def test_a_level_is_played_logged_and_remembered(launch, cli, environment):
    app = launch("--pupil")
    app.click("Play Streaks")
    app.find("A coin, waiting*")
    app.key("Next", "Next", "Next")
    app.find("Your guess is 2*")
    app.key("Right", "Right", "Right", "Right", "Right", "ctrl+z")
    app.find("Your guess is 6*")
    app.key("Return")
    app.find("Well done!")
    wait_until(lambda: is_idle(app), "the window to stop drawing")

    app.click("Restart")
    app.find("Your guess is 2*")
    app.click("Undo")
    app.find("A streak of 6 or more*")
    app.kill()
    log = Path(environment["HOME"], ".local/share/towerkit/streaks.moves")
    assert json.loads(cli("replay", log, "--json").stdout)["outcome"] == "won"

    app = launch("--pupil")
    app.find("1 of 11 won")
    app.click("Play Streaks")
    app.click("Show Me")
    app.find("Toss *")
    app.key("Escape")
    app.click("A coin, waiting*")
    app.key("Up", "space")
    app.find("Toss the coin. Toss *")


def test_a_challenge_comes_back_as_a_class_table(launch):
    app = launch()
    app.click("Demos", "list item")
    app.click("Challenge code")
    app.type(CHALLENGE.lower())
    app.key("Return")
    app.find("Pair 1 of 5*")
    assert "Show Me" not in app.names()
    app.key(*["space"] * 9)
    app.find("Your result code")
    names = app.names()
    result = names[names.index("Your result code") + 1]

    app.key("ctrl+k")
    app.dialog("Class Challenge")
    app.type(f"Pupil A {result}")
    app.find("Line 1 has no result code for this challenge.")
    app.key("shift+Tab", "ctrl+a")
    app.type(CHALLENGE)
    app.find("Pupil A")
