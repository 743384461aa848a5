"""Fixtures for the tests of the window."""

import time

import pytest

MOST_TABS = 40


@pytest.fixture
def open_by_keyboard(launch):
    """Starts the pupils' window and opens a demo from the gallery, with no use of the pointer."""

    def start(demo):
        app = launch("--pupil")
        card = app.find(f"Play {demo}")
        for _ in range(MOST_TABS):
            if card.get_state_set().contains(app.atspi.StateType.FOCUSED):
                app.key("Return")
                return app
            app.key("Tab")
            time.sleep(0.1)
        pytest.fail(f"Tab never reaches {demo}")

    return start
