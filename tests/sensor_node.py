"""A sensor node on a pseudo-terminal, for the tests that time runs from outside."""

import binascii
import contextlib
import os
import select
import threading
import time
import tty


class Node(threading.Thread):
    """Its clock runs 0.3 % fast."""

    def __init__(self, link_path=None, descriptor=None, uptime_s=100):
        super().__init__(daemon=True)
        self.path, self.master = link_path, descriptor
        if descriptor is None:
            self.master, self.slave = os.openpty()
            tty.setraw(self.slave)
            os.symlink(os.ttyname(self.slave), link_path)
        os.set_blocking(self.master, False)
        self.booted, self.edges, self.acknowledged = time.monotonic() - uptime_s, [], 0
        self.running, self.pinged = True, threading.Event()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.running = False
        self.join()

    def micros(self, when):
        return round((when - self.booted) * 1_003_000)

    def cross(self, when):
        """Waits until WHEN, and then both pairs of wheels have passed."""
        time.sleep(max(0, when + 0.12 - time.monotonic()))
        self.edges += [
            ("A", level, self.micros(when + late))
            for late, level in ((0, 1), (0.03, 0), (0.09, 1), (0.12, 0))
        ]

    def drop(self, from_when, to_when):
        """Waits until TO_WHEN, and then the ball has been off and put back."""
        time.sleep(max(0, to_when - time.monotonic()))
        self.edges += [("BALL", 0, self.micros(from_when)), ("BALL", 1, self.micros(to_when))]

    def say(self, body):
        with contextlib.suppress(OSError):
            os.write(self.master, b"$%s*%04X\r\n" % (body.encode(), binascii.crc_hqx(body.encode(), 0)))

    def hear(self, fields):
        if fields[0] == "WHO":
            self.say("HELLO,7,1,1")
        elif fields[0] == "PING":
            self.say(f"CLOCK,7,1,{fields[2]},{self.micros(time.monotonic())},001,{len(self.edges)}")
            self.pinged.set()
        elif fields[0] == "ACK":
            self.acknowledged = max(self.acknowledged, int(fields[3]))

    def run(self):
        heard, sent = b"", (0, 0)
        while self.running:
            with contextlib.suppress(OSError):
                if select.select([self.master], [], [], 0.01)[0]:
                    *lines, heard = (heard + os.read(self.master, 4096)).split(b"\n")
                    for line in lines:
                        self.hear(line.decode().strip("$\r").split("*")[0].split(","))
            seq = self.acknowledged + 1
            if seq <= len(self.edges) and (sent[0] != seq or time.monotonic() > sent[1] + 0.2):
                self.say("EDGE,7,1,{},{},{},{}".format(seq, *self.edges[seq - 1]))
                sent = seq, time.monotonic()
