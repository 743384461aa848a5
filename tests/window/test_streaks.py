"""The streaks demo, played by keyboard in the real window."""


def test_the_first_level_is_won(open_by_keyboard):
    app = open_by_keyboard("Streaks")
    app.find("A coin, waiting*")
    app.key(*["space"] * 40)
    app.find("Well done!")
