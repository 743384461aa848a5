"""What a screen reader finds, and what the keyboard alone can do."""

import contextlib
import re
import time

import pytest
from desktop import wait_until

CONTROLS = {
    "push button",
    "toggle button",
    "check box",
    "radio button",
    "combo box",
    "spin button",
    "slider",
    "text",
    "entry",
    "page tab",
    "progress bar",
    "image",
    "menu item",
    "check menu item",
    "radio menu item",
}
TYPE_NAME = re.compile(r"(Gtk|Adw|Kit)[A-Z]\w+")


def unnamed(app):
    """The controls whose name is empty, a type name or has a mnemonic in it, each with the name before."""
    found, last = [], ""
    for node in app.nodes():
        name = app.name_of(node).strip()
        if name and not TYPE_NAME.fullmatch(name) and "_" not in name:
            last = name
        elif app.role_of(node) in CONTROLS:
            found.append(f"{node.get_role_name()} {name!r} after {last!r}")
    return found


@pytest.fixture
def workshop(cli, tmp_path):
    (tmp_path / "in.csv").write_text("Team,Time,Height,Members\nA,41.27,38.5,Pupil A\nB,30,20,Pupil B\n")
    cli("new", "w.towerkit", "--laps", 1, "--min-lap", 0.2)
    cli("import", "w.towerkit", "in.csv")
    return tmp_path / "w.towerkit"


def test_every_control_on_every_page_has_a_name(launch):
    app = launch()
    found = unnamed(app)
    app.click("Try a practice race")
    give_up = app.find("Did Not Finish", "push button")
    found += unnamed(app)
    # On a slow computer the car has finished by now, and the button has gone.
    with contextlib.suppress(app.desktop.glib.Error):
        give_up.do_action(0)
    for page, landmark in (
        ("Race", "Get Ready"),
        ("Teams", "Remove Team 4"),
        ("Results", "Every Run"),
        ("Every Run", "Round"),
        ("Debrief", "Drag the*"),
        ("Sensors", "Sensor 0"),
        ("Demos", "Join the Challenge"),
        ("Flak", "Show Me"),
        ("Colouring", "Show Me"),
        ("Streaks", "Show Me"),
        ("Tower Lab", "Show Me"),
        ("Lessons", "The Drag Race"),
        ("The Drag Race", "Aims"),
        ("Slides", "Present from slide 1"),
        ("Worksheet", "Which worksheet"),
    ):
        app.click(page)
        app.find(landmark)
        found += unnamed(app)
    assert sorted(set(found)) == []


def test_every_control_in_the_dialogs_has_a_name(launch, workshop):
    app, found = launch(workshop), []
    app.find("Every Team Has Raced")
    app.type("30\n")
    app.find("Cancel Run")
    app.key("--delay", 500, "space", "space")
    for opener, title in (
        ("Correct…", "Correct a Run"),
        ("Workshop Settings", "Workshop Settings"),
        ("Measure Every Team First…", "Measure Every Team"),
        ("Results", None),
        ("Add a Run…", "Add a Run"),
        ("Export…", "Export or Print"),
    ):
        app.click(opener)
        if title:
            app.dialog(title)
            found += unnamed(app)
            app.key("Escape")
            app.focus()
    assert sorted(set(found)) == []


def test_every_control_in_the_help_and_the_menu_has_a_name(launch):
    app, found = launch(), []
    for page, shortcut in (("Race", "Count a drop"), ("Flak", "Tap or fire"), ("Lessons", "Next slide")):
        app.click(page)
        app.key("ctrl+question")
        app.dialog("Keyboard shortcuts")
        app.find(shortcut)
        found += unnamed(app) if page == "Race" else []
        app.key("Escape")
        app.focus()
    app.key("F10")
    app.find("About Towerkit")
    found += unnamed(app)
    app.key("a")
    app.dialog("About")
    app.find("Maths and engineering workshops for schools")
    assert sorted(set(found + unnamed(app))) == []


def test_with_doubled_text_the_race_fits_a_small_screen(launch, workshop, set_gtk):
    set_gtk("gtk-font-name=Cantarell 22")
    app = launch(workshop)

    def fits(name):
        x, y, width, height = app.box(app.find(name, "push button"))
        return width > 0 and x + width <= app.desktop.size[0] and y + height <= app.desktop.size[1]

    app.click("Another Round")
    wait_until(lambda: app.box(app.find("*", "combo box"))[2] > 250, "room for the team's name")
    assert fits("Get Ready")
    app.type("30\n")
    wait_until(lambda: fits("Start (Space)") and fits("Cancel Run"), "the run's buttons to be on the screen")


def test_a_race_by_keyboard_alone(launch):
    app = launch()
    app.find("Welcome to Towerkit")
    app.key("alt+2")
    app.find("No Teams Yet")
    app.type("Dreigiau\n")
    app.find("Remove Dreigiau")
    app.key("alt+1")
    app.type("38,5")
    app.key("Page_Down")
    app.find("The clock starts at the line")
    for lap in range(3):
        app.key("Page_Down")
        app.find(f"Lap {lap + 1} of 3")
        time.sleep(3)
    app.key("Page_Down")
    app.find("Rank 1: in the lead!")
    app.key("Page_Up")
    app.find("Lap 3 of 3")
