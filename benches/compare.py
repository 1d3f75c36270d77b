"""Prints the benchmark's table, and exits with 1 if a target is missed. `scripts/benchmark` builds what it needs."""

import ctypes
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from desk import Desk, desk, wait_for

XTASK = "target/release/examples/xtask"
PYXEL = [sys.executable, "benches/pyxel_game.py"]
PRIMITIVES = {
    "sprite16": ("Transparent 16x16 sprite", 3),
    "sprite64": ("Transparent 64x64 sprite", 6),
    "rectangle": ("Filled 48x32 rectangle", 1),
    "clear": ("Clear", 1),
}
# A shared core has slow spells that outlast one measurement, so the sides take turns and each one's fastest counts.
TURNS = 5


@dataclass
class Cost:
    first_frame_seconds: float
    core_percent: float
    megabytes: float


def hothouse(*game: str) -> list[str]:
    return ["target/release/hothouse", *game, "--seed", "1", "--scale", "3", "--renderer", "software"]


def output(*command: str) -> list[list[str]]:
    return [line.split() for line in subprocess.check_output(command, text=True).splitlines() if line]


def row(measure: str, ours: str, theirs: str, ratio: float, target: float) -> bool:
    """Prints it, and says whether the target is met."""
    met = ratio >= target
    print(f"| {measure} | {ours} | {theirs} | {ratio:.1f}x | {target:g}x | {'met' if met else 'missed'} |", flush=True)
    return met


def own_rows(*command: str) -> bool:
    """Runs a program that prints its own rows, and fails if it misses a target."""
    return subprocess.run(command).returncode == 0


def by_name(lines: list[list[str]]) -> dict[str, list[list[str]]]:
    found: dict[str, list[list[str]]] = {}
    for _, name, *figures in lines:
        found.setdefault(name, []).append(figures)
    return found


def fastest(runs: list[list[str]]) -> float:
    return min(float(nanoseconds) for nanoseconds, _ in runs)


def compare_drawing() -> bool:
    ours: list[list[str]] = []
    theirs: list[list[str]] = []
    for _ in range(TURNS):
        ours += output(XTASK, "primitives")
        theirs += output("target/sdl-benchmark")
    own_runs, peer_runs = by_name(ours), by_name(theirs)
    met = True
    for name, (measure, target) in PRIMITIVES.items():
        if len({checksum for _, checksum in own_runs[name] + peer_runs[name]}) > 1:
            sys.exit(f"{name}: the two sides drew different pixels")
        own, peer = fastest(own_runs[name]), fastest(peer_runs[name])
        met &= row(measure, f"{own:.0f} ns", f"SDL2 {peer:.0f} ns", peer / own, target)
    return met


def core_percent(process: int, seconds: float) -> float:
    def used() -> int:
        return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{process}/task").glob("*/schedstat"))

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds / 1e7


def cost(place: Desk, command: list[str]) -> Cost:
    launches = []
    for _ in range(7):
        wait_for(lambda: not place.shows_a_picture(), "an empty screen")
        began = time.perf_counter()
        with place.running(*command):
            wait_for(place.shows_a_picture, "a first frame")
            launches.append(time.perf_counter() - began)
    with place.running(*command) as process:
        time.sleep(1)
        percent = core_percent(process.pid, 9)
        status = Path(f"/proc/{process.pid}/status").read_text()
        peak = next(int(line.split()[1]) for line in status.splitlines() if line.startswith("VmHWM"))
        return Cost(median(launches), percent, peak / 1024)


def latencies(place: Desk) -> list[float]:
    """From the moment that a key goes to the X server until its pixels change, in milliseconds."""
    xlib, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(place.env["DISPLAY"].encode()))
    escape, results = xlib.XKeysymToKeycode(display, 0xFF1B), []
    with place.running(*hothouse("cat")):
        time.sleep(1)
        place.xdotool("key", "space")
        time.sleep(0.5)
        for press in range(60):
            before = place.middle()
            began = time.perf_counter()
            for down in (1, 0):
                xtest.XTestFakeKeyEvent(display, escape, down, ctypes.c_ulong(0))
            xlib.XFlush(display)
            # The pause panel covers the middle, or leaves it, so far more changes than any animation would.
            old = before[::61]
            wait_for(lambda: sum(a != b for a, b in zip(place.middle()[::61], old)) > 80, "the pause panel")
            results.append((time.perf_counter() - began) * 1000)
            time.sleep(0.1 + press * 0.0013)
    return results


def compare_with_pyxel(place: Desk) -> bool:
    ours, theirs = cost(place, hothouse("caterpillar", "--autoplay")), cost(place, PYXEL)
    pairs = [
        ("Processor time in play", ours.core_percent, theirs.core_percent, "% of a core", 6),
        ("Most memory in the first 10 s", ours.megabytes, theirs.megabytes, " MB", 6),
        ("Launch to first frame", ours.first_frame_seconds * 1000, theirs.first_frame_seconds * 1000, " ms", 2),
    ]
    met = True
    for measure, own, peer, unit, target in pairs:
        met &= row(measure, f"{own:.3g}{unit}", f"Pyxel {peer:.3g}{unit}", peer / own, target)
    return met


def main() -> int:
    print("| Measure | Hothouse | Beside | Ratio | Target | |\n|---|---|---|---|---|---|", flush=True)
    met = own_rows("node", "benches/page.js")
    met &= own_rows(XTASK, "benchmark")
    met &= compare_drawing()
    with desk() as place:
        met &= compare_with_pyxel(place)
        delays = latencies(place)
    print(f"\nFrom a key press to changed pixels: median {median(delays):.1f} ms, worst {max(delays):.1f} ms of {len(delays)}.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
