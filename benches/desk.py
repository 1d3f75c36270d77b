"""A private X server, window manager and sound server, on which a program can be timed."""

import mmap
import os
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

WIDTH, HEIGHT = 1280, 800


def wait_for(holds: Callable[[], object], what: str) -> None:
    began = time.perf_counter()
    while not holds():
        if time.perf_counter() - began > 30:
            raise TimeoutError(f"never saw {what}")
        time.sleep(0.0005)


class Desk:
    def __init__(self, home: Path, stack: ExitStack) -> None:
        self.env = {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
        self.env["PULSE_SERVER"] = f"unix:{home}/speaker"
        (home / ".asoundrc").write_text("pcm.!default { type pulse }\n")
        geometry = f"{WIDTH}x{HEIGHT}x24"
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", geometry, "-nolisten", "tcp", "-noreset", "-nocursor"]
        server = stack.enter_context(self.running(*screen, "-fbdir", str(home)))
        assert server.stdout
        self.env["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        stack.enter_context(self.running("openbox"))
        sink = "module-null-sink rate=48000 norewinds=1"
        socket = f"module-native-protocol-unix socket={home}/speaker auth-anonymous=1"
        pulse = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", sink, "-L", socket]
        stack.enter_context(self.running(*pulse))
        wait_for((home / "speaker").exists, "the sound server")
        time.sleep(1)
        dump = stack.enter_context((home / "Xvfb_screen0").open("rb"))
        self.screen = mmap.mmap(dump.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">25I", self.screen[:100])
        self.start: int = header[0] + 12 * header[19]

    @contextmanager
    def running(self, *command: str) -> Iterator[subprocess.Popen[bytes]]:
        with subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            try:
                yield process
            finally:
                process.terminate()

    def xdotool(self, *words: str) -> str:
        return subprocess.run(["xdotool", *words], env=self.env, capture_output=True, text=True).stdout.strip()

    def middle(self) -> bytes:
        """Some pixels in the middle of the screen, where the window manager puts a window."""
        rows = (self.start + 4 * (y * WIDTH + WIDTH // 2 - 200) for y in range(HEIGHT // 2 - 100, HEIGHT // 2 + 100, 10))
        return b"".join(self.screen[row : row + 1600] for row in rows)

    def shows_a_picture(self) -> bool:
        return len(set(memoryview(self.middle()).cast("I")[::7])) > 1


@contextmanager
def desk() -> Iterator[Desk]:
    with TemporaryDirectory() as home, ExitStack() as stack:
        yield Desk(Path(home), stack)
