"""Seeded clicks and keys under the sanitizers. The launch fixture fails on a crash or a critical."""

import contextlib
import os
import random
import subprocess

# `./dev monkey` sends 10,000, which takes too long for every run of the tests.
EVENTS, BATCH = int(os.environ.get("TOWERKIT_MONKEY_EVENTS", 1000)), 25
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
# GTK 4.8 itself now and then logs these under a flood of keys: the first in its file chooser, and the second
# when it finds no monitor for a popover. They are fatal only here.
GTK_FAULTS = ("gtk_tree_sortable_get_sort_column_id", "gdk_monitor_get_geometry")


def somewhere(chance, in_title_bar=0.1):
    # The top corners are spared: they hold Quit and the window's own buttons.
    if chance.random() < in_title_bar:
        return f"mousemove {chance.randrange(200, 1180)} {chance.randrange(12, 45)}"
    return f"mousemove {chance.randrange(200, 1350)} {chance.randrange(55, 750)}"


def one_event(chance):
    events = [
        f"{somewhere(chance)} click --delay 0 1",
        # A drag from the title bar would take the window off the screen.
        f"{somewhere(chance, 0)} mousedown 1 {somewhere(chance)} mouseup 1",
        f"{somewhere(chance)} click --delay 0 {chance.choice((4, 5))}",
        f"key --delay 0 {chance.choice(KEYS)}",
        f"key --delay 0 {chance.randrange(10)} {chance.choice(('Tab', 'shift+Tab', 'Return'))}",
    ]
    return chance.choices(events, weights=(43, 8, 4, 39, 6))[0]


def test_random_clicks_and_keys(launch, set_gtk, cli, tmp_path):
    (tmp_path / "in.csv").write_text("Team,Time,Height\nA,41.27,38.5\nB,30,20\n<b>,50,60\n")
    cli("new", "w.towerkit", "--min-lap", 0.1)
    cli("import", "w.towerkit", "in.csv")
    # So that Print cannot reach a real printer.
    set_gtk("gtk-print-backends=file")
    # An empty mock of /sys, so that there is no real serial port to connect to.
    (tmp_path / "mock/sys/class/tty").mkdir(parents=True)
    mock = {"LD_PRELOAD": "libumockdev-preload.so.0", "UMOCKDEV_DIR": str(tmp_path / "mock")}
    # After a critical GTK may loop for ever, so stop at the first.
    variables = mock | {"G_DEBUG": "fatal-criticals"}
    app = launch(tmp_path / "w.towerkit", **variables)
    chance = random.Random(int(os.environ.get("TOWERKIT_MONKEY_SEED", 1)))

    for batch in range(EVENTS // BATCH):
        if app.process.poll() == 0:  # It found Quit.
            app = launch(tmp_path / "w.towerkit", **variables)
        others = [window for window in app.windows() if window != app.window]
        for window in others if batch % 4 == 0 else app.windows(FOREIGN):
            app.xdotool("windowfocus", window, "key", "Escape")
        if not others or batch % 4 == 0:
            app.xdotool("windowfocus", app.window)
        if batch % 4 == 0:
            app.xdotool("mousemove", 100, chance.randrange(80, 540), "click", 1)
        script = " sleep 0.004 ".join(one_event(chance) for _ in range(BATCH))
        subprocess.run(["xdotool", *script.split()], check=True)
        try:
            app.root.get_child_count()  # Waits for the window to catch up.
        except app.desktop.glib.Error:
            with contextlib.suppress(subprocess.TimeoutExpired):
                app.process.wait(2)
        if any(fault in app.errors() for fault in GTK_FAULTS):
            app.kill()
            app.log.truncate(0)
            app = launch(tmp_path / "w.towerkit", **variables)
    assert cli("standings", "w.towerkit").stdout
