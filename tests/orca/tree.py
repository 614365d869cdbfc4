# SPDX-License-Identifier: MIT
"""What must hold of the AT-SPI tree of every page and dialog."""

import re

CONTROLS = {"push button", "button", "toggle button", "check box", "radio button", "switch", "spin button",
            "text", "entry", "combo box", "slider", "scroll bar", "link", "image", "progress bar",
            "menu", "menu item", "radio menu item", "check menu item"}
CLASS_NAME = re.compile(r"(Gtk|Adw|Mm)[A-Z]")

# GTK's own inner widgets, which take no focus and cannot be named from outside.
BEYOND_REACH = {("scroll bar", "GtkScrollbar"), ("scroll bar", "")}


def faults(nodes):
    """Controls without a name or with a class name for one, as text."""
    import pyatspi

    found = []
    for node, name in nodes:
        role, states = node.getRoleName(), node.getState()
        is_control = role in CONTROLS or (role == "label" and states.contains(pyatspi.STATE_FOCUSABLE))
        if is_control and re.search(r"_[A-Za-z]", name) and role.endswith("button"):
            found.append(f"{role} {name!r} has a mnemonic's underscore")
        if (role, name) in BEYOND_REACH:
            continue
        if name.startswith("Mm") and CLASS_NAME.match(name) or is_control and (not name.strip() or CLASS_NAME.match(name)):
            found.append(f"{role} {name!r} in {node.parent.getRoleName()} {node.parent.name!r}")
    return found
