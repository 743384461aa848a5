"""The flak demo, played in the real window."""


def test_a_gunner_aims_and_fires_by_keyboard(open_by_keyboard):
    app = open_by_keyboard("Flak")
    app.find("Your gun: at -260, -90*")
    app.key(*["Right"] * 38, *["Up"] * 25, "space")
    app.find("Well done!")


def test_a_pilot_raises_an_orbit_with_a_held_key(launch):
    app = launch("--pupil")
    app.click("Play Flak")
    app.find("Your gun*")
    app.key(*["Next"] * 10)
    app.find("Your ship: at 0, -150*")
    app.xdotool("keydown", "Right")
    try:
        app.find("Well done!")
    finally:
        app.xdotool("keyup", "Right")
