"""Programming a board and replaying its traffic, from the Sensors page."""

import select
import time

from bootloader import Bootloader
from conftest import BUILD
from desktop import wait_until
from sensor_node import Node


def test_a_board_is_programmed_only_when_confirmed_and_then_connected(launch, usb_port):
    uno = usb_port("2341:0043")
    master = uno.master
    app = launch(**uno.variables)
    app.click("Sensors")
    app.click("Program", "push button")
    dialog = app.dialog("Program the Board")
    app.find("This replaces the program on the board at /dev/ttyACM0*")
    assert not select.select([master], [], [], 1)[0]

    bootloader = Bootloader(master)
    app.click("Program the Board", "push button", dialog)
    app.find("The board is now a Towerkit sensor.")
    bootloader.join(20)
    assert bootloader.holds_the_start_of(BUILD / "firmware/node/towerkit-node.hex")
    with Node(descriptor=master):
        app.find("Sensor 7")


def test_a_microbit_is_offered_its_program_and_is_sent_nothing(launch, usb_port, tmp_path):
    microbit = usb_port("0D28:0204")
    app = launch(**microbit.variables)
    app.click("Sensors")
    app.click("Program", "push button")
    dialog = app.dialog("Program a micro:bit")
    app.find("2. In Chrome or Edge, go to python.microbit.org.*")
    app.click("Save gate.py…", "push button", dialog)
    app.dialog("^Save the Program")
    app.key("ctrl+a")
    app.type(f"{tmp_path}/gate.py\n")
    app.find("Saved “*")
    assert (tmp_path / "gate.py").read_text() == (BUILD / "firmware/microbit/gate.py").read_text()
    assert not select.select([microbit.master], [], [], 0)[0]


def test_a_second_window_is_told_who_has_the_remembered_board(launch, usb_port, cli, tmp_path):
    uno = usb_port("2341:0043")
    cli("new", "other.towerkit")
    with Node(descriptor=uno.master):
        first = launch(**uno.variables)
        first.click("Sensors")
        first.click("Connect", "push button")
        first.find("Sensor 7")
        second = launch(tmp_path / "other.towerkit", fill_screen=False, **uno.variables)
        second.find(f"“/dev/ttyACM0” is in use by another program: towerkit, process {first.process.pid}.*")


def test_saved_traffic_plays_back_and_leaves_the_workshop_alone(launch, connect_node, cli, tmp_path):
    cli("new", "w.towerkit")
    app = launch(tmp_path / "w.towerkit")
    with Node(tmp_path / "port") as node:
        connect_node(app, node.path)
        node.cross(time.monotonic())
        wait_until(lambda: node.acknowledged == 4, "the edges")
        app.click("Raw traffic")
        app.click("Save the Traffic…")
        app.dialog("^Save")
        app.key("ctrl+a")
        app.type(f"{tmp_path}/traffic.txt\n")
        wait_until((tmp_path / "traffic.txt").exists, "the recording")
        app.focus()
        app.click("Disconnect")
        wait_until(lambda: "Sensor 7" not in app.names(), "the node to go")
    before = cli("log", "w.towerkit").stdout
    app.click("Play Back Saved Traffic…")
    app.dialog("^Play Back")
    app.type(f"{tmp_path}/traffic.txt\n")
    app.find("Sensor 7")
    assert "EDGE,7,1,4," in (tmp_path / "traffic.txt").read_text()
    assert cli("log", "w.towerkit").stdout == before
