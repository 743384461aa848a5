"""Exports follow the language and read back; JSON does not follow it."""

import functools
import json

import pytest

RUNS = {
    "towers": [
        ("Tŵr Uchel", "41.27", "--height", "38.5", "--drops", "2"),
        ("Tŵr Uchel", "9", "--height", "38.5", "--warm-up"),
        ("Dreigiau", "1:02.5", "--height", "72"),
        ("Malwod", "dnf", "--height", "90"),
    ],
    "drag": [
        ("Coch", "4", "--car", "Glas", "--clean"),
        ("Coch", "6.5", "--car", "Glas"),
        ("Glas", "10", "--car", "Coch", "--clean"),
        ("Glas", "21", "--car", "Coch"),
    ],
}
HEADINGS = {
    "towers": {"Safle", "Tîm", "Amser (s)", "Uchder (cm)", "Cwympiadau", "Aelodau"},
    "drag": {"Safle", "Tîm", "Amser (s)", "Amser glân (s)", "Car", "Aelodau"},
}


def rows(text):
    """The standings without each run's entry number, which belongs to its own file."""
    return [row | {"run": None} for row in json.loads(text)["standings"]]


@pytest.fixture
def welsh(cli, environment):
    return functools.partial(cli, env=environment | {"LANGUAGE": "cy"})


@pytest.fixture(params=RUNS)
def activity(request, cli, tmp_path):
    """Makes w.towerkit, a workshop with pupils and runs, and gives its activity."""
    runs = RUNS[request.param]
    (tmp_path / "class.csv").write_text(f"Team,Name\n{runs[0][0]},Alffâ\n{runs[0][0]},Ŷpsilon\n")
    cli("new", "w.towerkit", "--activity", request.param)
    cli("import", "w.towerkit", "class.csv")
    for team, time, *rest in runs:
        cli("add-run", "w.towerkit", "--team", team, "--time", time, *rest)
    return request.param


def test_exports_are_welsh_and_read_back_but_json_is_unchanged(cli, welsh, activity, tmp_path):
    standings = cli("standings", "w.towerkit", "--json").stdout
    assert [row["rank"] for row in rows(standings)][:2] == [1, 2]
    assert welsh("standings", "w.towerkit", "--json").stdout == standings
    for name in ("out.csv", "out.xlsx"):
        welsh("export", "w.towerkit", name)
        for reader in (cli, welsh):
            assert rows(reader("score", name, "--json").stdout) == rows(standings)
    headings = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()[0].split(",")
    assert HEADINGS[activity] <= set(headings)


def test_a_refusal_keeps_its_row_and_column(welsh, tmp_path):
    (tmp_path / "bad.csv").write_text("Tîm,Amser,Uchder\nCoch,40,30\nGlas,41,0\n")
    assert "Rhes 3, uchder (colofn C)" in welsh("score", "bad.csv", status=1).stderr
