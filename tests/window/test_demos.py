"""The demo frame, played in the real window."""

import json
import math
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
    """The second is the span over which wakings are counted, since idleness is the lack of any event."""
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
    for won in range(1, 4):
        app.find(f"{won} of 4 in a row")
        app.key("Return")
        tosses = int(app.name_of(app.find("In 100 tosses it was about 6*")).split()[-2])
        app.key(*["Right"] * (round(math.log2(tosses)) - 3), "Return")
    app.find("Well done!")
    wait_until(lambda: is_idle(app), "the window to stop drawing")

    app.click("Restart")
    app.find("Your guess is 2*")
    app.click("Undo")
    app.find("Well done!")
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


def test_doubled_text_reaches_the_canvas_and_the_frame_still_fits(open_by_keyboard, set_gtk):
    def status_width(app):
        """The width of “Coloured: 0 of 7.”, which is all that is drawn at the bottom middle of the canvas."""
        canvas = app.find("A graph.*")
        wait_until(lambda: is_idle(app), "the window to stop drawing")
        rows = app.grey_rows(*app.box(canvas))[-40:]
        inked = [x for row in rows for x, grey in enumerate(row[200:-200]) if grey < 100]
        return max(inked) - min(inked)

    widths = []
    for points in (11, 22):
        set_gtk(f"gtk-font-name=Cantarell {points}")
        app = open_by_keyboard("Colouring")
        widths.append(status_width(app))
        if points == 11:
            app.kill()
    assert widths[1] > 1.3 * widths[0]

    app.click("Tower Lab", "list item")
    app.key("Next", "Next")
    app.find("Predict first*")
    app.key("Return")
    app.find("Now you have four sliders*")
    for name in ("Hint", "Show Me", "The Maths", "Test It"):
        x, y, width, height = app.box(app.find(name))
        assert 0 < x + width <= app.desktop.size[0], name
        assert y + height <= app.desktop.size[1], name
    assert app.box(app.find("A tower*"))[3] > 500


def test_without_animations_a_reveal_is_one_still_picture(launch, set_gtk):
    set_gtk("gtk-enable-animations=false")
    app = launch("--pupil")
    app.click("Play Streaks")
    app.find("A coin, waiting*")
    app.key("Next", "Next", "Next")
    app.find("Your guess is 2*")
    app.key("Right", "Right", "Right", "Right", "Return")
    canvas = app.find("A streak of 6 or more came to*")
    # With animations, the players would be piling up for seven seconds from here.
    assert "Yes!" in app.names()
    first = app.grey_rows(*app.box(canvas))
    wait_until(lambda: is_idle(app), "the window to stop drawing")
    assert app.grey_rows(*app.box(canvas)) == first
