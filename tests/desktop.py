"""A private X display with an accessibility bus, and a user's hands and eyes on it.

Controls are found by their accessible names through AT-SPI, and worked with real clicks and keys.
"""

import contextlib
import os
import re
import subprocess
import tempfile
import time

PATIENCE_S = 40
# Later GTKs than Debian 12's leave the padding of a control's ancestors out of its position, which puts it at
# least this far up and to the left. There, buttons are pressed through AT-SPI and not with the pointer.
BOX_ERROR_PX = 12
TOAST_ABOVE_BOTTOM_PX = 35
# What SDL always says when it is asked to write the sound to a file.
SDL_DISK_NOTICE = re.compile(r"^CRITICAL: +(You are using the SDL disk i/o|Writing to file \[).*", re.M)


def wait_until(condition, what, timeout_s=PATIENCE_S):
    deadline = time.monotonic() + timeout_s
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what() if callable(what) else what}"
        time.sleep(0.1)
    return result


class Desktop(contextlib.ExitStack):
    """There can be one in a process, since AT-SPI connects once."""

    def __init__(self, width=1366, height=768):
        super().__init__()
        self.size = width, height

    def _start(self, *command):
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.callback(process.wait)
        self.callback(process.terminate)
        return process.stdout.readline().strip()

    def __enter__(self):
        super().__enter__()
        os.environ["XDG_RUNTIME_DIR"] = self.enter_context(
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        )
        screen = "{}x{}x24".format(*self.size)
        os.environ["DISPLAY"] = ":" + self._start(
            "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", screen
        )
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self._start("dbus-daemon", "--session", "--print-address")
        self.variables = {
            name: os.environ[name] for name in ("DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR")
        }

        import gi

        gi.require_version("Atspi", "2.0")
        from gi.repository import Atspi, GLib

        self.atspi, self.glib = Atspi, GLib
        return self

    def launch(self, command, environment, fill_screen=True):
        # GTK keeps much until exit, so leaks are left to the unit tests.
        quiet = {
            "ASAN_OPTIONS": "detect_leaks=0:verify_asan_link_order=0",
            "GTK_USE_PORTAL": "0",
            "GIO_USE_VFS": "local",
        }
        return App(self, command, environment | self.variables | quiet, fill_screen)


class App:
    def __init__(self, desktop, command, environment, fill_screen):
        self.desktop, self.atspi, self.killed = desktop, desktop.atspi, False
        self.log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            list(map(str, command)), env=environment, stderr=self.log, cwd=environment["HOME"]
        )
        self.window = wait_until(self.windows, "the window")[0]
        if fill_screen:
            self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, *desktop.size)
        self.focus(self.window)
        self.root = wait_until(self._root, "the accessibility tree")
        gtk_version = tuple(map(int, self.root.get_toolkit_version().split(".")))
        self.boxes_are_exact = gtk_version < (4, 10)

    def xdotool(self, *args):
        return subprocess.run(["xdotool", *map(str, args)], capture_output=True, text=True).stdout

    def windows(self, title=""):
        assert not self.process.poll(), self.errors()
        named = ["--all", "--name", title] if title else []
        return self.xdotool("search", "--onlyvisible", "--pid", self.process.pid, *named).split()

    def focus(self, window=None):
        """With no window manager, nothing else gives a window the keyboard."""
        self.xdotool("windowraise", window or self.window, "windowfocus", window or self.window)
        time.sleep(0.3)

    def dialog(self, title):
        """Waits for the window of that title, and gives it the keyboard."""
        window = wait_until(lambda: self.windows(title), f"a window called {title!r}")[0]
        self.focus(window)
        return window

    def _root(self):
        top = self.atspi.get_desktop(0)
        top.clear_cache()
        for index in range(top.get_child_count()):
            with contextlib.suppress(self.desktop.glib.Error, AttributeError):
                if (child := top.get_child_at_index(index)).get_process_id() == self.process.pid:
                    child.set_cache_mask(self.atspi.Cache.ROLE)  # All else can change.
                    return child
        return None

    def nodes(self, node=None):
        """Every accessible object on show, parents first."""
        node = node or self.root
        with contextlib.suppress(self.desktop.glib.Error):  # It went away meanwhile.
            for index in range(node.get_child_count()):
                child = node.get_child_at_index(index)
                if child and (child.get_role_name() not in ("panel", "filler") or self._shown(child)):
                    yield child
                    yield from self.nodes(child)

    def _shown(self, node):
        return node.get_state_set().contains(self.atspi.StateType.VISIBLE)

    def name_of(self, node):
        with contextlib.suppress(self.desktop.glib.Error):
            return node.get_name()
        return ""

    def role_of(self, node):
        """AT-SPI 2.56 calls a push button a button."""
        role = node.get_role_name()
        return "push button" if role == "button" else role

    def names(self):
        return [
            name
            for name in map(self.name_of, self.nodes())
            if name and not name.startswith(("Gtk", "Adw", "Kit"))
        ]

    def find(self, name, role=None, timeout_s=PATIENCE_S):
        """Waits for something called NAME; a trailing * matches any ending."""

        def matches(node):
            found = self.name_of(node)
            named = found.startswith(name[:-1]) if name.endswith("*") else found == name
            return named and role in (None, self.role_of(node))

        def look():
            assert self.process.poll() is None, self.errors()
            return next(filter(matches, self.nodes()), None)

        return wait_until(look, lambda: f"{name!r} among {self.names()}", timeout_s)

    def box(self, node):
        """Where a node is in its window: x, y, width, height."""
        extents = node.get_extents(self.atspi.CoordType.WINDOW)
        return extents.x, extents.y, extents.width, extents.height

    def click(self, name, role=None, window=None):
        node = self.find(name, role)
        x, y, width, height = wait_until(
            lambda: (box := self.box(node))[2] and box, f"{name!r} to be laid out"
        )
        if self.boxes_are_exact:
            self.click_at(x + width // 2, y + height // 2, window)
        elif node.get_role_name() in ("button", "toggle button") and node.get_n_actions():
            node.do_action(0)
            time.sleep(0.4)  # A button that is pressed this way is held down for a quarter of a second.
        else:
            self.click_at(x + width // 2 + BOX_ERROR_PX, y + height // 2 + BOX_ERROR_PX, window)

    def click_at(self, x, y, window=None):
        self.xdotool("mousemove", "--window", window or self.window, x, y, "sleep", 0.05, "click", 1)
        time.sleep(0.2)

    def hold_toasts(self):
        """Rests the pointer where toasts appear, which keeps one up however long it takes to be found."""
        width, height = self.desktop.size
        self.xdotool("mousemove", width // 2, height - TOAST_ABOVE_BOTTOM_PX)

    def key(self, *keys):
        self.xdotool("key", "--delay", 60, *keys)

    def type(self, text):
        for line in text.splitlines(keepends=True):
            self.xdotool("type", "--delay", 20, "--", line.rstrip("\n"))
            if line.endswith("\n"):
                self.key("Return")

    def screenshot(self, path):
        subprocess.run(["import", "-window", "root", str(path)], check=True)

    def grey_rows(self, x, y, width, height):
        """The brightness, from 0 to 255, of each pixel in that part of the screen."""
        crop = f"{width}x{height}+{x}+{y}"
        pixels = subprocess.check_output(
            ["import", "-window", "root", "-crop", crop, "-depth", "8", "gray:-"]
        )
        return [pixels[start : start + width] for start in range(0, len(pixels), width)]

    def errors(self):
        self.log.seek(0)
        return self.log.read()

    def kill(self):
        self.killed = True
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Ends the program; returns what went wrong in it, if anything did."""
        crashed = not self.killed and self.process.poll() not in (None, 0)
        self.kill()
        text = self.errors()
        if crashed:
            return f"it crashed: {text[-6000:]}"
        text = SDL_DISK_NOTICE.sub("", text)
        return "\n".join(line for line in text.splitlines() if "CRITICAL" in line or "runtime error" in line)
