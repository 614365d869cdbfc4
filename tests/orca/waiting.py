# SPDX-License-Identifier: MIT
"""Tests wait for what they expect, never for a time that should be enough."""

import time

POLL = 0.02

# Called during every wait. One that raises ends the wait, as when the program has crashed.
watchers = []


def wait_for(condition, what, within=30):
    """The condition's first true value. `what` names it for a failure, and may be a function."""
    deadline = time.monotonic() + within
    while True:
        result = condition()
        for watcher in watchers:
            watcher()
        if result:
            return result
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(POLL)
