"""The libserialport path, on a mock USB port."""

import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent


def test_an_uno_is_listed_timed_and_followed_to_its_new_name(cli, environment, tmp_path):
    cli("new", "w.towerkit", "--laps", 1, "--min-lap", 1)
    preload = f"{cli.program.parents[1]}/tests/sensor/libmodem-lines.so libumockdev-preload.so.0"
    variables = {"PYTHONPATH": str(HERE.parent), "ASAN_OPTIONS": "verify_asan_link_order=0:detect_leaks=0"}
    command = ["umockdev-wrapper", sys.executable, HERE / "usb_board.py", cli.program, preload]
    done = subprocess.run(
        command, cwd=tmp_path, env=environment | variables, capture_output=True, text=True, timeout=90
    )
    assert done.returncode == 0, done.stderr
    listing, armed, lap = done.stdout.splitlines()
    assert listing.split(None, 2) == ["/dev/ttyACM0", "2341:0043", "Arduino Uno"]
    assert armed == "armed" and "unplugged" in done.stderr
    assert float(lap.split()[2]) == pytest.approx(1.5, abs=0.005)
