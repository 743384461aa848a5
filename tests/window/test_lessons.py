"""A lesson's slides, run from a presenter's clicker, and the lesson's page."""

import time
import zipfile
from pathlib import Path

from desktop import wait_until

FORWARD, BACK = "Page_Down", "Page_Up"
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
        (FORWARD, "One"),
        (FORWARD, "Two"),
        (BACK, "One"),
        (FORWARD, "Two"),
        (FORWARD, "Because."),
    ):
        slides.press(key, ending)
    slides.press(FORWARD, "Time to race")
    app.key(FORWARD)
    app.dialog("Projector")
    app.type("40\n")
    for _ in "start", "finish":
        time.sleep(LONGER_THAN_A_BOUNCE_S)
        app.key(FORWARD)
    time.sleep(AFTER_A_FINISH_S)

    def click_on():
        if not app.windows("Towerkit Slides"):
            app.key(FORWARD)
            time.sleep(2 * LONGER_THAN_A_BOUNCE_S)
        return app.windows("Towerkit Slides")

    wait_until(click_on, "the slides to come back")
    slides.wait_for("Quick won.")


def test_the_clicker_runs_a_vote_and_a_level_with_turns_and_the_pen(
    launch, cli, environment, tmp_path, set_gtk
):
    set_gtk("gtk-enable-animations=false")
    write_lesson(
        environment,
        "### Which? {vote}\n\n- [ ] This\n- [x] That\n\n"
        "### Try {play}\n\n![Five dots](demo:colouring/pentagon)\n\n### The end",
    )
    cli("new", "w.towerkit")
    for team in "Dreigiau", "Barcud":
        cli("add-run", "w.towerkit", "--team", team, "--time", 40, "--height", 38)
    app = launch(tmp_path / "w.towerkit")
    slides = Slides(app, "Which?")
    app.key(FORWARD, BACK, BACK, BACK, "b", FORWARD, BACK)
    slides.press(FORWARD, "Talk it over. Why did you choose your answer?")
    assert "✓" not in slides.canvas.get_name()
    slides.press(FORWARD, "✓\nShow of hands. A: 2. B: 1.")
    slides.press(FORWARD, "Five dots")

    # The class votes for 3, which is the second of five answers, and the first team gives that answer.
    app.key(FORWARD, FORWARD, FORWARD, BACK, *[FORWARD] * 4)
    app.find("Talk it over. Dreigiau, what is your answer?")
    app.key(FORWARD)
    app.find("Show Me")
    app.key(FORWARD)
    app.find("Dreigiau, 1 point")
    app.key(FORWARD)
    app.find("Think first. What is your answer?")
    app.key(*[FORWARD] * 6)
    app.find("Talk it over. Barcud, what is your answer?")
    app.key(FORWARD)
    app.find("Show Me")
    app.key(BACK, BACK, BACK, FORWARD, BACK, FORWARD)  # This takes the pen, and circles a dot.
    app.find("Wipe")

    app.key("Escape")
    slides.wait_for("Five dots")
    slides.press(BACK, "✓\nShow of hands. A: 2. B: 1.")


def test_forward_alone_goes_through_a_level_to_the_next_slide(launch, environment, set_gtk):
    set_gtk("gtk-enable-animations=false")
    write_lesson(
        environment,
        "### Try\n\n![Dots](demo:colouring/pentagon)\n\n"
        '### Ours\n\n![Runs](demo:streaks/our-class "moves: set 5 20")',
    )
    app = launch()
    slides = Slides(app, "Try")

    def click_on():
        app.key(FORWARD)
        time.sleep(LONGER_THAN_A_BOUNCE_S)
        return slides.canvas.get_name() == "Ours\nRuns"

    wait_until(click_on, "the next slide")
    app.key(FORWARD)
    app.find("Everyone tosses a coin 20 times.*")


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
    app.click("All lessons")
    app.find("The Drag Race", "push button").do_action(0)
    app.find("The open workshop is for a different kind of race.*")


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
