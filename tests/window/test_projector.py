"""A lesson on one screen, from the full-screen projector."""

import json
import time
from pathlib import Path

from desktop import wait_until
from sensor_node import Node

LONGER_THAN_A_BOUNCE_S = 0.4
# For this long after a finish, the clicker's forward button is taken to be one press too many.
AFTER_A_FINISH_S = 1.6


class Projector:
    """Reads what the projector tells a screen reader."""

    def __init__(self, app, scene):
        self.app = app
        app.key("F5")
        app.dialog("Projector")
        self.canvas = app.find(scene, "image")

    def text(self):
        return f"{self.canvas.get_name()}\n{self.canvas.get_description()}"

    def wait_for(self, *words):
        wait_until(lambda: all(word in self.text() for word in words), lambda: f"{words} in {self.text()!r}")

    def press(self, key, *words):
        time.sleep(LONGER_THAN_A_BOUNCE_S)
        self.app.key(key)
        self.wait_for(*words)


def make_class(cli, tmp_path, teams, *options):
    rows = "".join(f"Team {team},Pupil {team}{seat}\n" for team in range(1, teams + 1) for seat in "abc")
    (tmp_path / "class.csv").write_text(f"Team,Pupil\n{rows}")
    cli("new", "w.towerkit", "--title", "9B", "--laps", 1, "--min-lap", 0.2, *options)
    cli("import", "w.towerkit", "class.csv")
    return tmp_path / "w.towerkit"


def standings(cli):
    return json.loads(cli("standings", "w.towerkit", "--json").stdout)["standings"]


def test_eight_teams_two_rounds_and_a_final(launch, connect_node, cli, environment, tmp_path):
    """Every car takes the same time, so the heights decide. A run takes its height and Enter."""
    app = launch(make_class(cli, tmp_path, 8, "--attempts", 2, "--finalists", 3))
    with Node(tmp_path / "port") as node:
        connect_node(app, node.path)
        app.click("Race")
        app.find("Sensor ready.")
        projector = Projector(app, "The rules")

        def run(height):
            app.type(f"{height}\n")
            projector.wait_for("The clock starts at the line")
            start = time.monotonic() + 0.05
            node.cross(start)
            node.cross(start + 0.8)

        app.type("0\n")
        projector.wait_for("“0” is under 1 cm")
        app.key("BackSpace")
        for team in range(1, 9):
            projector.wait_for(f"Up next: Team {team}" if team > 1 else "Type the height")
            run(30 + team)

        projector.wait_for("Up next: Team 1")
        run(410)
        app.find("Was the ball really 410.0 cm high?")
        projector.press("f", "Corrected the run by Team 1")
        projector.press("ctrl+z", "Undone: Correct a run")
        projector.press("f", "Corrected the run by Team 1")
        for team in range(2, 9):
            projector.wait_for(f"Up next: Team {team}")
            run(40 + team)

        for team, height in ((6, 36), (7, 39), (8, 33)):
            projector.wait_for(f"Next in the final: Team {team}")
            run(height)
        projector.wait_for("That was the last run!")

    time.sleep(AFTER_A_FINISH_S)
    projector.press("Return", "The podium")
    assert [row["team"][-1] for row in standings(cli)] == list("76854321")
    for words in (
        "Each point is a run",
        "the gradient is the score",
        "Team 7 won",
        "ringed",
        "went from",
        "What if?",
    ):
        projector.press("Return", "The debrief", words)
    projector.press("e", "Saved everything in")
    (folder,) = (path for path in Path(environment["HOME"], "Towerkit").iterdir() if path.is_dir())
    assert len(list(folder.iterdir())) == 6
    assert app.windows("Projector")


def test_a_round_with_only_a_clicker(launch, cli, tmp_path):
    app = launch(make_class(cli, tmp_path, 3))
    app.click("Measure Every Team First…")
    app.dialog("Measure Every Team")
    app.type("30\n90\n60")
    app.key("Escape")
    app.focus()
    app.find("3.  Team 3, 60.0 cm")
    projector = Projector(app, "The rules")
    app.key("r")

    for team in (1, 2, 3):
        projector.press("Page_Down", f"Team {team}", "The clock starts at the line")
        projector.press("Page_Down", "Lap 1 of 1")
        if team == 1:
            projector.press("Page_Up", "The clock starts at the line")
            projector.press("Page_Down", "Lap 1 of 1")
        time.sleep(1)
        projector.press("Page_Down", "The score is hidden")
        time.sleep(AFTER_A_FINISH_S - LONGER_THAN_A_BOUNCE_S)
        while json.loads(cli("standings", "w.towerkit", "--json").stdout)["held"]:
            # A busy computer can make one run look too quick.
            projector.press("Page_Down")

    for _ in range(4):
        projector.press("Page_Down", "From last to first")
    projector.press("Page_Down", "The podium")
    assert {row["team"]: row["height_mm"] for row in standings(cli)} == {
        "Team 1": 300,
        "Team 2": 900,
        "Team 3": 600,
    }


def test_measuring_dividing_and_messages_that_name_no_pupil(launch, cli, tmp_path):
    app = launch(make_class(cli, tmp_path, 2))
    app.key("ctrl+comma")
    app.click("Pupils work out the scores", "label", app.dialog("Workshop Settings"))
    wait_until(lambda: "work out the scores: on" in cli("log", "w.towerkit").stdout, "the setting")
    app.key("Escape")
    app.focus()
    app.key("alt+2")
    app.click("Add a pupil to Team 1")
    app.type("Pupil Late\n")
    app.find("Options for Pupil Late")
    app.key("alt+1")
    projector = Projector(app, "The rules")
    projector.press("ctrl+z", "Undone: Add … to Team 1")
    projector.press("t", "Find your team")

    app.type("40")
    projector.press("Down", "Up next: Team 2")
    app.type("50")
    projector.press("Down")
    projector.press("t", "The rules")
    projector.press("Return", "Team 1", "The clock starts at the line")
    projector.press("space", "Lap 1 of 1")
    projector.press("space", "÷ 40.0 cm = ?", "Work it out!")
    time.sleep(AFTER_A_FINISH_S)
    projector.press("Return", "Rank 1: in the lead!", "Up next: Team 2", "50.0 cm")
