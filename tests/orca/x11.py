# SPDX-License-Identifier: MIT
"""The desktop as Xvfb and Openbox."""

import os
import subprocess
import time

from desktop import Desktop
from waiting import wait_for

BUTTONS = {"left": 1, "right": 3}


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)


def ask(query):
    return subprocess.run(["xdotool", query], capture_output=True, text=True).stdout.strip()


class X11Desktop(Desktop):
    def start_display(self, screen):
        number = self.first_line(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{screen}x24"])
        os.environ.update(XDG_SESSION_TYPE="x11", DISPLAY=f":{number}")
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self.start_bus()
        # Openbox can miss a window that opens while it is starting.
        self.spawn(["openbox", "--startup", f"touch {self.home}/openbox-ready"], quiet=True)
        wait_for((self.home / "openbox-ready").exists, "Openbox", 90)

    def active_window(self):
        """The focused window's id, or "". Openbox goes on naming a closed window, so X must agree."""
        active = ask("getactivewindow")
        return active if active and active == ask("getwindowfocus") else ""

    def key(self, *keys, gap=0.03):
        """Press and release each, `gap` seconds apart, without waiting for speech."""
        self.speech.keys += [time.monotonic() + i * gap for i in range(len(keys))]
        xdotool(*[word for key in keys for word in ("sleep", gap, "key", "--delay", 0, key)][2:])

    def set_key(self, key, down):
        xdotool("keydown" if down else "keyup", key)

    def type(self, text):
        xdotool("type", "--", text)

    def set_layout(self, name):
        subprocess.run(["setxkbmap", name], check=True)

    def click(self, x, y, repeat=1, button="left"):
        """Click at a point of the active window. Repeats are a double click apart."""
        xdotool("mousemove", "--window", self.active_window(), x, y)
        xdotool("click", "--repeat", repeat, "--delay", 100, BUTTONS[button])

    def scroll(self, down):
        """One notch of the wheel, where the pointer is."""
        xdotool("click", 5 if down else 4)

    def show_window(self, window, shown):
        xdotool("windowactivate" if shown else "windowminimize", window)
