"""The colouring demo, played by keyboard in the real window."""

SCENE = "A graph. Dots: 7. Lines: 12."


def test_the_first_level_sparks_and_is_won(open_by_keyboard):
    app = open_by_keyboard("Colouring")
    app.find(f"{SCENE} Coloured: 0 of 7.")
    app.key("Right", "1")
    app.find(f"A (colour 1), joined to B, F, G. {SCENE} Coloured: 1 of 7.")
    app.key("Left", "1")
    app.find(f"F (colour 1), joined to A (colour 1), E, G. {SCENE} Sparks!*")
    app.key("2", "Right", "Right", "2", "Left", "3", "Left", "1", "Down", "2", "Right", "1")
    app.find("Well done!")
