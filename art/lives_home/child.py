"""The child who waited up, and the armchair."""

from art.painter import Sheet
from art.shapes import Point, X, Y, blob, edge, oval, poly, rect, stroke, tidy

FACE = """
    ..e...e.........
    ...eee....e...e.
    PPP........eee..
    PPP....E......PP
    .............PPP
    ......rr........
    ......pr........
"""


def armchair(s: Sheet) -> None:
    s.shade(oval(44, 153, 38, 6))
    with s.part("e") as p:
        for x in (16, 62):
            p.cel(rect(x, 146, 5, 8), "oOt", 1)
    with s.part("f", drop=(3, 1)) as p:
        back = tidy(oval(41, 106, 28, 33, power=3))
        p.cel(back, "qjQ", 4)
        p.fill(tidy(oval(42, 109, 21, 29, power=3)), "q")
        for x, y in ((30, 87), (42, 84), (54, 87)):
            p.grid("j. .z", x, y)
    with s.part("f") as p:
        p.cel(rect(14, 134, 55, 14, 2), "zqj", 2)
        p.fill(rect(15, 145, 53, 3) & (X % 2 == 0), "T")
    with s.part("f") as p:
        p.cel(rect(19, 126, 45, 10, 2), "qjQ", 2)
    for x in (14, 69):
        with s.part("f") as p:
            p.cel(tidy(oval(x, 118, 8, 7)) | rect(x - 5, 118, 10, 29, 1), "qjQ", 3)
            p.grid(".qq. q..q q.qq .q..", x - 2, 116)


def head(s: Sheet, x: int, y: int) -> None:
    with s.part("e") as p:
        for dx in (-13, 12):
            p.cel(tidy(oval(x + dx, y + 2 + dx / 6, 4, 5)), "oOt", 2)
    with s.part("e") as p:
        p.cel(tidy(oval(x, y - 2, 12, 11)), "oOt", 2)
        fringe = Y > y - 4 + abs((X - x) % 6 - 3) * 0.7 + abs(X - x) ** 2 / 40
        face = tidy(oval(x, y + 2, 10.5, 8.5, power=2.4)) & fringe
        p.fill(face, "N")
        p.fill(edge(face, 0, -1) | edge(face, 1, 1), "E")
        p.grid(FACE, x - 8, y + 1)
        p.grid("..TTT.T .T.....", x - 7, y - 10)
    for dx in (-14, 10):
        s.grid("pp.p pPpV", x + dx, y - 4 + (dx > 0) * 3)


def sleeve(s: Sheet, path: list[Point]) -> None:
    cloth = tidy(stroke(path, 3))
    s.cel(cloth, "Bii", 1)
    s.fill(cloth & (X % 4 == 0), "w")


def child(s: Sheet, breath: int) -> None:
    """Her shoulders and her quilt rise by `breath` pixels, and her head by half of that."""
    with s.part("e") as p:
        p.cel(tidy(oval(61, 103, 11, 10, turn=20, power=3)), "Ayy", 2)
    with s.part("e") as p:
        top = tidy(oval(45, 120 - breath / 2, 13, 12 + breath / 2))
        p.cel(top, "Bii", 2)
        p.fill(top & (X % 4 == 0), "w")
    for x in (33, 45):
        with s.part("e") as p:
            p.cel(rect(x, 138, 6, 7), "Bii", 1)
            p.grid(".pPPPp. .pppppV pppppppV pPpppppV .VVVVVV.", x - 1, 144)
    with s.part("e", drop=(1, 2)) as p:
        quilt = blob([(22, 124), (32, 120 - breath), (48, 121 - breath), (61, 123), (62, 137), (46, 141), (24, 141)])
        quilt |= poly([(22, 130), (30, 140), (21, 146)])
        across, down = (X + (Y - 120) // 6) // 7, (Y + abs(X - 42) // 9) // 6
        for patch, colour in enumerate("RCAp"):
            p.fill(quilt & ((across + down * 2 + down // 2) % 4 == patch), colour)
        p.shade(edge(quilt, 1, 2))
        p.fill(edge(quilt, 0, -3) & (Y < 127), "w")
    with s.part("e") as p:
        sleeve(p, [(35, 114 - breath / 2), (31, 121), (38, 125 - breath)])
        p.grid(".NNN. NNNNN NNNNE .EEE.", 40, 123 - breath)
    with s.part("e") as p:
        sleeve(p, [(56, 115), (64, 114), (72, 116)])
        p.grid(".NNN. NNNNN NNNNE .NNNE .N.E.", 73, 116)
    # The toy that she meant to call it home with.
    s.fill(rect(77, 122, 1, 8), "e")
    with s.part("e") as p:
        p.grid("...L... ..LLs.. .LLLLs. .LLLLs. PPLLLPP PPLLLPP .LeLeL. ..LLL.. ...p...", 74, 128)
    head(s, 49, 103 - breath // 2)
