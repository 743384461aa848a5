"""Fixtures for the tests of the window."""

import time
from pathlib import Path

import pytest

MAX_TABS = 40


@pytest.fixture
def open_by_keyboard(launch):
    """Starts the pupils' window and opens a demo from the gallery, with no use of the pointer."""

    def start(demo):
        app = launch("--pupil")
        card = app.find(f"Play {demo}")
        for _ in range(MAX_TABS):
            if card.get_state_set().contains(app.atspi.StateType.FOCUSED):
                app.key("Return")
                return app
            app.key("Tab")
            time.sleep(0.1)
        pytest.fail(f"Tab never reaches {demo}")

    return start


@pytest.fixture
def set_gtk(environment):
    """Makes SETTING, a line of GTK's settings.ini, the only one for windows that are started from now on."""

    def write(setting):
        folder = Path(environment["HOME"], ".config/gtk-4.0")
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "settings.ini").write_text(f"[Settings]\n{setting}\n")

    return write


@pytest.fixture
def connect_node():
    """Connects the window to the Node at PORT, from the Sensors page."""

    def connect(app, port):
        app.click("Sensors")
        app.click("Connect to a port that is not listed")
        app.type(f"{port}\n")
        app.find("Sensor 7")

    return connect
