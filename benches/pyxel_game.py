"""Pyxel's side of the benchmark: a 320x180 scene with some sprites, a line of text and a tune."""

import pyxel


def draw() -> None:
    pyxel.cls(3)
    for number in range(60):
        pyxel.blt((number * 37 + pyxel.frame_count) % 320, number * 23 % 170, 0, 0, 0, 10, 10, 0)
    pyxel.text(4, 2, f"Score {pyxel.frame_count}", 7)


pyxel.init(320, 180, title="Pyxel", fps=60, display_scale=3)
pyxel.images[0].circ(5, 5, 4, 11)
pyxel.sounds[0].set("c3e3g3c4g3e3", "p", "4", "n", 20)
pyxel.play(0, 0, loop=True)
pyxel.run(lambda: None, draw)
