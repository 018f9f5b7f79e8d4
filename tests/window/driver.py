"""Drives the real programs with xdotool, finding things through the file that SETPIECE_PROBE names."""

import ctypes
import os
import subprocess
import time
from pathlib import Path

PATIENCE = 120  # Seconds. Only a failure waits this long.


def program(name):
    return str(Path(os.environ["SETPIECE_BIN_DIR"]) / name)


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)


def run_without_display(name, *arguments):
    """Returns the program's exit status and all that it printed."""
    blind = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    done = subprocess.run([program(name), *arguments], env=blind, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def ask_to_close(window):
    """Sends what a window manager sends when the close button is clicked. xdotool cannot."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    protocols, delete = (x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))

    class ClientMessage(ctypes.Structure):
        _fields_ = [
            ("type", ctypes.c_int),
            ("serial", ctypes.c_ulong),
            ("send_event", ctypes.c_int),
            ("display", ctypes.c_void_p),
            ("window", ctypes.c_ulong),
            ("message_type", ctypes.c_ulong),
            ("format", ctypes.c_int),
            ("data", ctypes.c_long * 24),
        ]

    event = ClientMessage(type=33, window=int(window), message_type=protocols, format=32, data=(delete,))
    x11.XSendEvent(display, ctypes.c_ulong(int(window)), 0, ctypes.c_long(0), ctypes.byref(event))
    x11.XCloseDisplay(display)


class Program:
    """A running program whose files and settings lie under `home`. It needs a display of its own."""

    name = None

    def __init__(self, home, *arguments, **launch):
        """`launch` goes to subprocess.Popen."""
        self.probe = Path(home) / "probe"
        self.probe.unlink(missing_ok=True)
        self.data = Path(home) / "data" / "setpiece"
        folders = {"XDG_DATA_HOME": self.data.parent, "XDG_CONFIG_HOME": Path(home) / "config"}
        self.process = subprocess.Popen(
            [program(self.name), *map(str, arguments)],
            env={**os.environ, **folders, "SETPIECE_PROBE": self.probe},
            **launch,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def shown(self):
        """What the last frame showed, by name."""
        try:
            return dict(line.split("\t", 1) for line in self.probe.read_text(encoding="utf-8").splitlines())
        except FileNotFoundError:
            return {}

    def wait(self, what, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds(shown := self.shown()):
            if self.process.poll() is not None:
                raise AssertionError(f"{self.name} ended with status {self.process.returncode} before {what}")
            if time.monotonic() > deadline:
                raise AssertionError(f"waited in vain for {what}; the window shows {shown}")
            time.sleep(0.01)
        return shown

    def at_rest(self):
        """Waits until nothing moves and the program wants a person."""
        return self.wait("the window to come to rest", lambda shown: "settled" in shown)

    def send(self, *words, releases=1):
        """Gives input that ends by letting go of keys or buttons, and waits until it has all had its effect."""
        expected = int(self.at_rest()["releases"]) + releases
        xdotool(*words)
        return self.wait(words, lambda shown: "settled" in shown and int(shown["releases"]) >= expected)

    def click(self, name):
        shown = self.at_rest()
        assert name in shown, f"there is no {name} among {shown}"
        return self.send("mousemove", "--window", shown["window"], *shown[name].split(), "click", 1)

    def drag(self, *names):
        """Holds the button down from each of these to the next."""
        shown = self.at_rest()
        first, *rest = (("mousemove", "--window", shown["window"], *shown[name].split()) for name in names)
        return self.send(*first, "mousedown", 1, *(word for move in rest for word in move), "mouseup", 1)

    def press(self, *keys):
        """Each is a key's name, or names joined by plus signs."""
        return self.send("key", *keys, releases=sum(len(key.split("+")) for key in keys))

    def type(self, words):
        """Types small letters, digits, spaces and slashes."""
        names = {" ": "space", "/": "slash", "-": "minus", ".": "period"}
        return self.press(*(names.get(letter, letter) for letter in words))

    def paste(self, words):
        """Types any ASCII text, and does not wait for its effect."""
        xdotool("type", "--delay", 25, words)
        time.sleep(0.2)

    def named(self, kind):
        """The names of this kind on the screen, such as "mover:0304" for "mover"."""
        return [name for name in self.at_rest() if name.startswith(kind + ":")]

    def quit(self):
        xdotool("key", "ctrl+q")
        return self.process.wait(PATIENCE)


class Game(Program):
    name = "setpiece"


class Editor(Program):
    name = "setpiece-editor"
