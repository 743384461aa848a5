"""Nothing that a leader types is lost, and the teams, the files and the help are where they look for them."""

import json
import os
import signal
import time
from pathlib import Path

import pytest
from desktop import wait_until


@pytest.fixture
def workshop(cli, tmp_path):
    (tmp_path / "class.csv").write_text(
        "Team,Pupil\nOwls,Pupil A\nOwls,Pupil B\nBats,Pupil C\nCats,Pupil D\n"
    )
    cli("new", "w.towerkit", "--laps", 1, "--min-lap", 0.2)
    cli("import", "w.towerkit", "class.csv")
    return tmp_path / "w.towerkit"


def teams(cli):
    return {
        row["team"]: row for row in json.loads(cli("standings", "w.towerkit", "--json").stdout)["standings"]
    }


def test_an_edit_outlasts_its_dialog_and_a_digit_finds_the_height(launch, cli, workshop):
    app = launch(workshop)
    app.find("Ready to Race")
    app.type("30\n")
    app.find("Cancel Run")
    app.key("--delay", 700, "space", "space")
    app.click("Correct…")
    dialog = app.dialog("Correct a Run")
    x, y, width, height = app.box(app.find("Drops"))
    app.click_at(x + width // 2, y + height // 2, dialog)
    app.key("ctrl+a")
    app.type("two")
    app.key("Escape")
    app.find("“two” is not a whole number*")
    app.key("ctrl+a")
    app.type("2")
    app.key("Escape")
    wait_until(lambda: teams(cli)["Owls"]["drops"] == 2, "the edit to be saved")

    app.focus()
    app.type("45\n")
    app.find("Ball at 45.0 cm")


def test_pupils_are_moved_by_hand_and_by_keyboard(launch, cli, workshop, tmp_path):
    app = launch(workshop)
    app.key("alt+2")
    app.click("Pupil’s name", "text")
    app.key("Tab", "Return")
    app.find("Mark as Absent")
    app.key("Down", "Down", "Return")
    app.find("absent", "label")
    app.key("Return")
    app.find("Mark as Here")
    app.key("--delay", 500, "Return", "Down", "Return")
    wait_until(lambda: "Pupil A" not in teams(cli)["Owls"]["members"], "the move")
    cli("export", workshop, "marks.csv", "--document", "mark-book")
    (row,) = (line for line in (tmp_path / "marks.csv").read_text().splitlines() if "Pupil A" in line)
    assert row.endswith(",absent") and "Owls" not in row

    x, y, _, height = app.box(app.find("Pupil’s name", "text"))
    to_x, to_y, _, _ = app.box(app.find("Remove Cats"))
    app.xdotool("mousemove", x - 12, y + height // 2, "mousedown", 1)
    for step in range(1, 6):
        app.xdotool("mousemove", x + (to_x - x) * step // 5, y + (to_y + 10 - y) * step // 5, "sleep", 0.2)
    app.xdotool("sleep", 0.5, "mouseup", 1)
    wait_until(lambda: "Pupil B" in teams(cli)["Cats"]["members"], "the drop")


def test_the_days_table_combines_the_classes(launch, cli, tmp_path):
    for name, row in (("9A", "Owls,40,20"), ("9B", "Bats,30,20")):
        (tmp_path / "runs.csv").write_text(f"Team,Time,Height\n{row}\n")
        cli("new", f"{name}.towerkit", "--title", name)
        cli("import", f"{name}.towerkit", "runs.csv")
    app = launch(tmp_path / "9A.towerkit")
    app.key("F10")
    app.find("The Day’s Table…")
    app.key("d")
    app.dialog("Table$")
    app.find("Bats*")


def test_a_class_names_its_file_and_passes_its_rules_on(launch, cli, environment):
    folder = Path(environment["HOME"], "Towerkit")
    app = launch()
    app.click("The class’s name, such as 9B", "text")
    app.type("9B/2\n")
    name = f"9B-2 {time.strftime('%Y-%m-%d')}"
    wait_until(lambda: [path.stem for path in folder.glob("*.towerkit")] == [name], "the file's new name")

    app.key("ctrl+comma")
    dialog = app.dialog("Workshop Settings")
    x, y, _, height = app.box(app.find("Teams in the final", "spin button"))
    app.click_at(x + 15, y + height // 2, dialog)
    app.key("ctrl+a")
    app.type("4")
    app.key("Escape")
    wait_until(
        lambda: "Teams in the final: 4" in cli("log", folder / f"{name}.towerkit").stdout, "the setting"
    )
    app.focus()

    app.key("ctrl+n")
    app.find("My classes")
    app.find(name)
    app.key("ctrl+comma")
    dialog = app.dialog("Workshop Settings")
    app.click("Presets", "label", dialog)
    app.click("Preset’s name", "text", dialog)
    app.type("Club [A]\n")
    app.find("Use Club [A]")
    cli("new", "club.towerkit", "--preset", "club [a]")
    assert "Teams in the final: 4" in cli("log", "club.towerkit").stdout


def test_help_opens_at_the_page_that_fits(launch):
    app = launch()
    app.click("Sensors")
    app.key("F1")
    app.dialog("Towerkit Manual")
    app.find("Troubleshooting")


def test_changing_the_language_restarts_with_the_same_workshop(launch, workshop):
    app = launch(workshop)
    app.find("Ready to Race")
    app.key("F10")
    app.find("Language")
    app.key("l")
    app.find("Cymraeg")
    time.sleep(1)  # The submenu takes no keys while it slides in.
    app.key("c")
    app.find("Restart · Ailgychwyn")
    app.dialog("Language")
    app.key("Return")
    assert app.process.wait(20) == 0

    window = wait_until(
        lambda: app.xdotool("search", "--onlyvisible", "--name", "^Towerkit$"), "a new window"
    )
    pid = int(app.xdotool("getwindowpid", window.split()[0]))
    try:
        top = app.atspi.get_desktop(0)
        wait_until(
            lambda: top.clear_cache() or "1.  Owls" in map(app.name_of, app.nodes(top)), "the workshop"
        )
        assert "Paratoi" in map(app.name_of, app.nodes(top))
    finally:
        os.kill(pid, signal.SIGKILL)
