# SPDX-License-Identifier: MIT
"""Measures the game beside an empty window, prints a table, and fails if a target is missed.

    benchmark.py GAME EMPTY-WINDOW FIRST-FRAME-MODULE BOARD
"""

import json
import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "orca"))
from waiting import wait_for
from x11 import X11Desktop, xdotool

GAME, EMPTY, FIRST_FRAME, BOARD = (os.path.abspath(path) for path in sys.argv[1:])
LAUNCHES = 21
SETTLE = 20  # GLib lets idle threads go after 15 s, and GTK hides the focus ring after 5 s
WATCH = 10
missed = []


def row(what, figure, met):
    print(f"{what:<58} {figure:<42} {'ok' if met else 'MISSED'}", flush=True)
    if not met:
        missed.append(what)


def ratio(what, ours, theirs, unit, limit):
    row(f"{what} (at most {limit}x)", f"{ours:.2f} / {theirs:.2f} {unit} = {ours / theirs:.2f}x", ours <= theirs * limit)


def home(desk, name):
    return os.environ | {"XDG_DATA_HOME": str(desk.home / name), "GSETTINGS_BACKEND": "memory"}


def stop(desk, program):
    program.kill()
    program.wait()
    wait_for(lambda: not desk.active_window(), "the window to go")


def launch(desk, command, env):
    """Milliseconds to the first frame, and the PSS in MiB a second later."""
    start = time.monotonic()
    program = desk.spawn(command, env=env | {"LD_PRELOAD": FIRST_FRAME}, stdout=subprocess.PIPE)
    milliseconds = int(program.stdout.readline()) / 1000 - start * 1000
    time.sleep(1)
    pss = int(re.search(r"Pss: +(\d+)", Path(f"/proc/{program.pid}/smaps_rollup").read_text())[1]) / 1024
    stop(desk, program)
    return milliseconds, pss


def measure_launches(desk):
    history = desk.home / "games" / "memory-match" / "history.tsv"
    history.parent.mkdir(parents=True)
    history.write_text("".join(
        f"1\t{1790000000 + i}\tsymbols\t6\twait\t{30000 + i}\t{9 + i % 7}\t3\t{i % 3}\t{i + 1}\t1\tnone\trandom\n"
        for i in range(10000)))
    for i in range(100):
        folder = desk.home / "decks" / "memory-match" / "decks" / f"deck-{i}"
        folder.mkdir(parents=True)
        (folder / "deck.json").write_text(json.dumps(
            {"version": 1, "title": f"Deck {i}", "pairs": [[{"name": str(n), "text": str(n)}] for n in range(50)]}))
    listed = subprocess.check_output([GAME, "--list-decks"], env=home(desk, "decks"), text=True)
    assert len(listed.splitlines()) > 100, listed

    cases = {
        "empty": ([EMPTY], "none"), "hard": ([GAME, "--difficulty=hard"], "none"),
        "start": ([GAME], "none"), "games": ([GAME], "games"), "decks": ([GAME], "decks"),
    }
    runs = {name: [] for name in cases}
    for _ in range(LAUNCHES):
        for name, (command, folder) in cases.items():
            runs[name].append(launch(desk, command, home(desk, folder)))
    ms, pss = ({name: statistics.median(run[i] for run in runs[name]) for name in runs} for i in (0, 1))

    ratio("Launch, Hard against an empty window", ms["hard"], ms["empty"], "ms", 1.15)
    ratio("Memory, Hard against an empty window", pss["hard"], pss["empty"], "MiB", 1.15)
    ratio("Launch, 10,000 games against none", ms["games"], ms["start"], "ms", 1.05)
    ratio("Launch, 100 decks against none", ms["decks"], ms["start"], "ms", 1.05)


def count_wakeups(pid):
    """Bursts of context switches in any thread; those less than 0.3 s apart are one."""
    def switches():
        return {path: re.findall(r"ctxt_switches:\s+(\d+)", path.read_text())
                for path in Path(f"/proc/{pid}/task").glob("*/status")}

    bursts, last, before, end = 0, 0.0, switches(), time.monotonic() + WATCH
    while time.monotonic() < end:
        time.sleep(0.05)
        now = switches()
        if now != before:
            bursts += time.monotonic() - last > 0.3
            last = time.monotonic()
        before = now
    return bursts


def measure_wakeups(desk):
    board = ["--deal=7", "--pairs=2", "--deck=melodies"]  # the pairs are A1 with B2, and B1 with A2
    for state, options, keys, expected in [
        ("on the start page", [], [], 0),
        ("before the first flip", board, [], 0),
        ("while the clock runs", board, ["space"], WATCH),
        ("paused", board, ["space", "ctrl+p"], 0),
        ("won", board, ["space", "ctrl+End", "space", "Left", "space", "Up", "Right", "space"], 0),
    ]:
        program = desk.launch([GAME, *options], env=home(desk, state))
        time.sleep(1)
        if keys:
            xdotool("key", "--delay", "200", *keys)
        time.sleep(SETTLE)
        count = count_wakeups(program.pid)
        assert (desk.home / state / "memory-match" / "history.tsv").exists() == (state == "won")
        row(f"Wake-ups {state} ({expected})", f"{count} in {WATCH} s", abs(count - expected) <= expected / 10)
        stop(desk, program)


def measure_inside(desk):
    figures = {}
    for command, folder in [([BOARD], "board"), ([BOARD, "progress"], "games")]:
        output = subprocess.check_output(command, env=home(desk, folder) | {"G_SLICE": "always-malloc"}, text=True)
        figures |= {name: float(value) for name, value in (line.split("\t") for line in output.splitlines())}

    for cards in (12, 56, 120):
        ratio(f"Repaint of {cards} cards against a fill", figures[f"repaint {cards}"], figures[f"fill {cards}"], "ms", 15)
    row("Choice to name, 99th percentile (under 16.7 ms)", f"{figures['naming 120']:.2f} ms", figures["naming 120"] < 16.7)
    heap = [figures[f"heap {games}"] / 2**20 for games in (5, 100, 500)]
    row("Heap after 5, 100 and 500 games (within 2 %)", " / ".join(f"{mib:.2f}" for mib in heap) + " MiB",
        heap[2] <= heap[0] * 1.02)
    row("Progress opens, 10,000 games (under 500 ms)", f"{figures['progress 10000']:.0f} ms", figures["progress 10000"] < 500)


with X11Desktop(orca=False) as desktop:
    del os.environ["GSK_RENDERER"]  # GTK's own choice, as a player has it
    measure_launches(desktop)
    measure_inside(desktop)
    measure_wakeups(desktop)
sys.exit(1 if missed else 0)
