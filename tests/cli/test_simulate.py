"""towerkit-cli simulate."""

import subprocess
import tty
from binascii import crc_hqx

import pytest


def test_the_printed_port_carries_the_run_that_is_reported(cli, environment):
    command = [cli.program, "simulate", "--laps", "1", "--runs", "1", "--height", "10", "--seed", "1"]
    track = subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )
    crossings_us = set()
    with track, open(track.stdout.readline().strip(), "r+b", buffering=0) as port:
        tty.setraw(port)
        while len(crossings_us) < 3:  # Front wheels, rear wheels, and the front ones again.
            kind, *fields = port.readline().decode().split("*")[0].split(",")
            if kind == "$EDGE":
                body = ",".join(["ACK", *fields[:3]]).encode()
                port.write(b"$%s*%04X\r\n" % (body, crc_hqx(body, 0)))
                if fields[3:5] == ["A", "1"]:
                    crossings_us.add(int(fields[5]))
        reported_s = float(track.communicate(timeout=60)[1].split()[-2])
    assert track.returncode == 0
    assert (max(crossings_us) - min(crossings_us)) / 1e6 == pytest.approx(reported_s, abs=1e-4)


def test_a_height_of_zero_is_refused(cli):
    assert "--height" in cli("simulate", "--height", 0, status=1).stderr
