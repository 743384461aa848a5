"""A number that is typed and then left by Tab takes effect while GTK is still moving the focus."""


def retype(app, name, text, window=None):
    x, y, _, height = app.box(app.find(name, "spin button"))
    app.click_at(x + 15, y + height // 2, window)
    app.key("ctrl+a")
    app.type(text)
    app.key("Tab")


def test_a_lesson_s_number_of_teams(launch):
    app = launch(G_DEBUG="fatal-criticals")
    app.click("Lessons")
    app.click("Racing Towers", "push button")
    app.find("Aims")
    retype(app, "How many teams", "13")
    app.find("65")  # Five sheets of paper for each.


def test_an_import_s_row_of_headings(launch, tmp_path):
    (tmp_path / "in.csv").write_text("Team,Name\nA,Pupil A\nTeam,Name\nB,Pupil B\n")
    app = launch(G_DEBUG="fatal-criticals")
    app.find("Welcome to Towerkit")
    app.key("ctrl+i")
    app.dialog("Import a Sheet")
    app.type(f"{tmp_path}/in.csv\n")
    app.find("This will add 2 teams*")
    retype(app, "Headings in row", "3", app.dialog("Import a Sheet"))
    app.find("This will add 1 team,*")
