"""The leader's window, worked with real clicks and keys."""

import json
import subprocess
import time
from pathlib import Path

import openpyxl
import pytest
from desktop import wait_until
from sensor_node import Node

# The window ignores a race key that is pressed again within 0.35 s, as a bounce of the finger.
LONGER_THAN_A_BOUNCE_S = 0.4


def workshop_file(environment):
    return max(
        Path(environment["HOME"], "Towerkit").glob("*.towerkit"), key=lambda path: path.stat().st_mtime
    )


def rows(cli, path):
    return {row["team"]: row for row in json.loads(cli("standings", path, "--json").stdout)["standings"]}


def press(app, key):
    app.key(key)
    time.sleep(LONGER_THAN_A_BOUNCE_S)


def test_from_an_empty_start_to_an_exported_practice_race(launch, tmp_path):
    app = launch()
    app.click("Try a practice race")
    app.find("Rank 1: in the lead!", timeout_s=180)
    (shown,) = {name for name in app.names() if "s ÷ 38.5 cm" in name}
    app.key("ctrl+e")
    app.dialog("Export or Print")
    app.key("Return")
    app.dialog("^Export$")
    app.key("ctrl+a")
    app.type(f"{tmp_path}/scores\n")
    wait_until((tmp_path / "scores.xlsx").exists, "the workbook")
    row = [
        cell.value
        for cell in openpyxl.load_workbook(tmp_path / "scores.xlsx", data_only=True).worksheets[0][2]
    ]
    assert row[:4] == [1, "Team 1", float(shown.split()[0]), 38.5]
    assert row[-1] == "practice"


def test_eight_teams_two_rounds_a_false_crossing_an_undo_and_a_restart(launch, cli, tmp_path):
    """Only the last two runs are timed, by two teams. That is too few for a usual lap, so neither can be held
    for its pace, whatever the speed of the computer. test_projector.py times a whole class."""
    path = tmp_path / "class.towerkit"
    slow_runs = [f"Team {team},{300 + team},30\n" for team in range(1, 9)]
    second_runs = [f"Team {team},{200 + team},30\n" for team in range(3, 9)]
    (tmp_path / "runs.csv").write_text("".join(["Team,Time,Height\n", *slow_runs, *second_runs]))
    cli("new", path, "--laps", 1, "--min-lap", 0.2, "--attempts", 2)
    cli("import", path, "runs.csv")
    app = launch(path)

    def arm(team, height):
        app.find("Next in round 2")
        app.type(f"{height},5\n")
        app.find("The clock starts at the line")
        app.find(f"Team {team}", "label")
        press(app, "Page_Down")
        app.find("Lap 1 of 1")

    def finish():
        press(app, "space")
        app.find("Correct…")

    arm(1, 101)
    finish()  # A foot in the beam.
    press(app, "BackSpace")
    app.find("Lap 1 of 1")
    app.kill()
    app = launch()
    app.find("Lap 1 of 1")
    press(app, "d")
    finish()

    arm(2, 102)
    app.click("Did Not Finish")
    app.find("Correct…")
    app.key("ctrl+z")
    app.find("Lap 1 of 1")
    finish()
    app.find("That was the last run")

    table = rows(cli, path)
    timed = sorted(("Team 1", "Team 2"), key=lambda team: table[team]["time_ms"] / table[team]["height_mm"])
    assert list(table) == [*timed, *(f"Team {team}" for team in range(3, 9))]
    assert [table[f"Team {team}"]["rank"] for team in range(3, 9)] == [3, 4, 5, 6, 7, 8]
    assert [table[f"Team {team}"]["height_mm"] for team in range(1, 9)] == [1015, 1025] + [300] * 6
    assert [table[f"Team {team}"]["drops"] for team in range(1, 9)] == [1] + [0] * 7
    cli("export", path, "out.xlsx")
    runs = list(openpyxl.load_workbook(tmp_path / "out.xlsx")["All runs"].values)[1:]
    assert [run[0] for run in runs] == [1] * 8 + [2] * 8
    assert [(run[1], run[-1]) for run in runs[-2:]] == [
        ("Team 1", "hand-timed, corrected"),
        ("Team 2", "hand-timed"),
    ]


def test_a_held_space_counts_once_and_presses_no_button(launch, cli, tmp_path):
    cli("new", "w.towerkit", "--min-lap", 0.1)
    cli("add-run", "w.towerkit", "--team", "<b>R&D</b>", "--time", 30, "--height", 30)
    app = launch(tmp_path / "w.towerkit")
    app.find("Every Team Has Raced")
    app.type("0\n")
    app.find("“0” is under 1 cm*")
    app.key("BackSpace")
    app.type("38.5 cm\n")
    app.find("<b>R&D</b>", "label")
    app.find("Cancel Run")
    app.key(*["Tab"] * 5)
    app.xdotool("keydown", "space", "sleep", 1.5, "keyup", "space")
    app.find("Lap 1 of 3")
    app.key("space", "space")
    app.find("Lap 2 of 3")
    assert cli("log", "w.towerkit").stdout.count("Crossing, by hand") == 2


def test_a_sensor_a_correction_and_the_next_class(launch, connect_node, cli, environment, tmp_path):
    cli("new", "w.towerkit", "--laps", 1, "--min-lap", 1)
    cli("add-run", "w.towerkit", "--team", "A", "--time", "dnf", "--height", 30)
    app = launch(tmp_path / "w.towerkit")
    with Node(tmp_path / "port") as node:
        connect_node(app, node.path)
        app.click("Race")
        app.find("Sensor ready.")
        app.type("50\n")
        app.find("The clock starts at the line")
        start = time.monotonic() + 0.2
        for after_s in (0, 1.5, 2.25):
            node.cross(start + after_s)
        app.click("Correct…")
        dialog = app.dialog("Correct a Run")
        app.click("Remove the crossing at 1.*", window=dialog)
        app.find("Restore the crossing at 1.*")
        assert rows(cli, tmp_path / "w.towerkit")["A"]["time_ms"] == pytest.approx(2250, abs=5)
        app.key("Escape")
        app.focus()

        app.key("ctrl+n")
        app.find("Continue the last workshop")
        app.key("alt+2")
        app.type("Next\n")
        app.key("alt+1")
        app.find("Sensor ready.")
    assert "Laps: 1" in cli("log", workshop_file(environment)).stdout


def test_import_shows_a_preview_and_can_be_undone(launch, cli, environment, tmp_path):
    (tmp_path / "class.csv").write_text("Pupil;Needs\n" + "".join(f"Pupil {n};private\n" for n in range(10)))
    app = launch()
    app.click("Import a class list")
    app.dialog("Import a Sheet")
    app.type(f"{tmp_path}/class.csv\n")
    app.find("This will add 3 teams, 10 pupils, 0 runs.")
    path = workshop_file(environment)
    assert rows(cli, path) == {}
    app.click("Import", window=app.dialog("Import a Sheet"))
    app.focus()
    app.find("Make Numbered Teams")
    wait_until(lambda: len(rows(cli, path)) == 3, "the teams")
    assert b"private" not in path.read_bytes()
    app.click("Undo", "push button")
    wait_until(lambda: rows(cli, path) == {}, "the import to be undone")
    app.click("Make Numbered Teams")
    app.find("Remove Team 8")


def test_the_lists_of_teams_follow_the_workshop_and_change_nothing_by_themselves(launch, cli, tmp_path):
    cli("new", "w.towerkit", "--laps", 1, "--min-lap", 0.1)
    for team in ("Owls", "Bats", "Cats"):
        cli("add-run", "w.towerkit", "--team", team, "--time", "dnf", "--height", 30)
    app = launch(tmp_path / "w.towerkit")

    def kinds_of_entry():
        return [line.split()[3] for line in cli("log", "w.towerkit").stdout.splitlines()]

    def wait_for_choice(team):
        def is_shown():
            lists = [node for node in app.nodes() if node.get_role_name() == "combo box"]
            return team in map(app.name_of, app.nodes(lists[-1]))

        wait_until(is_shown, f"{team} to be shown as chosen")

    entries_before = len(kinds_of_entry())
    app.click("Another Round")
    wait_for_choice("Owls")
    app.key("alt+2")
    app.click("Remove Owls")
    wait_until(lambda: "Remove Owls" not in app.names(), "the team to go")
    app.click("Team’s name")
    app.key("ctrl+a")
    app.type("Newts\n")
    app.find("Remove Newts")
    app.key("alt+1")
    wait_for_choice("Newts")

    app.click("*", "combo box")  # Newer GTK names a list after its chosen item.
    app.key("Down", "Return")
    wait_for_choice("Cats")
    app.click("Ball height (cm)", "text")
    app.type("50\n")
    app.click("Did Not Finish")
    app.click("Correct…")
    dialog = app.dialog("Correct a Run")
    wait_for_choice("Cats")
    x, y, width, height = app.box([node for node in app.nodes() if node.get_role_name() == "combo box"][-1])
    app.click_at(x + width // 2, y + height // 2, dialog)
    app.key("Up", "Return")
    wait_until(lambda: kinds_of_entry()[-1] == "amend", "the correction")
    app.key("ctrl+z")
    wait_for_choice("Cats")
    assert kinds_of_entry()[entries_before:] == ["strike", "rename", "arm", "dnf", "amend", "undo"]


def still_picture(window, other_than):
    """Waits until WINDOW has stopped changing and differs from OTHER_THAN, and returns its pixels."""
    pictures = [None]

    def look():
        pictures.append(subprocess.check_output(["import", "-window", window, "-depth", "8", "gray:-"]))
        is_blank = len(set(pictures[-1])) == 1
        return not is_blank and pictures[-1] == pictures[-2] != other_than

    wait_until(look, "a new, still picture")
    return pictures[-1]


def test_the_projector_does_not_name_pupils_who_race_alone(launch, cli, set_gtk, tmp_path):
    """Two classes differ only in their names. If those are pupils' names, their projectors look the same."""
    set_gtk("gtk-enable-animations=0")

    def project(heading, first, second):
        name = f"{heading} {first}.towerkit"
        (tmp_path / "in.csv").write_text(f"{heading},Time,Height\n{first},41,38\n{second},52,40\n")
        cli("new", name)
        cli("import", name, "in.csv")
        app = launch(tmp_path / name)
        app.click("Results")
        app.find(first)
        app.key("F5")
        projector = app.dialog("Projector")
        board = still_picture(projector, other_than=None)
        app.key("Left")
        app.find("The podium")
        podium = still_picture(projector, other_than=board)
        app.kill()
        return hash(board), hash(podium)

    pupils = project("Pupil", "Alys Morgan", "Ben Okafor")
    assert pupils == project("Pupil", "Cai Rees", "Dai Jones")
    assert pupils[0] != project("Team", "Alys Morgan", "Ben Okafor")[0]


def test_hidden_scores_are_hidden_everywhere(launch, cli, set_gtk, tmp_path):
    """Two classes differ only in their results. With those hidden, their projectors look the same."""
    set_gtk("gtk-enable-animations=0")

    def project(name, time_a, time_b):
        cli("new", name)
        cli("add-run", name, "--team", "A", "--time", time_a, "--height", 40)
        cli("add-run", name, "--team", "B", "--time", time_b, "--height", 40)
        score = f"{time_a / 40:.4f}"
        app = launch(tmp_path / name)
        app.click("Results")
        app.find(score)
        app.key("F5")
        projector = app.dialog("Projector")
        board = still_picture(projector, other_than=None)
        app.key("Left")
        app.find("The podium")
        podium = still_picture(projector, other_than=board)
        app.key("r")
        app.find("The Scores Are Hidden")
        app.find("The leaderboard")
        assert score not in app.names()
        hidden = still_picture(projector, other_than=podium)
        app.kill()
        return {"board": hash(board), "podium": hash(podium), "hidden": hash(hidden)}

    a_wins = project("first.towerkit", 41, 52)
    b_wins = project("second.towerkit", 63, 34)
    assert a_wins["board"] != b_wins["board"]
    assert a_wins["podium"] != b_wins["podium"]
    assert a_wins["hidden"] == b_wins["hidden"]


def test_a_pupil_cannot_touch_a_workshop(launch, cli, environment, tmp_path):
    cli("new", "w.towerkit")
    app = launch("--pupil", tmp_path / "w.towerkit")
    app.find("Streaks")
    assert not {"Race", "Teams", "Results", "Sensors"} & set(app.names())
    assert not Path(environment["HOME"], "Towerkit").exists()
    assert not list(tmp_path.glob(".*.lock"))
