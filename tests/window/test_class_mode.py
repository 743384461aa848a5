"""Class mode, played in the real window with only a clicker's two keys."""

import pytest

FORWARD, BACK = "Page_Down", "Page_Up"


@pytest.fixture
def open_for_class(launch, cli, tmp_path, set_gtk):
    """Opens a workshop of three teams, and then that level of a demo in class mode."""

    def start(demo, level):
        set_gtk("gtk-enable-animations=false")
        cli("new", "class.towerkit")
        for team in "Dreigiau", "Barcud", "Eryr":
            cli("add-run", "class.towerkit", "--team", team, "--time", 40, "--height", 38)
        app = launch(tmp_path / "class.towerkit")
        app.click("Demos", "list item")
        app.click(f"Play {demo}")
        app.find("Class Mode")
        app.key(*[FORWARD] * (level - 1), "F5")
        return app

    return start


def show_hands(app, *counts):
    app.key(FORWARD)
    for count in counts:
        app.key(*[BACK] * count, FORWARD)


def test_teams_predict_and_the_hands_stand_beside_the_truth(open_for_class):
    app = open_for_class("Colouring", 8)
    app.find("Joined dots must have different colours. How few colours will do?")
    show_hands(app, 3, 2, 1, 0, 0)
    app.find("Talk it over. Dreigiau, what is your answer?")
    assert not any("The answer is" in name for name in app.names())

    # The median is 2, and the team says 3. Show Me is then played to its end.
    app.key(BACK, FORWARD)
    app.find("Show Me")
    app.key(FORWARD)
    app.find("Right! The answer is 3.")
    app.find("Show of hands. 2: 3. 3: 2. That is right. 4: 1.*")
    app.find("Dreigiau, 1 point")

    app.key(FORWARD)
    app.find("Think first. What is your answer?")
    show_hands(app, 1, 0, 0, 0, 0)
    app.find("Talk it over. Barcud, what is your answer?")

    app.key(FORWARD)
    app.find("Show Me")
    app.key(BACK, BACK, BACK, FORWARD)  # Past Next Round and Go On, to the pen.
    assert "Wipe" not in app.names()
    app.key(BACK, FORWARD)  # This circles the first thing on the picture.
    app.find("Wipe")

    app.key("Escape")
    app.find("Class Mode")


def test_the_pupils_own_runs_pile_up_and_are_kept(open_for_class):
    app = open_for_class("Streaks", 13)
    app.find("Toss a real coin*")
    app.key(FORWARD)
    app.key(*[FORWARD] * 3, BACK, BACK, FORWARD, BACK, FORWARD, FORWARD, BACK)
    app.find("Add a pupil whose longest run was 7*")
    assert any("Pupils: 4    Your mean: 5.0" in name for name in app.names())

    app.key(*[FORWARD] * 7)  # Past the last column, to Go On, and on to the next level.
    app.find("This is a new machine*")
    app.key(BACK)
    app.find("Toss a real coin*")
    assert any("Pupils: 4    Your mean: 5.0" in name for name in app.names())


def test_a_team_named_after_a_pupil_is_kept_off_the_scoreboard(launch, cli, tmp_path):
    (tmp_path / "runs.csv").write_text("Pupil,Time,Height\nPupil A,41,38\n")
    cli("new", "class.towerkit")
    cli("import", "class.towerkit", "runs.csv")
    app = launch(tmp_path / "class.towerkit")
    app.click("Streaks", "list item")
    app.click("Class Mode")
    app.find("Competitor 1, 0 points")
    assert not any("Pupil A" in name for name in app.names())
