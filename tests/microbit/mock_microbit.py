"""Runs a micro:bit program on CPython, with mocks of the modules that the board would give it."""

import builtins
import io
import os
import random
import select
import time
from collections import deque
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

PROGRAMS = Path(__file__).parents[2] / "firmware/microbit"
TICKS_PERIOD = 1 << 30


class SwitchedOff(Exception):
    pass


class Pin:
    PULL_UP = 1

    def __init__(self, board):
        self.board, self.pull, self.grounded, self.last_read = board, 0, False, 1
        self.fell_us = []  # When the program first saw each fall.

    def set_pull(self, pull):
        self.pull = pull

    def read_digital(self):
        level = int(self.pull == self.PULL_UP and not self.grounded)
        if self.pull and level < self.last_read:
            self.fell_us.append(self.board.last_ticks_us)
        self.last_read = level
        return level


class Air:
    """Every packet reaches every other radio, except for a share that is lost."""

    def __init__(self, loss):
        self.loss, self.queues, self.luck = loss, [], random.Random(1)


class Board:
    """Its ticks wrap a second after it starts. Set now_us to give it a clock of your own."""

    def __init__(self, usb=None, air=None):
        self.usb, self.air, self.on = usb, air, True
        self.now_us = lambda: time.monotonic_ns() // 1000
        self.first_ticks_us = self.last_ticks_us = None
        self.pins = [Pin(self) for _ in range(3)]
        self.files, self.packets, self.packet_bytes = {}, deque(), 32
        uart = SimpleNamespace(
            init=Mock(),
            any=self.usb_has_bytes,
            read=lambda: os.read(usb, 64),
            write=lambda data: os.write(usb, data),
        )
        pins = {f"pin{number}": pin for number, pin in enumerate(self.pins)}
        self.modules = {
            "microbit": SimpleNamespace(
                uart=uart, display=Mock(), Image=Mock(), MicroBitDigitalPin=Pin, **pins
            ),
            "radio": SimpleNamespace(
                config=self.configure,
                on=lambda: air.queues.append(self.packets),
                send_bytes=self.transmit,
                receive_bytes=self.take_packet,
            ),
            "utime": SimpleNamespace(ticks_us=self.ticks_us, ticks_diff=lambda a, b: (a - b) % TICKS_PERIOD),
            "micropython": SimpleNamespace(kbd_intr=Mock()),
            "random": random.Random(2),
        }

    def pause(self):
        if not self.on:
            raise SwitchedOff
        time.sleep(0.0002)

    def usb_has_bytes(self):
        self.pause()
        return bool(select.select([self.usb], [], [], 0)[0])

    def configure(self, *, group, length, queue, power):
        self.packets, self.packet_bytes = deque(maxlen=queue), length

    def transmit(self, packet):
        for queue in self.air.queues:
            if queue is not self.packets and self.air.luck.random() >= self.air.loss:
                queue.append(packet[: self.packet_bytes])

    def take_packet(self):
        self.pause()
        return self.packets.popleft() if self.packets else None

    def ticks_us(self):
        self.last_ticks_us = self.now_us()
        if self.first_ticks_us is None:
            self.first_ticks_us = self.last_ticks_us
        return (self.last_ticks_us - self.first_ticks_us - 1_000_000) % TICKS_PERIOD

    def open(self, name, mode="r"):
        if mode == "w":
            self.files[name] = io.StringIO()
            self.files[name].close = Mock()
            return self.files[name]
        if name not in self.files:
            raise OSError(name)
        return io.StringIO(self.files[name].getvalue())

    def load(self, name, *ignored):
        """Imports a module, as the board would."""
        if name not in self.modules:
            scope = {
                "__builtins__": vars(builtins) | {"__import__": self.load, "open": self.open},
                "__name__": name,
            }
            exec(compile((PROGRAMS / f"{name}.py").read_text(), f"{name}.py", "exec"), scope)
            self.modules[name] = SimpleNamespace(**scope)
        return self.modules[name]
