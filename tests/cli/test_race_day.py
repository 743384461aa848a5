"""The race-day commands, from a sensor or a sheet to the teacher's export."""

import csv
import json
import os
import signal
import subprocess
import time
import tty
import zipfile
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest
from desktop import wait_until
from sensor_node import Node

AWKWARD = ["=1+2", "<b>R&D</b>", '"Quoted", too', "'@x", "<r>run</r>", "_x0041_", "Tŵr Uchel"]
TWO_PORTS = ("--port", "gate", "--port", "car")


def standings(cli, *source):
    return json.loads(cli(*(source or ("standings", "w.towerkit")), "--json").stdout)["standings"]


def start_timing(cli, environment, folder, *options):
    command = [cli.program, "time", "w.towerkit", "--team", "A", "--height", "38,5", *options]
    timer = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True)
    assert timer.stdout.readline() == "armed\n"
    return timer


def test_from_firmware_to_workbook(cli, tmp_path):
    cli("new", "w.towerkit", "--laps", 2)
    lines = cli(
        "time", "w.towerkit", "--team", "A", "--height", "20 cm", "--port", "practice"
    ).stdout.splitlines()
    (row,) = standings(cli)
    assert [round(float(line.split()[2]) * 1000) for line in lines[1:]] == row["laps_ms"]
    assert len(row["laps_ms"]) == 2
    assert min(row["laps_ms"]) >= 3000
    assert row["flags"] == []

    cli("export", "w.towerkit", "out.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx", data_only=True).worksheets[0]
    assert [cell.value for cell in sheet[2]][:5] == pytest.approx(
        [1, "A", row["time_ms"] / 1000, 20, row["time_ms"] / 20000]
    )
    assert "practice" in sheet.title
    assert (
        "practice" in cli("add-run", "w.towerkit", "--team", "B", "--time", 9, "--height", 9, status=1).stderr
    )


def test_a_killed_run_resumes(cli, environment, tmp_path):
    cli("new", "w.towerkit", "--laps", 2, "--min-lap", 1)
    with Node(tmp_path / "port") as node:
        with start_timing(cli, environment, tmp_path, "--port", "port") as first:
            start = time.monotonic() + 1
            node.cross(start)
            node.cross(start + 1.5)
            assert first.stdout.readline().startswith("lap 1")
            assert "in use by" in cli("strike", "w.towerkit", 1, status=1).stderr
            first.kill()
        node.cross(start + 3.25)
        with start_timing(cli, environment, tmp_path, "--port", "port") as second:
            assert second.wait(30) == 0
    assert standings(cli)[0]["laps_ms"] == pytest.approx([1500, 1750], abs=5)
    assert (
        "real runs"
        in cli("time", "w.towerkit", "--team", "A", "--height", 9, "--port", "practice", status=1).stderr
    )


def test_ctrl_c_abandons_a_run_and_the_next_starts_afresh(cli, environment, tmp_path):
    cli("new", "w.towerkit", "--laps", 1, "--min-lap", 1)
    with Node(tmp_path / "port") as node:
        with start_timing(cli, environment, tmp_path, "--port", "port") as first:
            node.cross(time.monotonic() + 0.5)
            wait_until(lambda: node.acknowledged == 4, "the false start")
            first.send_signal(signal.SIGINT)
            assert first.wait(30) != 0
        with start_timing(cli, environment, tmp_path, "--port", "port") as second:
            start = time.monotonic() + 1
            node.cross(start)
            node.cross(start + 1.5)
            assert second.wait(30) == 0
    assert standings(cli)[0]["time_ms"] == pytest.approx(1500, abs=5)


def test_a_run_that_passes_the_cap_did_not_finish(cli, environment, tmp_path):
    cli("new", "w.towerkit", "--cap", 1)
    with Node(tmp_path / "port") as node, start_timing(cli, environment, tmp_path, "--port", "port") as timer:
        node.cross(time.monotonic() + 0.5)
        assert timer.wait(30) == 0
    assert "DNF" in cli("standings", "w.towerkit").stdout


def test_a_stall_at_the_start_holds_a_plain_sensors_run(cli, environment, tmp_path):
    cli("new", "w.towerkit", "--laps", 1, "--min-lap", 0.5)
    sensor, port = os.openpty()
    tty.setraw(port)
    with start_timing(cli, environment, tmp_path, "--port", os.ttyname(port), "--protocol", "plain") as timer:
        timer.send_signal(signal.SIGSTOP)
        os.waitpid(timer.pid, os.WUNTRACED)  # Until every thread has stopped, one could still read the port.
        os.write(sensor, b"LAP\n")
        time.sleep(0.6)
        timer.send_signal(signal.SIGCONT)
        time.sleep(2)
        os.write(sensor, b"LAP\n")
        assert timer.wait(30) == 0
    os.close(sensor)
    os.close(port)
    assert (standings(cli)[0]["rank"], standings(cli)[0]["flags"]) == (None, ["computer-stalled"])


@pytest.mark.parametrize("language", ["en", "cy"])
@pytest.mark.parametrize("sheet", ["out.csv", "out.xlsx"])
def test_a_held_run_has_no_rank_anywhere_until_it_is_accepted(cli, environment, sheet, language):
    cli("new", "w.towerkit")
    cli("add-run", "w.towerkit", "--team", "Owls", "--time", 40, "--height", 40)
    cli("add-run", "w.towerkit", "--team", "Bats", "--time", 2, "--height", 40)
    (held,) = json.loads(cli("standings", "w.towerkit", "--json").stdout)["held"]
    assert (held["team"], held["flags"]) == ("Bats", ["odd-time"])

    cli("export", "w.towerkit", sheet, env=environment | {"LANGUAGE": language})
    for source in ((), ("score", sheet), ("day", "w.towerkit")):
        assert [row["rank"] for row in standings(cli, *source)] == [1, None]
    certificates = ("export", "w.towerkit", "out.pdf", "--document", "team-certificates")
    assert "accept" in cli(*certificates, status=1).stderr

    cli("accept", "w.towerkit", held["id"])
    assert (standings(cli)[0]["team"], standings(cli)[0]["flags"]) == ("Bats", ["odd-time"])
    cli(*certificates)


def test_two_fresh_boards_of_one_number_are_kept_apart(cli, environment, tmp_path):
    cli("new", "w.towerkit", "--laps", 2, "--min-lap", 1)
    with (
        Node(tmp_path / "gate") as gate,
        Node(tmp_path / "car", uptime_s=20) as car,
        start_timing(cli, environment, tmp_path, *TWO_PORTS) as timer,
    ):
        start = time.monotonic() + 0.5
        gate.cross(start)
        car.drop(start + 0.2, start + 0.7)
        gate.drop(start + 0.3, start + 0.4)
        gate.cross(start + 1.2)
        gate.cross(start + 2.5)
        assert timer.wait(30) == 0
    (row,) = standings(cli)
    assert row["laps_ms"] == pytest.approx([1200, 1300], abs=5)
    assert (row["drops"], row["flags"]) == (1, [])


def test_a_car_first_heard_after_the_finish_has_its_drop_counted(cli, environment, tmp_path):
    cli("new", "w.towerkit", "--laps", 1, "--min-lap", 1)
    master, slave = os.openpty()
    tty.setraw(slave)
    os.symlink(os.ttyname(slave), tmp_path / "car")
    with Node(tmp_path / "gate") as gate, start_timing(cli, environment, tmp_path, *TWO_PORTS) as timer:
        start = time.monotonic() + 0.5
        gate.cross(start)
        gate.cross(start + 1.5)
        wait_until(lambda: standings(cli)[0]["time_ms"], "the finish")
        with Node(descriptor=master, uptime_s=20) as car:
            car.drop(start + 0.4, start + 1.1)
            assert timer.wait(30) == 0
    assert standings(cli)[0]["drops"] == 1


def test_runs_added_all_at_once_are_all_kept(cli):
    cli("new", "w.towerkit")
    times = range(30, 54)

    def add(seconds):
        cli("add-run", "w.towerkit", "--team", seconds, "--time", seconds, "--height", 30)

    with ThreadPoolExecutor(len(times)) as pool:
        list(pool.map(add, times))
    assert [row["time_ms"] / 1000 for row in standings(cli)] == list(times)


def test_refusals_name_the_cause_and_change_nothing(cli, tmp_path):
    cli("new", "w.towerkit")
    before = (tmp_path / "w.towerkit").read_bytes()
    run = ("w.towerkit", "--team", "A")
    for words, status, args in (
        ("--height", 1, ("add-run", *run, "--time", 30, "--height", 0)),
        ("“soon” is not a time", 1, ("add-run", *run, "--time", "soon", "--height", 30)),
        ("100 characters", 1, ("add-run", "w.towerkit", "--team", "x" * 101, "--time", 30, "--height", 30)),
        ("--height", 2, ("add-run", *run, "--time", 30)),
        ("drag race", 2, ("add-run", *run, "--time", 30, "--car", "B")),
        ("no port “absent”", 1, ("time", *run, "--height", 30, "--port", "absent")),
        ("not a serial port", 1, ("time", *run, "--height", 30, "--port", "w.towerkit")),
        ("no entry 999", 1, ("strike", "w.towerkit", 999)),
        ("exists already", 1, ("new", "w.towerkit")),
        ("--laps", 1, ("new", "x.towerkit", "--laps", 100)),
        (".xlsx, .csv or .pdf", 1, ("export", "w.towerkit", "out.doc")),
        ("No such file", 1, ("export", "w.towerkit", "absent/out.csv")),
    ):
        assert words in cli(*args, status=status).stderr
    assert (tmp_path / "w.towerkit").read_bytes() == before
    assert sorted(os.listdir(tmp_path)) == ["home", "w.towerkit"]


@pytest.fixture
def awkward(cli, tmp_path):
    with open(tmp_path / "in.csv", "w", newline="") as file:
        rows = [
            [name, 30 + index, 38.5, f"Pupil, Ŵ {index}; Second Pupil"] for index, name in enumerate(AWKWARD)
        ]
        csv.writer(file).writerows([["Team", "Time", "Height", "Members"], *rows, ["Late", "dnf", 20, ""]])
    cli("new", "w.towerkit", "--title", "Year <9>")
    cli("import", "w.towerkit", "in.csv")


def test_names_stay_text_and_exports_read_back(cli, awkward, tmp_path):
    rows = standings(cli)
    assert rows[0]["members"] == ["Pupil, Ŵ 0", "Second Pupil"]
    for name in ("out.csv", "out.xlsx"):
        cli("export", "w.towerkit", name)
        assert standings(cli, "score", name) == rows
        assert "0 teams, 0 pupils, 0 runs" in cli("import", "w.towerkit", name).stdout
    assert "1,'=1+2,30.00,38.5,0.7792," in (tmp_path / "out.csv").read_text("utf-8-sig")

    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    sheet = book.worksheets[0]
    assert (sheet["B2"].value, sheet["B2"].data_type, sheet["E2"].value, sheet.freeze_panes) == (
        "=1+2",
        "s",
        "=C2/D2",
        "A2",
    )
    assert book["Mark book"].max_row == 1 + 2 * len(AWKWARD)
    assert b"scatterChart" in zipfile.ZipFile(tmp_path / "out.xlsx").read("xl/charts/chart1.xml")


def pdf_pages(path):
    return subprocess.check_output(["pdftotext", "-layout", path, "-"], text=True).split("\f")[:-1]


def test_paper(cli, awkward, tmp_path):
    (tmp_path / "many.csv").write_text(
        "Team,Time,Height\n" + "".join(f"Crew {n},{50 + n},40\n" for n in range(60))
    )
    cli("export", "w.towerkit", "c.pdf", "--document", "certificates")
    certificates = pdf_pages(tmp_path / "c.pdf")
    assert len(certificates) == 2 * len(AWKWARD) + 1
    assert "First place" in certificates[0]
    cli("import", "w.towerkit", "many.csv")
    cli("export", "w.towerkit", "r.pdf", "--team-names-only")
    pages = pdf_pages(tmp_path / "r.pdf")
    assert (
        "<b>R&D</b>" in pages[0]
        and "Year <9>" in pages[0]
        and "Rank" in pages[1]
        and "2.7250" in pages[1] + pages[2]
    )
    assert "Second Pupil" not in "".join(pages)


def test_removed_names_leave_no_trace(cli, awkward, tmp_path):
    assert b"Second Pupil" in (tmp_path / "w.towerkit").read_bytes()
    cli("remove-names", "w.towerkit")
    assert b"Second Pupil" not in (tmp_path / "w.towerkit").read_bytes()
    assert standings(cli)[0]["time_ms"] == 30000


def test_names_alone_are_dealt_once(cli, tmp_path):
    (tmp_path / "class.csv").write_text(
        "Name,Date of birth\n" + "".join(f"Pupil {n},2013-04-05\n" for n in range(30))
    )
    cli("new", "w.towerkit")
    assert "--teams" in cli("import", "w.towerkit", "class.csv", status=1).stderr
    for _ in range(2):
        cli("import", "w.towerkit", "class.csv", "--teams", 8)
        assert sorted(len(row["members"]) for row in standings(cli)) == [3, 3, 4, 4, 4, 4, 4, 4]
    assert b"2013-" not in (tmp_path / "w.towerkit").read_bytes()


def test_drag_race(cli):
    cli("new", "w.towerkit", "--activity", "drag")
    for team, car, clean, sabotaged in (("A", "B", 4, 6), ("B", "Red", 5, 10), ("C", "Blue", None, 50)):
        cli("add-run", "w.towerkit", "--team", team, "--car", car, "--time", sabotaged)
        if clean:
            cli("add-run", "w.towerkit", "--team", team, "--car", car.lower(), "--time", clean, "--clean")
    want = [
        ["B", 1, "Red", 5000, None, 2],
        ["A", 2, "B", 4000, None, 1.5],
        ["C", None, None, None, None, None],
    ]
    cli("export", "w.towerkit", "out.xlsx")
    for rows in (standings(cli), standings(cli, "score", "out.xlsx")):
        assert [
            [row[key] for key in ("team", "rank", "car", "clean_ms", "height_mm", "score")] for row in rows
        ] == want


def test_a_day_keeps_classes_apart(cli):
    for name, seconds in (("9A", 40), ("9B", 30)):
        cli("new", f"{name}.towerkit")
        cli("add-run", f"{name}.towerkit", "--team", "Team 1", "--time", seconds, "--height", 40)
    assert [row["team"] for row in standings(cli, "day", "9A.towerkit", "9B.towerkit")] == [
        "Team 1 (9B)",
        "Team 1 (9A)",
    ]
    cli("new", "short.towerkit", "--laps", 1)
    assert "number of laps" in cli("day", "9A.towerkit", "short.towerkit", status=1).stderr
