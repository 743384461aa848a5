"""Held runs and laps that nobody armed for, in the real window."""

import json
import time

import pytest
from desktop import wait_until
from sensor_node import Node

# A clicker's press is ignored for 1.5 s after a finish, and a second press of one key for 0.35 s.
AFTER_THE_FINISH_S = 1.8
BETWEEN_PRESSES_S = 0.5


@pytest.fixture
def race(launch, cli, connect_node, tmp_path):
    """The Race page of a workshop with a sensor, where Owls are next and then Bats."""
    cli("new", "w.towerkit", "--min-lap", 1)
    (tmp_path / "class.csv").write_text("Team,Pupil\nOwls,Pupil A\nBats,Pupil B\n")
    cli("import", "w.towerkit", "class.csv")
    app = launch(tmp_path / "w.towerkit")
    with Node(tmp_path / "port") as node:
        connect_node(app, node.path)
        app.key("alt+1")
        app.find("Sensor ready.")
        app.click("Ball height (cm)", "text")
        yield app, node


def table(cli):
    return json.loads(cli("standings", "w.towerkit", "--json").stdout)


def owls(cli):
    return next(row for row in table(cli)["standings"] if row["team"] == "Owls")


def arm(app, height="40"):
    app.type(f"{height}\n")
    app.find("Start (Space)")


def drive(node, *offsets_s):
    start = time.monotonic() + 0.3
    for offset_s in offsets_s:
        node.cross(start + offset_s)


def test_one_key_removes_a_foot_from_the_beam_and_undo_brings_the_question_back(race, cli):
    app, node = race
    arm(app)
    drive(node, 0, 1.5, 3, 6, 9)
    app.find("Lap 1 took 1.5 s, and a usual lap takes about 3.0 s. Was that a foot in the beam?")
    assert owls(cli)["rank"] is None

    app.key("f")
    wait_until(lambda: owls(cli)["rank"] == 1, "the run to be ranked")
    assert owls(cli)["laps_ms"] == pytest.approx([3000] * 3, abs=5)
    app.key("ctrl+z")
    app.find("To be checked: Owls, round 1")


def test_the_clicker_answers_on_the_projector_and_the_podium_waits(race, cli):
    app, node = race
    arm(app, "385")
    drive(node, 0, 1.5, 3, 4.5)
    app.find("Was the ball really 385.0 cm high?")
    app.key("F5")
    app.dialog("Projector")
    app.key("Left")
    app.find("The leaderboard")
    time.sleep(AFTER_THE_FINISH_S)

    for answer in ("It Was Right", "Run Again", "Make It 38.5 cm"):
        app.key("Prior")
        app.find(f"Clicker: forward answers “{answer}”*")
        time.sleep(BETWEEN_PRESSES_S)
    app.key("Next")
    app.find("The podium")
    assert (owls(cli)["rank"], owls(cli)["height_mm"]) == (1, 385)


def test_a_run_that_nobody_armed_is_rescued(race, cli):
    app, node = race
    drive(node, 0, 2, 4, 6)
    app.find("A car did 3 laps in 6.0 s. Whose was it?*")
    app.hold_toasts()
    app.type("40f")
    app.find("Gave the run to Owls")
    assert owls(cli)["time_ms"] == pytest.approx(6000, abs=10)
    assert (owls(cli)["rank"], owls(cli)["height_mm"]) == (1, 400)
    assert not any(name.startswith("A car did") for name in app.names())


def test_a_leader_who_arms_during_the_first_lap_is_offered_the_true_start(race, cli):
    app, node = race
    start = time.monotonic() + 0.3
    node.cross(start)
    time.sleep(0.5)
    app.type("40\n")
    for lap in (1, 2, 3):
        node.cross(start + 4 * lap)
    app.click("Start From There (F)")
    wait_until(lambda: owls(cli)["rank"] == 1, "the run to finish")
    assert owls(cli)["time_ms"] == pytest.approx(12000, abs=15)
    assert not owls(cli)["hand_timed"]


@pytest.mark.parametrize("step", ["certificates", "next class"])
def test_steps_that_need_the_places_ask_first(launch, cli, tmp_path, step):
    cli("new", "w.towerkit")
    cli("add-run", "w.towerkit", "--team", "Owls", "--time", 40, "--height", 385)
    app = launch(tmp_path / "w.towerkit")
    app.find("To be checked: Owls, round 1")
    if step == "certificates":
        app.key("ctrl+e")
        dialog = app.dialog("Export")
        app.click("Certificates for teams", window=dialog)
        app.click("Save…", window=dialog)
    else:
        app.key("ctrl+n")
    button = app.find("It Was Right", "push button")
    assert owls(cli)["rank"] is None
    button.do_action(0)
    wait_until(lambda: owls(cli)["rank"] == 1, "the run to be accepted")
    if step == "certificates":
        app.dialog("^Export$")
    else:
        app.find("Welcome to Towerkit")
