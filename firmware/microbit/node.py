"""The Towerkit node protocol for a BBC micro:bit V2. Put this file beside gate.py, car.py or bridge.py."""

import random

import micropython
import radio
import utime
from microbit import Image, MicroBitDigitalPin, display, uart

RADIO_GROUP = 42  # Change it, on every board, if two workshops are within earshot.
MAX_FRAME_BYTES = 80
MAX_TOKEN_DIGITS = 20
MAX_EDGES = 64
RESEND_MIN_MS = 160
RESEND_SPREAD_MS = 80
HELLO_SLOT_MS = 5
LINE_RELEASE_MS = 30
BALL_REST_MS = 50
IDENTITY_FILE = "towerkit.txt"


def checksum(body: bytes) -> bytes:
    """CRC-16/XMODEM as four hex digits."""
    crc = 0
    for byte in body:
        folded = (crc >> 8) ^ byte
        folded ^= folded >> 4
        crc = ((crc << 8) ^ (folded << 12) ^ (folded << 5) ^ folded) & 0xFFFF
    return ("%04X" % crc).encode()


def fields_of(frame: bytes) -> list[str]:
    """Empty unless the frame is sound."""
    frame = frame.rstrip(b"\r\n")
    body = frame[1:-5]
    if frame[:1] != b"$" or frame[-5:] != b"*" + checksum(body) or not body or max(body) > 127:
        return []
    return body.decode().split(",")


class Link:
    def receive(self) -> bytes:
        """One frame, or nothing. Never waits."""
        raise NotImplementedError

    def send(self, frame: bytes) -> None:
        raise NotImplementedError


class Usb(Link):
    def __init__(self) -> None:
        uart.init(115200)
        micropython.kbd_intr(-1)  # Or a stray byte 03 would stop the program.
        self.pending = b""

    def receive(self) -> bytes:
        if uart.any():
            self.pending += uart.read() or b""
        end = self.pending.find(b"\n") + 1
        if end == 0:
            self.pending = self.pending[-MAX_FRAME_BYTES:]
            return b""
        line, self.pending = self.pending[:end], self.pending[end:]
        start = line.rfind(b"$")
        return line[start:] if start >= 0 and end - start <= MAX_FRAME_BYTES else b""

    def send(self, frame: bytes) -> None:
        uart.write(frame)


class Radio(Link):
    """A frame to a packet."""

    def __init__(self) -> None:
        radio.config(group=RADIO_GROUP, length=MAX_FRAME_BYTES, queue=8, power=7)
        radio.on()

    def receive(self) -> bytes:
        return radio.receive_bytes() or b""

    def send(self, frame: bytes) -> None:
        radio.send_bytes(frame)


class Clock:
    """Time since power-on, in two parts because large numbers would cause pauses to collect garbage."""

    def __init__(self) -> None:
        self.ticks = utime.ticks_us()
        self.ms = 0
        self.spare_us = 0

    def advance(self) -> None:
        ticks = utime.ticks_us()
        self.spare_us += utime.ticks_diff(ticks, self.ticks)
        self.ticks = ticks
        self.ms += self.spare_us // 1000
        self.spare_us %= 1000

    def stamp(self) -> str:
        return "%09d%03d" % (self.ms, self.spare_us)


class Input:
    """A pin with a pull-up. A line is seen, or the ball is off, while it is low."""

    def __init__(self, name: str, pin: MicroBitDigitalPin, inverted: bool = False) -> None:
        self.name = name
        self.pin = pin
        self.low_level = int((name != "BALL") != inverted)
        # How long the pin must rest to reach level 0, and level 1.
        self.rest_ms = (BALL_REST_MS, BALL_REST_MS) if name == "BALL" else (LINE_RELEASE_MS, 0)
        pin.read_digital()  # The first read turns on a pull-down, so it must come before the pull-up.
        pin.set_pull(pin.PULL_UP)
        self.level = self.read()
        self.changed_ms = 0
        self.changed_stamp = ""

    def read(self) -> int:
        return int(self.pin.read_digital()) ^ self.low_level

    def poll(self, clock: Clock) -> str:
        """The stamp of a change that has now lasted long enough to be believed, or nothing."""
        level = self.read()
        if level == self.level:
            self.changed_stamp = ""
            return ""
        if not self.changed_stamp:
            self.changed_ms, self.changed_stamp = clock.ms, clock.stamp()
        if clock.ms - self.changed_ms < self.rest_ms[level]:
            return ""
        stamp, self.changed_stamp, self.level = self.changed_stamp, "", level
        return stamp


class Node:
    def __init__(self, link: Link, inputs: list[Input], first_number: int) -> None:
        self.link = link
        self.inputs = inputs
        try:
            with open(IDENTITY_FILE) as file:
                self.number, self.boot = map(int, file.read().split())
        except (OSError, ValueError):
            self.number, self.boot = first_number, 0
        self.boot += 1
        self.store_identity()
        self.clock = Clock()
        self.edges: list[tuple[int, str]] = []
        self.seq = 0
        self.resend_due_ms = 0
        self.hello_due_ms = 0
        self.owes_hello = True
        self.show_levels()

    def store_identity(self) -> None:
        with open(IDENTITY_FILE, "w") as file:
            file.write("%d %d" % (self.number, self.boot))

    def levels(self) -> str:
        levels = {"A": 0, "B": 0, "BALL": 1}
        for each in self.inputs:
            levels[each.name] = each.level
        return "%d%d%d" % (levels["A"], levels["B"], levels["BALL"])

    def show_levels(self) -> None:
        levels = self.levels()
        display.show(Image.NO if levels[2] == "0" else Image.YES if levels == "001" else Image.SQUARE)

    def sample(self) -> None:
        self.clock.advance()
        for each in self.inputs:
            stamp = each.poll(self.clock)
            if stamp:
                self.seq += 1
                self.edges.append((self.seq, "%d,%s,%d,%s" % (self.seq, each.name, each.level, stamp)))
                if len(self.edges) > MAX_EDGES:
                    self.edges.pop(0)
                self.show_levels()

    def say(self, kind: str, rest: str) -> None:
        """Samples between the slow steps, since nothing else watches the pins."""
        body = ("%s,%d,%d,%s" % (kind, self.number, self.boot, rest)).encode()
        self.sample()
        frame = b"$" + body + b"*" + checksum(body) + b"\r\n"
        self.sample()
        self.link.send(frame)

    def obey(self, fields: list[str], arrived: str) -> None:
        kind = fields[0]
        numbers = [int(field) if field.isdigit() else -1 for field in fields[1:4]] + [-1, -1, -1]
        if kind == "WHO" and not self.owes_hello:
            self.owes_hello, self.hello_due_ms = True, self.clock.ms + self.number % 16 * HELLO_SLOT_MS
        if numbers[0] != self.number:
            return
        if kind == "PING" and numbers[1] >= 0 and len(fields[2]) <= MAX_TOKEN_DIGITS:
            self.say("CLOCK", "%s,%s,%s,%d" % (fields[2], arrived, self.levels(), self.seq))
        elif kind == "ACK" and self.edges and numbers[1:3] == [self.boot, self.edges[0][0]]:
            self.edges.pop(0)
            self.resend_due_ms = 0
        elif kind == "ASSIGN" and 1 <= numbers[1] <= 255:
            self.number = numbers[1]
            self.store_identity()
            self.owes_hello = True

    def step(self) -> None:
        frame = self.link.receive()
        self.sample()
        if frame:
            arrived = self.clock.stamp()
            fields = fields_of(frame)
            if fields:
                self.obey(fields, arrived)
        if self.owes_hello and self.clock.ms >= self.hello_due_ms:
            self.owes_hello = False
            self.say("HELLO", "1")
        if self.edges and self.clock.ms >= self.resend_due_ms:
            self.resend_due_ms = self.clock.ms + RESEND_MIN_MS + random.randrange(RESEND_SPREAD_MS)
            self.say("EDGE", self.edges[0][1])

    def run(self) -> None:
        while True:
            self.step()
