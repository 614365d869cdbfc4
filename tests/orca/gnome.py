# SPDX-License-Identifier: MIT
"""The desktop as a real GNOME Shell on Wayland.

Keys and clicks go in through Mutter's remote desktop, so Orca sees them as it sees a keyboard.
"""

import ctypes
import json
import os
import subprocess
import time

from desktop import Desktop
from gi.repository import Gio, GLib
from waiting import wait_for

REMOTE = "org.gnome.Mutter.RemoteDesktop"
MODIFIERS = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L", "super": "Super_L"}
BUTTONS = {"left": 0x110, "right": 0x111}
X11_KEYCODE_OFFSET = 8

xkb = ctypes.CDLL("libxkbcommon.so.0")


def gsettings(*words):
    subprocess.run(["gsettings", "set", *words], check=True)


class GnomeDesktop(Desktop):
    def start_display(self, screen):
        os.environ.update(XDG_SESSION_TYPE="wayland", XDG_CURRENT_DESKTOP="GNOME", WAYLAND_DISPLAY="wayland-0")
        os.environ["DBUS_SYSTEM_BUS_ADDRESS"] = self.start_bus()  # an empty stand-in: the Shell needs one
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self.start_bus()
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        gsettings("org.gnome.shell", "welcome-dialog-last-shown-version", "999")
        gsettings("org.gnome.desktop.session", "idle-delay", "0")
        gsettings("org.gnome.desktop.interface", "enable-hot-corners", "false")  # one would trap the pointer
        # Without --unsafe-mode the Shell tells nobody which window is active.
        self.spawn(["gnome-shell", "--headless", "--no-x11", "--unsafe-mode", "--virtual-monitor", screen], quiet=True)
        wait_for(lambda: self.shell("Main.layoutManager._startingUp") is False, "GNOME Shell", 180)
        self.shell("Main.overview.hide(); Main.messageTray.bannerBlocked = true")
        wait_for(lambda: self.shell("Main.overview.visible") is False, "the overview to close")
        (self.session,) = self.call(REMOTE, "/org/gnome/Mutter/RemoteDesktop", REMOTE, "CreateSession")
        self.remote("Start")
        # These make the virtual devices. A program that is already open misses a new one's first events.
        self.key("shift")
        self.remote("NotifyPointerMotionRelative", "dd", 0, 0)

    def call(self, name, path, interface, method, types="", *values):
        arguments = GLib.Variant(f"({types})", values)
        return self.bus.call_sync(name, path, interface, method, arguments, None, 0, 60000, None).unpack()

    def remote(self, method, types="", *values):
        self.call(REMOTE, self.session, REMOTE + ".Session", method, types, *values)

    def shell(self, script):
        """The value of some JavaScript in the Shell, or None."""
        try:
            _, value = self.call("org.gnome.Shell", "/org/gnome/Shell", "org.gnome.Shell", "Eval", "s", script)
            return json.loads(value)
        except (GLib.Error, ValueError):
            return None

    def active_window(self):
        return str(self.shell("global.display.focus_window?.get_id()") or "")

    def key(self, *keys, gap=0.03):
        due = time.monotonic()
        for chord in keys:
            time.sleep(max(0, due - time.monotonic()))
            due = time.monotonic() + gap
            names = chord.split("+")
            for name in names:
                self.set_key(name, True)
            for name in reversed(names):
                self.set_key(name, False)

    def set_key(self, key, down):
        if down:
            self.speech.keys.append(time.monotonic())
        if key.isdigit() and len(key) > 1:
            self.remote("NotifyKeyboardKeycode", "ub", int(key) - X11_KEYCODE_OFFSET, down)
        else:
            symbol = xkb.xkb_keysym_from_name(MODIFIERS.get(key, key).encode(), 0)
            assert symbol, f"no key is called {key}"
            self.remote("NotifyKeyboardKeysym", "ub", symbol, down)

    def type(self, text):
        self.key(*(f"U{ord(character):04X}" for character in text), gap=0.012)

    def set_layout(self, name):
        gsettings("org.gnome.desktop.input-sources", "sources", f"[('xkb', '{name}')]")
        source = "Main.panel.statusArea.keyboard._inputSourceManager.currentSource.id"
        wait_for(lambda: self.shell(source) == name, "the layout")
        self.settle()

    def click(self, x, y, repeat=1, button="left"):
        left, top = self.shell("(r => [r.x, r.y])(global.display.focus_window.get_frame_rect())")
        self.shell(f"global.stage.context.get_backend().get_default_seat().warp_pointer({left + x}, {top + y})")
        wait_for(lambda: self.shell("global.get_pointer()")[:2] == [left + x, top + y], "the pointer")
        for down in (True, False) * repeat:
            time.sleep(0.05)
            self.remote("NotifyPointerButton", "ib", BUTTONS[button], down)

    def scroll(self, down):
        self.remote("NotifyPointerAxisDiscrete", "ui", 0, 1 if down else -1)

    def show_window(self, window, shown):
        act = "activate(global.get_current_time())" if shown else "minimize()"
        self.shell(f"global.display.list_all_windows().find(w => w.get_id() == {window}).{act}")
