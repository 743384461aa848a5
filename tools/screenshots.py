"""Makes the manual's screenshots from the real window: screenshots.py PROGRAMS OUT."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from desktop import Desktop, wait_until
from sensor_node import Node

RESULTS = """Team,Time,Height
Dreigiau,41.27,38.5
Café Racers,62.5,72
Tŵr Uchel,95.04,101
Low Riders,18.9,12
Paper Jets,31.25,36
Wobblers,52,40
Dreigiau,44.1,48
Paper Jets,37.5,50
Low Riders,25,24
Wobblers,47,56
"""


def main(programs: Path, out: Path, home: Path) -> None:
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "LC_ALL": "C.UTF-8",
        "SDL_AUDIODRIVER": "dummy",
    }
    (home / ".config/gtk-4.0").mkdir(parents=True)
    (home / ".config/gtk-4.0/settings.ini").write_text("[Settings]\ngtk-font-name=Cantarell 11\n")
    (home / "results.csv").write_text(RESULTS)
    for command in (
        ["new", "Year 9.towerkit", "--title", "Year 9", "--attempts", "2"],
        ["import", "Year 9.towerkit", "results.csv"],
    ):
        subprocess.run([programs / "towerkit-cli", *command], cwd=home, check=True)

    def shoot(name: str, window: str = "root") -> None:
        time.sleep(1)
        subprocess.run(["import", "-window", window, "-strip", out / f"{name}.png"], check=True)

    with Desktop() as desktop:
        app = desktop.launch([programs / "towerkit", home / "Year 9.towerkit"], environment)
        try:
            for name, clicks in (
                ("demos", ["Demos"]),
                ("lesson", ["Lessons"]),
                ("debrief", ["Results", "Debrief"]),
            ):
                for click in clicks:
                    app.click(click)
                shoot(name)
            app.key("F5")
            app.dialog("Projector")
            shoot("projector")
            app.key("Escape")
            app.focus()
            with Node(home / "port") as node:
                app.click("Sensors")
                app.click("Connect to a port that is not listed")
                app.type(f"{node.path}\n")
                app.find("Sensor 7")
                app.key("alt+1")
                app.click("Ball height (cm)", "text")
                app.type("38.5\n")
                start_s = time.monotonic() + 1
                for after_s in (0, 3.5, 7.1, 13.9, 20.8):
                    node.cross(start_s + after_s)
                shoot("question")
                app.key("f")
                app.click("Sensors")
                app.click("Disconnect")
                wait_until(lambda: "Sensor 7" not in app.names(), "the sensor to go")
            app.key("ctrl+n")
            app.click("Try a practice race")
            app.find("Lap 2 of 3")
            shoot("race")
            app.click("Correct…")
            shoot("corrections", app.dialog("Correct a Run"))
            app.key("Escape")
            app.focus()
            app.click("Sensors")
            app.click("Raw traffic")
            shoot("sensors")
        finally:
            app.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), Path(folder))
