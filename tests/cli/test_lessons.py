"""What the lessons print and export, as outside programs read it."""

import itertools
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FILES = sorted(ROOT.glob("lessons/*/*.md"))
ENGLISH = [path for path in FILES if path.stem == "en"]
RELEASED = ROOT / "tests/lessons/released/racing-towers/en.md"
# Debian has no python-pptx, so .ci/run gets it from conda-forge and names that Python here.
PPTX_PYTHON = os.environ.get("TOWERKIT_PPTX_PYTHON")
needs_pptx = pytest.mark.skipif(not PPTX_PYTHON, reason="TOWERKIT_PPTX_PYTHON is not set")


def by_file(path):
    return f"{path.parent.name}/{path.name}"


@pytest.fixture
def export(cli, environment, tmp_path):
    """Writes a lesson to OUT, and returns that file. Nothing may be reported as too long."""

    def run(lesson, out, *options, language="en"):
        # Cairo keeps a little for each font that a PDF has used.
        variables = environment | {"LANGUAGE": language, "ASAN_OPTIONS": "detect_leaks=0"}
        assert cli("lesson", lesson, out, *options, env=variables).stderr == ""
        return tmp_path / out

    return run


def pdf_text(path, mode="-layout"):
    return subprocess.check_output(["pdftotext", mode, path, "-"], text=True)


def read_pptx(path):
    return json.loads(subprocess.check_output([PPTX_PYTHON, Path(__file__).with_name("read_pptx.py"), path]))


def slides_of(path):
    """The Markdown of each slide, from its title."""
    return path.read_text().split("{slides}")[1].split("\n## ")[0].split("\n### ")[1:]


def words_of(markdown):
    figure = r'!\[.*?\]\(\S+( ".*?")?\)'
    unprinted = r"^---.*?---|<!--.*?-->|`.*?`|\{\{.*?\}\}|\]\(.*?\)|\n## [^\n]*\}|\{\w+\}|" + figure
    return re.findall(r"[^\W\d_]{3,}", re.sub(unprinted, " ", markdown, flags=re.S))


def lacking(words, text):
    letters = "".join(re.findall(r"\w", text))
    return [word for word in words if word not in letters]


@pytest.mark.parametrize("path", [*FILES, RELEASED], ids=by_file)
def test_the_pack_has_every_word(export, path):
    printed = pdf_text(export(path, "pack.pdf", language=path.stem), "-raw")
    # A class that has not raced gets no sheet of its results.
    assert (
        lacking(words_of(path.read_text().split("{worksheet results}")[0].rsplit("\n", 1)[0]), printed) == []
    )


@needs_pptx
@pytest.mark.parametrize("path", FILES, ids=by_file)
def test_powerpoint_has_the_titles_text_notes_and_pictures(export, path):
    deck = read_pptx(export(path, "deck.pptx", language=path.stem))
    assert deck["aspect"] == pytest.approx(16 / 9)
    for slide, source in zip(deck["slides"], slides_of(path), strict=True):
        shown, notes = source.split("\n>", 1)
        assert slide["title"] == source.split(" {")[0]
        assert lacking(words_of(shown), " ".join(slide["texts"] + slide["cells"])) == []
        assert lacking(words_of(notes), slide["notes"]) == []
        assert slide["picture_widths_px"][0] >= 600
        assert slide["clicks"] > 0 or "[[" not in shown


@needs_pptx
def test_a_teacher_s_text_stays_text_in_powerpoint(export, tmp_path):
    text = "R&D </a:t> <p:sp> \"1\" & '2' @1@ %s"
    typed = text.replace("<", r"\<")
    (tmp_path / "own.md").write_text(
        f"# {typed}\n\n## S {{slides}}\n\n### {typed}\n\n- {typed}\x07\n\n> {typed}\n"
    )
    (slide,) = read_pptx(export("own.md", "own.pptx"))["slides"]
    assert (slide["title"], slide["texts"][1], slide["notes"]) == (text, text, text)


def test_the_deck_is_16_by_9_and_asks_before_it_answers(export):
    deck = export("racing-towers", "deck.pdf", "--part", "deck")
    assert "960 x 540 pts" in subprocess.check_output(["pdfinfo", deck], text=True)
    pages = pdf_text(deck, "-raw").split("\f")
    for question, answer in ("Who wins?", "1.25"), ("so hard for a car?", "on the ground"):
        assert [answer in page for page in pages if question in page] == [False, True]


def test_a_slide_that_is_too_long_is_reported_and_printed_whole(cli, environment, tmp_path):
    points = [f"Point {number}." for number in range(1, 61)]
    (tmp_path / "long.md").write_text("# T\n\n## S {slides}\n\n### Long\n\n- " + "\n- ".join(points))
    result = cli(
        "lesson", "long.md", "out.pdf", "--part", "deck", env=environment | {"ASAN_OPTIONS": "detect_leaks=0"}
    )
    assert "long.md, line 5: This slide has too much on it" in result.stderr
    assert re.findall(r"Point \d+\.", pdf_text(tmp_path / "out.pdf")) == points


@pytest.mark.parametrize("seed", [1, 7])
def test_the_scores_on_an_answer_sheet_are_the_race_s(export, cli, tmp_path, seed):
    row = r"^ *([A-D]) +([\d.]+) +(\d+)"
    questions, answers = (
        pdf_text(export("racing-towers", "out.pdf", "--part", part, "--seed", seed))
        for part in ("worksheet", "answers")
    )
    teams = re.findall(row + "$", questions, re.M)
    (tmp_path / "in.csv").write_text("Team,Time,Height\n" + "\n".join(map(",".join, teams)))
    standings = json.loads(cli("score", "in.csv", "--json").stdout)["standings"]
    printed = {team: float(score) for team, _, _, score in re.findall(row + r" +([\d.]+)$", answers, re.M)}
    assert len(teams) == 4
    assert printed == pytest.approx({each["team"]: each["score"] for each in standings})
    assert f"Team {standings[0]['team']} wins" in answers


def test_a_fresh_exam_timetable_has_the_fewest_days(export):
    answers = " ".join(pdf_text(export("colouring", "out.pdf", "--part", "answers", "--seed", 12)).split())
    pairs = re.search(r"same day: ([A-F, ]+)\.", answers)[1].split(", ")
    days = (dict(zip("ABCDEF", choice, strict=True)) for choice in itertools.product(range(6), repeat=6))
    fewest = min(len(set(day.values())) for day in days if all(day[a] != day[b] for a, b in pairs))
    assert f"{fewest} days. The colouring" in answers


def test_a_sheet_is_made_from_the_class_s_results(export, cli):
    cli("new", "w.towerkit")
    cli("add-run", "w.towerkit", "--team", "*A* | [b](c)", "--time", 30, "--height", 40)
    options = ("--part", "answers", "--sheet", "results", "--results", "w.towerkit")
    assert "at least two teams" in cli("lesson", "racing-towers", "out.pdf", *options, status=1).stderr
    cli("add-run", "w.towerkit", "--team", "{{1}}", "--time", 41.3, "--height", 70)
    answers = " ".join(pdf_text(export("racing-towers", "out.pdf", *options)).split())
    assert "1 *A* | [b](c) 30 40 0.750 2 {{1}} 41.3 70 0.590" in answers
    assert "Quickest: *A* | [b](c). Tallest: {{1}}. Best score: {{1}}." in answers


@pytest.mark.parametrize("path", ENGLISH, ids=by_file)
def test_the_welsh_has_the_same_sums_figures_and_answers(path):
    def skeleton(text):
        parts = re.findall(r"\{\{.*?\}\}|\{[a-z ]+\}|\]\([^ )]+|\[\[|\[[ x]\]|^\| \d+ \|", text, re.M)
        return sorted(re.sub(r'"[^"]*[a-z][^"]*"', "", part) for part in parts)

    welsh = path.with_name("cy.md").read_text()
    assert skeleton(welsh) == skeleton(path.read_text())
    assert "Cyfieithiad peirianyddol" in welsh


@pytest.mark.parametrize("path", ENGLISH, ids=by_file)
def test_each_plan_fills_the_lesson_and_the_first_uses_every_slide(path):
    text = path.read_text()
    plans = [section for section in text.split("\n## ") if section.startswith("Plan ")]
    totals = [sum(map(int, re.findall(r"^\| (\d+) \|", plan, re.M))) for plan in plans]
    assert totals == 3 * [int(re.search(r"^time: (\d+)", text, re.M)[1])]
    spans = re.findall(r"^\| \d+ \| (\d+)–?(\d*) \|", plans[0], re.M)
    used = [slide for first, last in spans for slide in range(int(first), int(last or first) + 1)]
    assert used == list(range(1, len(slides_of(path)) + 1))


def test_the_pictures_are_those_that_their_program_draws(tmp_path):
    subprocess.run([sys.executable, "-B", "-m", "lesson_art", tmp_path], cwd=ROOT / "tools", check=True)
    drawn, kept = (
        {by_file(path): path.read_text() for path in folder.glob("*/*.svg")}
        for folder in (tmp_path, ROOT / "lessons")
    )
    assert drawn == kept


def test_a_lesson_past_the_limit_is_refused(cli, tmp_path):
    (tmp_path / "big.md").write_text("# Big\n" + "word " * 210_000)
    assert "1 MB" in cli("lesson", "big.md", "out.pdf", status=1).stderr
