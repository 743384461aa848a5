"""Run under umockdev: times a run from a mock Uno that comes back under another name."""

import os
import subprocess
import sys
import time

import gi

gi.require_version("UMockdev", "1.0")
from gi.repository import UMockdev  # noqa: E402
from sensor_node import Node  # noqa: E402

DEVICES = """P: /devices/usb1/1-{slot}/1-{slot}:1.0/tty/{name}
N: {name}
E: SUBSYSTEM=tty
E: DEVNAME=/dev/{name}
A: dev=166:{slot}
L: device=../../../1-{slot}:1.0

P: /devices/usb1/1-{slot}/1-{slot}:1.0
E: SUBSYSTEM=usb
L: driver=../../../../bus/usb/drivers/cdc_acm

P: /devices/usb1/1-{slot}
E: SUBSYSTEM=usb
A: idVendor=2341\\n
A: idProduct=0043\\n
A: serial=8573\\n
A: busnum=1\\n
A: devnum={slot}\\n
"""

program, preload = sys.argv[1:]
testbed = UMockdev.Testbed.new()
environment = os.environ | {"LD_PRELOAD": preload, "UMOCKDEV_DIR": testbed.get_root_dir()}


def plug(name, slot):
    testbed.add_from_string(DEVICES.format(name=name, slot=slot))
    os.open(f"/dev/{name}", os.O_RDWR | os.O_NOCTTY)  # Held, since umockdev cannot use a number twice.
    return testbed.get_dev_fd(f"/dev/{name}")


with Node(descriptor=plug("ttyACM0", 1)) as node:
    subprocess.run([program, "ports"], env=environment, check=True)
    command = [program, "time", "w.towerkit", "--team", "A", "--height", "30", "--port", "/dev/ttyACM0"]
    with subprocess.Popen(command, env=environment) as timer:
        try:
            assert node.pinged.wait(20)
            start = time.monotonic() + 0.5
            node.cross(start)
            time.sleep(0.5)
            testbed.remove_device("/sys/devices/usb1/1-1/1-1:1.0/tty/ttyACM0")
            old, node.master = node.master, os.open(os.devnull, os.O_WRONLY)
            os.dup2(node.master, old)
            node.cross(start + 1.5)
            node.master = plug("ttyACM1", 2)
            timer.wait(20)
        finally:
            timer.kill()
