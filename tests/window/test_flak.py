"""The flak demo, played in the real window."""


def test_a_gunner_aims_and_fires_by_keyboard(open_by_keyboard):
    app = open_by_keyboard("Flak")
    app.find("Your gun: at -260, -90*")
    app.key(*["Right"] * 38, *["Up"] * 25, "space")
    app.find("Well done!")


def test_a_slider_does_not_take_the_keys_that_change_level(open_by_keyboard):
    app = open_by_keyboard("Flak")
    app.find("Your gun*")
    app.key("Next")
    app.click("330 km")
    app.click("Fuse", "slider")
    app.key("Next")
    app.find("The Triangle")


def test_a_pilot_raises_an_orbit_with_a_held_key(launch):
    app = launch("--pupil")
    app.click("Play Flak")
    app.find("Your gun*")
    app.key(*["Next"] * 10)
    app.find("Predict first: You have fuel for one short push*")
    app.key("Return")
    app.xdotool("keydown", "Right")
    try:
        app.find("1 of 3 in a row")
    finally:
        app.xdotool("keyup", "Right")
    app.find("You predicted “Straight away from the sun”, which was not right.*")
