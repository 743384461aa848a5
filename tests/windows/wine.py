"""A Windows of its own, for one user who has accents in their name, with Towerkit's zip unpacked in it."""

import contextlib
import os
import subprocess
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
DIST = ROOT / "build-dist"
USER = "Siân Ŵyn"
N_PORTS = 4
DEVICES_KEY = r"HKEY_LOCAL_MACHINE\System\CurrentControlSet\Enum"
INSTANCE_ID_KEY = r"Properties\{78C34FC8-104A-4ACA-9EA4-524D52996E57}\0100"
TEXT_PROPERTY = "ffff0012"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine(contextlib.ExitStack):
    """COM1 to COM4 lead to whatever the links in PORTS do."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.ports = folder, folder / "ports"
        self.top = folder / "Cof bach Siân ŵ" / "Towerkit"
        self.drive = folder / "prefix/drive_c"
        self.profile = self.drive / "users" / USER
        self.variables = {
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            # Wine would otherwise offer to download .NET and a browser, and add to the Linux menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "USER": USER,
        }

    def __enter__(self):
        super().__enter__()
        with zipfile.ZipFile(next(DIST.glob("*.zip"))) as archive:
            archive.extractall(self.top.parent)
        for name in ("ports", "prefix", "home"):
            (self.folder / name).mkdir()
        self.variables["DISPLAY"] = self._start_display("Xvfb", "-screen", "0", "1366x768x24")
        self.callback(self.stop)
        self.run("wineboot", "--init")
        ports = {f"COM{n}": str(self.ports / f"COM{n}") for n in range(1, N_PORTS + 1)}
        self.add_to_registry({r"HKEY_LOCAL_MACHINE\Software\Wine\Ports": ports})
        self._add_keyboard_layout()
        self.restart()
        return self

    def _add_keyboard_layout(self):
        source, library = Path(__file__).with_name("keyboard-windows.c"), "windows/system32/kbdtest.dll"
        subprocess.run(
            ["x86_64-w64-mingw32ucrt-gcc", "-shared", "-o", self.drive / library, source], check=True
        )
        layout = r"HKEY_LOCAL_MACHINE\System\CurrentControlSet\Control\Keyboard Layouts\00000409"
        self.add_to_registry({layout: {"Layout File": "kbdtest.dll"}})

    def start_helper(self, *command, **options):
        process = subprocess.Popen(command, stderr=subprocess.DEVNULL, text=True, **options)
        self.callback(process.wait)
        self.callback(process.terminate)
        return process

    def _start_display(self, *server):
        command = [*server, "-displayfd", "1", "-noreset"]
        display = ":" + self.start_helper(*command, stdout=subprocess.PIPE).stdout.readline().strip()
        self.start_helper("openbox", env=os.environ | {"DISPLAY": display, "HOME": str(self.folder / "home")})
        return display

    @contextlib.contextmanager
    def two_monitors(self):
        """Moves this Windows to two monitors of 1024 by 768, side by side."""
        usual = self.variables["DISPLAY"]
        self.variables["DISPLAY"] = self._start_display(
            *("Xorg", "-config", Path(__file__).with_name("two-monitors.conf")),
            *("-logfile", self.folder / "xorg.log", "-novtswitch", "-sharevts"),
        )
        for options in (
            "--addmode DUMMY1 1024x768",
            "--output DUMMY0 --mode 1024x768 --primary --output DUMMY1 --mode 1024x768 --right-of DUMMY0",
            "--listmonitors",  # The second output counts as connected only once it has been asked again.
        ):
            subprocess.run(["xrandr", *options.split()], env=self.environment(), check=True)
        self.restart()
        self._give_monitors_their_ids()
        try:
            yield
        finally:
            self.variables["DISPLAY"] = usual
            self.restart()

    def _give_monitors_their_ids(self):
        """Windows gives every device this property, and Wine does not. Without it, GTK makes a window full
        screen only on the monitor where it already is."""
        lines = []
        for number in range(2):
            device = rf"DISPLAY\Default_Monitor\{number:04}&0000"
            value = f"{device}\0".encode("utf-16-le").hex(",")
            lines += [rf"[{DEVICES_KEY}\{device}\{INSTANCE_ID_KEY}]", f"@=hex({TEXT_PROPERTY}):{value}"]
        self._import_into_registry(lines)

    def environment(self, **more):
        return os.environ | {"HOME": str(self.folder / "home"), "LC_ALL": "C.UTF-8"} | self.variables | more

    def stop(self):
        """Ends every program of this Windows, and of no other."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.environment())

    def restart(self):
        self.stop()
        subprocess.run(
            ["wineserver", "--persistent"], env=self.environment(), stderr=subprocess.DEVNULL, check=True
        )
        # Wine's services and its desktop start now, so that they do not inherit a test's pipes and hold them
        # open. The desktop lasts only while a window is open.
        self.run("start", "/min", "notepad")
        time.sleep(3)

    def run(self, *command, status=0, timeout_s=300, **variables):
        """Returns what it printed. That goes through a file, as a program that it starts may outlive it."""
        with open(self.folder / "output", "w+", errors="replace") as output:
            done = subprocess.run(
                ["wine", *map(str, command)],
                env=self.environment(**variables),
                cwd=self.drive if self.drive.exists() else self.folder,
                stdout=output,
                stderr=output,
                timeout=timeout_s,
            )
            output.seek(0)
            text = output.read()
        assert status in (None, done.returncode), text[-4000:]
        return text

    def add_to_registry(self, keys):
        """KEYS gives each key's texts by name. A key that begins with a minus sign is deleted."""
        lines = []
        for key, values in keys.items():
            lines += [
                f"[{key}]",
                *(f'"{name}"="{text}"'.replace("\\", "\\\\") for name, text in values.items()),
            ]
        self._import_into_registry(lines)

    def _import_into_registry(self, lines):
        text = "\r\n".join(["Windows Registry Editor Version 5.00", *lines, ""])
        (self.folder / "keys.reg").write_text(text, "utf-16")
        self.run("reg", "import", windows_path(self.folder / "keys.reg"))

    def plug(self, name, terminal):
        (self.ports / name).unlink(missing_ok=True)
        (self.ports / name).symlink_to(terminal)
