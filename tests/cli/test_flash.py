"""towerkit-cli flash when it cannot succeed. tests/firmware/flash.c has the real bootloaders."""

import os
import threading
import tty


def test_the_port_is_needed(cli):
    assert "--port" in cli("flash", status=2).stderr


def test_a_missing_port_is_named(cli, tmp_path):
    assert f"no port {tmp_path}/ttyUSB9" in cli("flash", "--port", tmp_path / "ttyUSB9", status=1).stderr


def test_a_plain_file_is_left_alone(cli, tmp_path):
    (tmp_path / "notes").write_text("kept")
    assert "not a serial port" in cli("flash", "--port", "notes", status=1).stderr
    assert (tmp_path / "notes").read_text() == "kept"


def test_a_missing_avrdude_is_named(cli, environment, tmp_path):
    assert (
        "avrdude" in cli("flash", "--port", "x", status=1, env=environment | {"PATH": str(tmp_path)}).stderr
    )


def test_another_chip_is_not_written_to(cli):
    master, slave = os.openpty()
    tty.setraw(slave)
    answers = {b"A": b"\x04", b"u": b"\x1e\x94\x06"}  # Any parameter; the signature of an ATmega168.
    commands = []

    def bootloader():
        while (command := os.read(master, 300)[:1]) != b"Q":
            commands.append(command)
            os.write(master, b"\x14" + answers.get(command, b"") + b"\x10")
        os.write(master, b"\x14\x10")

    threading.Thread(target=bootloader, daemon=True).start()
    assert "ATmega328P" in cli("flash", "--port", os.ttyname(slave), status=1).stderr
    assert b"u" in commands and b"d" not in commands
