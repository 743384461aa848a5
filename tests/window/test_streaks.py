"""The streaks demo, played by keyboard in the real window."""

from desktop import wait_until


def test_the_first_level_is_won(open_by_keyboard):
    app = open_by_keyboard("Streaks")
    app.find("A coin, waiting*")

    def toss_some_more():
        app.key(*["space"] * 30)
        return "Well done!" in app.names()

    wait_until(toss_some_more, "four tosses alike", timeout_s=90)
