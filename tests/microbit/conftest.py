"""Micro:bits for the tests."""

import contextlib
import os
import threading
import tty

import pytest
from microbit.mock_microbit import Board, SwitchedOff


@pytest.fixture
def cable():
    """Makes a pseudo-terminal, and returns the board's end, the laptop's end and the port's name."""
    ends = []

    def plug():
        ends.extend(os.openpty())
        tty.setraw(ends[-1])
        return ends[-2], ends[-1], os.ttyname(ends[-1])

    yield plug
    for end in ends:
        os.close(end)


@pytest.fixture
def start(cable):
    """Runs a program on a new board, on a thread, until the test ends."""
    running = []

    def run(board, program):
        with contextlib.suppress(SwitchedOff):
            board.load(program)

    def switch_on(program, **links):
        board = Board(**links)
        running.append((board, threading.Thread(target=run, args=(board, program), daemon=True)))
        running[-1][1].start()
        return board

    yield switch_on
    for board, thread in running:
        assert thread.is_alive(), "the program stopped by itself"
        board.on = False
        thread.join()
