"""What goes home and into the mark book, and the leader's own rules from the shell."""

import csv
import json
import subprocess
from pathlib import Path, PureWindowsPath

import openpyxl
import pytest

PRESET = "[Club]\nlaps=5\ndrop_penalty_ms=2500\n"


@pytest.fixture
def workshop(cli, tmp_path):
    (tmp_path / "class.csv").write_text(
        'Admission number,Name,Team\n0071,"Hughes, Megan",Team 5\n0072,Pupil B,Team 5\n0073,Pupil C,Owls\n'
    )
    cli("new", "w.towerkit", "--title", "9B & friends", "--drop-penalty", 5)
    cli("import", "w.towerkit", "class.csv", "--column", "A=id")
    cli("add-run", "w.towerkit", "--team", "Team 5", "--time", 30, "--height", 50, "--drops", 2)
    cli("add-run", "w.towerkit", "--team", "Owls", "--time", 31.125, "--height", 45)
    return "w.towerkit"


def text_of(path):
    return " ".join(subprocess.check_output(["pdftotext", "-layout", path, "-"], text=True).split())


def standings(cli, path):
    return json.loads(cli("standings", path, "--json").stdout)["standings"]


def test_a_penalty_has_its_own_column_and_reads_back(cli, workshop, tmp_path):
    owls, team_5 = standings(cli, workshop)
    assert (owls["team"], team_5["time_ms"], team_5["penalty_ms"], team_5["score"]) == (
        "Owls",
        30000,
        10000,
        0.8,
    )

    cli("export", workshop, "out.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").worksheets[0]
    assert [cell.value for cell in sheet[3]][2:6] == [30, 10, 50, "=(C3+D3)/E3"]
    assert "9B && friends" in sheet.oddHeader.left.text

    cli("export", workshop, "out.csv")
    assert "30.000,10,50.0,0.8000" in (tmp_path / "out.csv").read_text()
    cli("new", "again.towerkit", "--drop-penalty", 5)
    cli("import", "again.towerkit", "out.xlsx")
    assert [row["score"] for row in standings(cli, "again.towerkit")] == [owls["score"], 0.8]


def test_a_mark_book_with_long_names_prints_one_page_wide(cli, tmp_path):
    row = ",".join(letter * 30 for letter in "SFT")
    (tmp_path / "class.csv").write_text(f"Surname,First name,Team\n{row}\n")
    cli("new", "w.towerkit", "--drop-penalty", 5)
    cli("import", "w.towerkit", "class.csv")
    cli("export", "w.towerkit", "out.xlsx")
    assert openpyxl.load_workbook(tmp_path / "out.xlsx")["Mark book"].sheet_properties.pageSetUpPr.fitToPage


def test_a_certificate_in_both_languages(cli, workshop, tmp_path):
    subprocess.run(["convert", "-size", "80x40", "xc:navy", tmp_path / "logo.jpg"], check=True)
    details = ["--school", "Ysgol <y> Bryn", "--leader", "The leader", "--wording", "for being brave"]
    options = ["--document", "certificates", "--language", "both", *details]
    cli("export", workshop, "c.pdf", *options, "--logo", "logo.jpg")

    text = text_of(tmp_path / "c.pdf")
    assert "Awarded to Megan Hughes Team 5" in text
    for words in ("Ysgol <y> Bryn", "The leader", "for being brave", "Y tŵr talaf · Tallest tower: 50.0 cm"):
        assert words in text
    assert "image" in subprocess.check_output(["pdfimages", "-list", tmp_path / "c.pdf"], text=True)
    assert (
        "is not a picture"
        in cli("export", workshop, "c.pdf", *options, "--logo", "class.csv", status=1).stderr
    )


def test_certificates_wait_for_the_last_run_of_the_final(cli, tmp_path):
    cli("new", "f.towerkit", "--attempts", 1, "--finalists", 2)
    for team, time_s in (("Owls", 30), ("Bats", 32), ("Bats", 40)):
        cli("add-run", "f.towerkit", "--team", team, "--time", time_s, "--height", 50)
    export = ("export", "f.towerkit", "c.pdf", "--document", "team-certificates")
    assert "Owls has still to run in the final" in cli(*export, status=1).stderr
    cli("add-run", "f.towerkit", "--team", "Owls", "--time", 35, "--height", 50)
    cli(*export)
    assert text_of(tmp_path / "c.pdf").split("Awarded to ")[1].startswith("Owls")


def test_on_paper_the_members_have_a_line_under_their_team(cli, workshop, tmp_path):
    cli("export", workshop, "out.pdf")
    assert "0.8000 2 typed in Megan Hughes, Pupil B" in text_of(tmp_path / "out.pdf")


def test_everything_goes_in_a_new_folder(cli, workshop, tmp_path):
    printed = [cli("export", workshop, tmp_path, "--document", "everything").stdout.strip() for _ in "12"]
    # A Windows path takes either slash, so this reads what both builds print.
    first, second = (tmp_path / PureWindowsPath(path).name for path in printed)
    assert second.name == f"{first.name} (2)"
    assert sorted(path.suffix for path in first.iterdir()) == [
        ".csv",
        ".csv",
        ".pdf",
        ".pdf",
        ".pdf",
        ".xlsx",
    ]
    with (first / "9B & friends - Mark book.csv").open(encoding="utf-8-sig") as file:
        marks = {row["Pupil id"]: (row["Pupil"], row["Rank"]) for row in csv.DictReader(file)}
    assert marks == {"0071": ("Megan Hughes", "2"), "0072": ("Pupil B", "2"), "0073": ("Pupil C", "1")}


def test_a_table_card_gives_every_job_to_someone(cli, workshop, tmp_path):
    cli("export", workshop, "cards.pdf", "--document", "table-cards")
    text = subprocess.check_output(["pdftotext", "-raw", tmp_path / "cards.pdf", "-"], text=True)
    assert [text.count(name) for name in ("Megan Hughes", "Pupil B", "Pupil C", "Ball-catcher")] == [
        2,
        2,
        4,
        2,
    ]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("\ufeff" + PRESET.replace("\n", "\r\n"), None),
        (PRESET.replace("=5", "=500"), "[Club] “Laps” cannot be set to that"),
        (PRESET.replace("=5", "=five"), "“laps” must be a whole number and nothing else, but it is “five”"),
        (PRESET.replace("laps", "Laps"), "[Club] “Laps” is not one of a preset’s settings"),
        ("[Other]\n", "There is no preset called “Club”"),
    ],
)
def test_a_preset_that_was_edited_by_hand(cli, environment, text, refusal):
    folder = Path(environment["HOME"], ".local/share/towerkit")
    folder.mkdir(parents=True)
    (folder / "presets.ini").write_bytes(text.encode())
    done = cli("new", "w.towerkit", "--preset", "Club", status=1 if refusal else 0)
    if refusal:
        assert refusal in done.stderr
    else:
        log = cli("log", "w.towerkit").stdout
        assert "Laps: 5" in log and "Penalty for each drop: 2.5 s" in log
