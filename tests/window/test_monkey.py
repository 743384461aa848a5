"""Seeded clicks and keys, under the sanitizers. The launch fixture fails the test on a crash or a critical."""

import os
import random
import subprocess

EVENTS, BATCH = 10_000, 25
KEYS = [
    "space",
    "Return",
    "Tab",
    "shift+Tab",
    "Escape",
    "BackSpace",
    "Page_Down",
    "Page_Up",
    "Left",
    "Right",
    "Up",
    "Down",
    "d",
    "r",
    "m",
    "p",
    "a",
    "1",
    "3",
    "8",
    "5",
    "period",
    "comma",
    "F5",
    "ctrl+z",
    "ctrl+shift+z",
    "ctrl+comma",
    "ctrl+e",
    "ctrl+r",
    "ctrl+h",
]
# Dialogs that are GTK's own and could reach outside the test's folder.
FOREIGN = "^(Export|Print|Open.*|Save.*|Import a Sheet|Choose.*|Play Back.*)$"


def one_event(chance):
    # The top corners are spared: they hold Quit and the window's own buttons.
    x, y = chance.randrange(200, 1350), chance.randrange(55, 750)
    if chance.random() < 0.1:
        x, y = chance.randrange(200, 1180), chance.randrange(12, 45)
    return (
        chance.choices(
            [
                f"mousemove {x} {y} click 1",
                f"mousemove {x} {y} mousedown 1 mousemove {chance.randrange(200, 1350)} {chance.randrange(55, 750)} mouseup 1",
                f"mousemove {x} {y} click {chance.choice((4, 5))}",
                f"key {chance.choice(KEYS)}",
            ],
            weights=(45, 8, 4, 43),
        )[0]
        .replace("click", "click --delay 0")
        .replace("key", "key --delay 0")
    )


def test_ten_thousand_clicks_and_keys(launch, cli, tmp_path):
    (tmp_path / "in.csv").write_text("Team,Time,Height\nA,41.27,38.5\nB,30,20\n<b>,50,60\n")
    cli("new", "w.towerkit", "--min-lap", 0.1)
    cli("import", "w.towerkit", "in.csv")
    # An empty mock of /sys, so that there is no real serial port to connect to.
    (tmp_path / "mock/sys/class/tty").mkdir(parents=True)
    mock = {"LD_PRELOAD": "libumockdev-preload.so.0", "UMOCKDEV_DIR": str(tmp_path / "mock")}
    app = launch(tmp_path / "w.towerkit", **mock)
    chance = random.Random(int(os.environ.get("TOWERKIT_MONKEY_SEED", 1)))

    for batch in range(EVENTS // BATCH):
        others = [window for window in app.windows() if window != app.window]
        for window in others if batch % 4 == 0 else app.windows(FOREIGN):
            app.xdotool("windowfocus", window, "key", "Escape")
        if not others or batch % 4 == 0:
            app.xdotool("windowfocus", app.window)
        if batch % 4 == 0:
            app.xdotool("mousemove", 100, chance.randrange(80, 540), "click", 1)
        script = "\n".join(one_event(chance) + " sleep 0.004" for _ in range(BATCH))
        subprocess.run(["xdotool", "-"], input=script, text=True, check=True)
        app.root.get_child_count()  # Waits for the window to catch up.
    assert app.windows()
    assert cli("standings", "w.towerkit").stdout
