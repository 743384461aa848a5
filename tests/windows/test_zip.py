"""What the zip holds, and the command's handling of accents."""

import json
import re
import subprocess

import openpyxl
import pytest
from windows.wine import DIST, ROOT, windows_path

WINDOWED = ("Towerkit.exe", "Towerkit for Pupils.exe", "bin/towerkit.exe")


def headers_of(program):
    return subprocess.check_output(["x86_64-w64-mingw32ucrt-objdump", "-p", program], text=True)


def test_it_is_under_60_megabytes():
    assert next(DIST.glob("*.zip")).stat().st_size < 60_000_000


def test_each_library_s_licence_is_there(wine):
    rows = (ROOT / "packaging/windows/libraries.txt").read_text().splitlines()
    packages = [row.split()[0] for row in rows if not row.startswith("#")]
    assert [name for name in packages if not any((wine.top / "licences" / name).glob("*"))] == []


def test_the_manual_and_the_lessons_are_there_with_their_pictures(wine):
    data = wine.top / "share/towerkit"
    for source, shipped in (("docs", "manual"), ("lessons", "lessons")):
        wanted = [path for path in (ROOT / source).rglob("*") if path.suffix in (".md", ".png", ".svg")]
        missing = [path for path in wanted if not (data / shipped / path.relative_to(ROOT / source)).exists()]
        assert wanted and missing == []


def test_only_the_command_opens_a_console(wine):
    for name in (*WINDOWED, "bin/avrdude.exe"):
        assert "(Windows GUI)" in headers_of(wine.top / name)
    assert "(Windows CUI)" in headers_of(wine.top / "bin/towerkit-cli.exe")


@pytest.mark.parametrize("name", [*WINDOWED, "bin/towerkit-cli.exe"])
def test_a_program_has_an_icon_a_version_and_a_manifest(cli, wine, name):
    version = cli("--version").stdout.split()[1]
    program = (wine.top / name).read_bytes()
    assert (ROOT / "build-cross/packaging/windows/towerkit.ico").read_bytes()[-1000:] in program
    assert f"ProductVersion\0{version}\0".encode("utf-16-le") in program
    assert b">UTF-8</activeCodePage>" in program
    assert b">PerMonitorV2</dpiAwareness>" in program


def test_every_icon_that_the_window_names_is_there(wine):
    sources = "".join(
        path.read_text() for ending in ("c", "ui") for path in ROOT.glob(f"app/ui/**/*.{ending}")
    )
    present = {path.stem for folder in (wine.top, ROOT / "app") for path in folder.rglob("*.svg")}
    gtk = (wine.top / "bin/libgtk-4-1.dll").read_bytes()
    missing = set(re.findall(r"[\w-]+-symbolic", sources)) - present
    assert [name for name in missing if f"{name}.s".encode() not in gtk] == []


def test_accents_work_in_arguments_paths_and_output(cli, tmp_path):
    folder = tmp_path / "Blwyddyn 9 ŵ 数学"
    folder.mkdir()
    workshop = windows_path(folder / "Tŷ Łukasz.towerkit")
    cli("new", workshop)
    cli("add-run", workshop, "--team", "Tŵr Ẁ 龍", "--time", 30, "--height", 40)
    assert json.loads(cli("standings", workshop, "--json").stdout)["standings"][0]["team"] == "Tŵr Ẁ 龍"
    for ending in ("xlsx", "csv", "pdf"):
        cli("export", workshop, windows_path(folder / f"Sgôr.{ending}"))
    cli("render", "flak", windows_path(folder / "llun â.png"))
    assert "Tŵr Ẁ 龍" in cli("score", windows_path(folder / "Sgôr.xlsx")).stdout
    assert openpyxl.load_workbook(folder / "Sgôr.xlsx").worksheets[0]["B2"].value == "Tŵr Ẁ 龍"
    assert "Tŵr Ẁ" in subprocess.check_output(["pdftotext", folder / "Sgôr.pdf", "-"], text=True)
    assert sorted(path.suffix for path in folder.iterdir()) == [".csv", ".pdf", ".png", ".towerkit", ".xlsx"]
