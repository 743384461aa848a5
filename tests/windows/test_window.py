"""The Windows window, worked with real keys and clicks.

GTK tells a screen reader nothing on Windows, so these tests go by the screen and by the files.
They leave a picture of every page in build-screenshots/, for a person to look at.
"""

import json
import re
import shutil
import subprocess
import time

import openpyxl
import pytest
from desktop import wait_until
from windows.wine import ROOT

WIDTH, HEIGHT = 1366, 768
# How far down the sidebar each page is.
PAGES = {
    "race": 104,
    "teams": 142,
    "results": 180,
    "sensors": 218,
    "demos": 289,
    "flak": 327,
    "colouring": 365,
    "streaks": 403,
    "tower-lab": 441,
    "lessons": 512,
}
PUPILS_FLAK = 142
RIGHT_OF_SIDEBAR = "1100x700+250+50"
SCREENSHOTS = ROOT / "build-screenshots"
# A row of 100 pixels of a suggested button's blue.
BLUE_ROW = re.compile(rb"(?:[\x00-\x50][\x60-\xa0][\xc8-\xff]){100,}")


class Window:
    def __init__(self, wine, log, program, *args, size=(WIDTH, HEIGHT), **variables):
        self.environment = wine.environment(**{"LANGUAGE": "en", "SDL_AUDIODRIVER": "dummy"} | variables)
        self.process = subprocess.Popen(
            ["wine", wine.top / program, *args], env=self.environment, stdout=log, stderr=log
        )
        self.id = self.wait_for("Towerkit")
        self.xdotool("windowmove", self.id, 0, 0, "windowsize", self.id, *size)
        time.sleep(3)

    def xdotool(self, *args):
        command = ["xdotool", *map(str, args)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def find(self, title):
        return self.xdotool("search", "--onlyvisible", "--name", title).split()

    def wait_for(self, title):
        window = wait_until(lambda: self.find(title), f"a window called {title!r}", timeout_s=90)[0]
        self.xdotool("windowactivate", "--sync", window)
        time.sleep(2)
        return window

    def key(self, *keys):
        self.xdotool("key", "--delay", 100, *keys)

    def geometry(self, window):
        lines = self.xdotool("getwindowgeometry", "--shell", window).split()
        return {name: int(value) for name, value in (line.split("=") for line in lines)}

    def pixels(self, *options):
        return subprocess.check_output(
            ["import", "-window", "root", *options, "-depth", "8", "rgb:-"], env=self.environment
        )

    def click_blue_button(self):
        row = wait_until(lambda: BLUE_ROW.search(self.pixels()), "a blue button")
        y, x = divmod((row.start() + row.end()) // 2 // 3, WIDTH)
        self.xdotool("mousemove", x, y + 10, "sleep", 0.2, "click", 1)

    def open_page(self, y):
        """Clicks in the sidebar until that page's row is shaded and the pointer is off it."""

        def is_shown():
            self.xdotool("mousemove", 100, y, "click", 1, "sleep", 0.5, "mousemove", 100, 700, "sleep", 1)
            return self.pixels("-crop", f"1x1+170+{y}") != self.pixels("-crop", "1x1+170+700")

        wait_until(is_shown, "the page")
        time.sleep(2)

    def screenshot(self, name):
        SCREENSHOTS.mkdir(exist_ok=True)
        subprocess.run(
            ["import", "-window", "root", SCREENSHOTS / f"{name}.png"], env=self.environment, check=True
        )

    def quit(self):
        self.xdotool("windowactivate", "--sync", self.id)
        self.key("ctrl+q")
        wait_until(lambda: not self.find("Towerkit"), "the window to close")


@pytest.fixture
def start(wine, tmp_path):
    """Starts the window for a user who has never run it. Fails the test if it logs a critical."""
    for folder in ("AppData/Local/towerkit", "Documents/Towerkit"):
        shutil.rmtree(wine.profile / folder, ignore_errors=True)
    with open(tmp_path / "log", "w") as log:
        yield lambda *command, **variables: Window(wine, log, *command, **variables)
    wine.restart()
    criticals = [line for line in (tmp_path / "log").read_text().splitlines() if "CRITICAL **" in line]
    # GTK logs this one when it asks for the system's font, which Wine does not have.
    assert [line for line in criticals if "pango_font_description_to_string" not in line] == []


def test_from_the_welcome_page_to_an_exported_practice_race(start, wine, cli):
    window = start("bin/towerkit.exe", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="C:/sound.raw")
    window.screenshot("welcome")
    documents, practice = (
        wine.profile / "Documents/Towerkit",
        wine.profile / "AppData/Local/towerkit/practice",
    )
    assert len(list(documents.glob("Workshop*.towerkit"))) == 1
    window.click_blue_button()
    workshop = wait_until(lambda: next(practice.glob("Practice*.towerkit"), None), "the practice workshop")
    time.sleep(6)
    window.screenshot("practice")

    def finished_runs():
        time.sleep(1)
        rows = json.loads(cli("standings", workshop, "--json").stdout)["standings"]
        return [row for row in rows if row["rank"]]

    (run,) = wait_until(finished_runs, "the finish", timeout_s=120)
    assert len(run["laps_ms"]) == 3
    assert any((wine.drive / "sound.raw").read_bytes())

    window.key("ctrl+e")
    window.wait_for("Export or Print")
    window.screenshot("export")
    window.key("Return")
    dialog = window.wait_for("^Export$")
    window.key("Home", "shift+End")
    window.xdotool("type", "--delay", 100, "C:\\scores")
    window.screenshot("save")
    # Wine's dialog ignores the Enter key. Save is the last button but one.
    size = window.geometry(dialog)
    window.xdotool("mousemove", "--window", dialog, size["WIDTH"] - 95, size["HEIGHT"] - 18, "click", 1)
    wait_until((wine.drive / "scores.xlsx").exists, "the workbook")
    row = [
        cell.value
        for cell in openpyxl.load_workbook(wine.drive / "scores.xlsx", data_only=True).worksheets[0][2]
    ]
    assert row[:4] == [1, "Team 1", run["time_ms"] / 1000, 38.5]

    window.xdotool("windowactivate", "--sync", window.id)
    window.key("F5")
    window.wait_for("Projector")
    window.screenshot("projector")
    window.key("Escape")
    window.quit()
    assert window.process.wait(30) == 0
    assert list(documents.iterdir()) == []
    assert list(practice.iterdir()) == [workshop]


def test_a_round_from_the_projector_to_the_certificates(start, wine, cli, tmp_path):
    (tmp_path / "class.csv").write_text("Team,Pupil\nTŵr,Siân Ŵyn\nOwls,Pupil B\n")
    cli("new", "w.towerkit", "--title", "Tŷ 9", "--laps", 1, "--min-lap", 0.5)
    cli("import", "w.towerkit", "class.csv")
    window = start("bin/towerkit.exe", tmp_path / "w.towerkit")
    window.key("F5")
    window.wait_for("Projector")
    for height in ("40", "60"):
        window.key(*height, "Return")
        for _ in ("start", "finish"):
            time.sleep(3)
            window.key("Page_Down")
        time.sleep(3)
    window.key("Page_Down")
    time.sleep(4)
    window.screenshot("podium")
    rows = json.loads(cli("standings", "w.towerkit", "--json").stdout)["standings"]
    assert [(row["team"], row["height_mm"]) for row in rows] == [("Owls", 600), ("Tŵr", 400)]

    window.key("e")
    documents = wine.profile / "Documents/Towerkit"
    wait_until(lambda: len(list(documents.glob("Tŷ 9 */Tŷ 9 - *.pdf"))) == 3, "the exports")
    (certificates,) = documents.glob("*/* - Certificates for pupils.pdf")
    assert "Siân Ŵyn" in subprocess.check_output(["pdftotext", certificates, "-"], text=True)


def test_the_projector_fills_the_second_monitor_and_a_height_can_be_typed(start, wine, cli, tmp_path):
    cli("new", "w.towerkit")
    cli("add-run", "w.towerkit", "--team", "Owls", "--time", 30, "--height", 40)
    with wine.two_monitors():
        window = start("bin/towerkit.exe", tmp_path / "w.towerkit", size=(1024, 768))
        window.key("F5")
        projector = wait_until(lambda: window.find("Projector"), "the projector")[0]
        time.sleep(4)
        window.screenshot("two-monitors")
        place = window.geometry(projector)
        assert [place[name] for name in ("X", "Y", "WIDTH", "HEIGHT")] == [1024, 0, 1024, 768]
        window.key("5", "5", "Return")
        wait_until(lambda: "55.0 cm" in cli("log", "w.towerkit").stdout, "the height")


def test_f1_opens_the_manual(start):
    window = start("bin/towerkit.exe")
    window.key("F1")
    window.wait_for("Towerkit Manual")
    window.screenshot("manual")


@pytest.mark.parametrize("language", ["en", "cy"])
def test_every_page_is_drawn(start, tmp_path, language):
    workshop = shutil.copyfile(ROOT / "tests/store/format-2.towerkit", tmp_path / "Tŷ Siân.towerkit")
    window = start("bin/towerkit.exe", workshop, LANGUAGE=language)
    seen = set()
    for page, y in PAGES.items():
        window.open_page(y)
        window.screenshot(f"{language}-{page}")
        seen.add(window.pixels("-crop", RIGHT_OF_SIDEBAR))
    assert len(seen) == len(PAGES)
    window.quit()
    assert window.process.wait(30) == 0


def test_a_pupil_s_game_is_kept_in_app_data_and_replays_on_linux(start, wine, cli, linux_program):
    window = start("Towerkit for Pupils.exe")
    window.screenshot("pupils")
    window.open_page(PUPILS_FLAK)
    window.key(*["Right"] * 38, *["Up"] * 25, "space")
    data = wine.profile / "AppData/Local/towerkit"
    wait_until((data / "progress.ini").exists, "the win", timeout_s=120)
    window.screenshot("flak-won")
    window.quit()

    replay = ("replay", data / "flak.moves", "--json")
    on_linux = subprocess.check_output([linux_program, *replay], text=True)
    assert json.loads(on_linux)["outcome"] == "won"
    assert cli(*replay).stdout == on_linux
    assert not (wine.profile / "Documents/Towerkit").exists()


def test_a_second_start_leaves_it_to_the_first_window(start, wine):
    window = start("Towerkit.exe")
    before = window.find("Towerkit")
    wine.run(wine.top / "bin/towerkit.exe", timeout_s=60)
    assert window.find("Towerkit") == before
