"""The Tower Lab, played in the real window."""


def test_the_intake_is_found_by_keyboard(open_by_keyboard):
    app = open_by_keyboard("Tower Lab")
    app.find("A jet car with an intake of 1.30*")
    app.key(*["Left"] * 14, "space")
    app.find("Well done!")


def test_the_workshops_runs_and_typed_ones_reach_the_sandbox(launch, cli, tmp_path):
    cli("new", "class.towerkit")
    for team, time in ("Dreigiau", "41.27"), ("Barcud", "50"), ("Eryr", "dnf"):
        cli("add-run", "class.towerkit", "--team", team, "--time", time, "--height", 38)
    app = launch(tmp_path / "class.towerkit")
    app.click("Demos", "list item")
    app.click("Play Tower Lab")
    app.find("A jet car*")
    app.key(*["Next"] * 4)
    app.find("A tower 26 cm tall. 2 real runs")
    app.click("Add real runs*", "text")
    app.type("39.5 44; 1:02 61\n")
    app.find("A tower 26 cm tall. 4 real runs")

    # The sandbox's work is there on coming back to it.
    app.click("Previous Level")
    app.find("Four computer methods*")
    app.key("Next")
    app.find("A tower 26 cm tall. 4 real runs")
