"""A lesson's slides, run from a presenter's clicker, and the lesson's page."""

import time
import zipfile
from pathlib import Path

from desktop import wait_until

LONGER_THAN_A_BOUNCE_S = 0.4
AFTER_A_FINISH_S = 1.6


def write_lesson(environment, text):
    folder = Path(environment["HOME"], "Towerkit/Lessons/own")
    folder.mkdir(parents=True)
    (folder / "en.md").write_text(f"---\nsums: yes\n---\n# Own\n\n## Slides {{slides}}\n\n{text}")
    return folder / "en.md"


class Slides:
    """Presents the teacher's own lesson, and reads what the slides tell a screen reader."""

    def __init__(self, app, first_words):
        self.app = app
        app.click("Lessons")
        app.find("Own (my copy)", "push button").do_action(0)
        app.click("Present", "push button")
        app.dialog("Towerkit Slides")
        self.canvas = app.find(f"{first_words}*", "image")

    def wait_for(self, ending):
        wait_until(
            lambda: self.canvas.get_name().endswith(ending),
            lambda: f"{ending!r} in {self.canvas.get_name()!r}",
        )

    def press(self, key, ending):
        self.app.key(key)
        self.wait_for(ending)


def test_the_clicker_runs_the_slides_and_the_race(launch, cli, environment, tmp_path):
    write_lesson(
        environment,
        "### Why?\n\n- One\n- Two\n\n[[Because.]]\n\n### Go {race}\n\n### Ours\n\n{{winner_names}} won.",
    )
    (tmp_path / "class.csv").write_text("Team,Time,Height\nSlow,60,30\n")
    cli("new", "w.towerkit", "--laps", 1, "--min-lap", 0.2)
    cli("import", "w.towerkit", "class.csv")
    (tmp_path / "class.csv").write_text("Team,Pupil\nQuick,Pupil A\n")
    cli("import", "w.towerkit", "class.csv")
    app = launch(tmp_path / "w.towerkit")
    slides = Slides(app, "Why?")
    for key, ending in (
        ("Next", "One"),
        ("Next", "Two"),
        ("Prior", "One"),
        ("Next", "Two"),
        ("Next", "Because."),
    ):
        slides.press(key, ending)
    slides.press("Next", "Time to race")
    app.key("Next")
    app.dialog("Projector")
    app.type("40\n")
    for pause_s in (LONGER_THAN_A_BOUNCE_S, LONGER_THAN_A_BOUNCE_S):
        time.sleep(pause_s)
        app.key("Next")
    time.sleep(AFTER_A_FINISH_S)

    def click_on():
        if not app.windows("Towerkit Slides"):
            app.key("Next")
            time.sleep(2 * LONGER_THAN_A_BOUNCE_S)
        return app.windows("Towerkit Slides")

    wait_until(click_on, "the slides to come back")
    slides.wait_for("Quick won.")


def test_a_mistake_and_too_much_text_are_shown_with_their_lines(launch, environment):
    lesson = write_lesson(environment, "### Long\n\n" + "- Point\n" * 60)
    app = launch()
    app.click("Lessons")
    app.find("Own (my copy)", "push button").do_action(0)
    app.find(f"{lesson}, line 8: This slide has too much on it*")
    app.click("All lessons")
    lesson.write_text("# Own\n\n![](gone.svg)")
    app.find("Own (my copy)", "push button").do_action(0)
    app.find(f"{lesson}, line 3: *")


def test_slides_are_saved_for_powerpoint(launch, environment, tmp_path):
    write_lesson(environment, "### Only slide")
    app = launch()
    app.click("Lessons")
    app.find("Own (my copy)", "push button").do_action(0)
    app.click("More")
    app.key("o")
    app.dialog("Export")
    app.key("ctrl+a")
    app.type(f"{tmp_path}/own.pptx\n")
    wait_until((tmp_path / "own.pptx").exists, "the file")
    assert b">Only slide<" in zipfile.ZipFile(tmp_path / "own.pptx").read("ppt/slides/slide1.xml")
