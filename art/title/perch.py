"""The leaf that the caterpillar stands on."""

from art.painter import Sheet
from art.shapes import edge, line, moved, oval, poly, spline, stroke, tidy

RIB = [(101, 152), (120, 150), (160, 153), (200, 154), (232, 152), (246, 158), (253, 176)]
FAR = [(232, 152), (226, 143), (205, 137), (165, 134), (132, 136), (114, 143), (101, 152)]
NEAR = [(232, 152), (226, 160), (205, 164), (170, 165), (140, 161), (120, 154), (101, 152)]
DEW = "..444.. .4ww4^. 4ww4^^E 444^^Ig .g^IIg. ..ggg.."


def paint(s: Sheet) -> None:
    with s.part("f") as p:
        far, near = (tidy(poly(spline(RIB[:5]) + spline(side))) for side in (FAR, NEAR))
        p.fill(far, "m")
        p.fill(near, "E")
        p.fill(edge(near, 0, 2) & ~far, "$")
        for x in range(134, 240, 19):
            above = line((x, 153), (x - 5, 144), (x - 16, 135)) & far
            p.fill(moved(above, -1, 0) & far, "E")
            p.fill(above, "N")
            p.swap(line((x, 153), (x - 5, 160), (x - 15, 167)), "E$", "mE")
        p.fill(edge(far, 0, -1), "M")
        p.swap(oval(174, 144, 28, 8) | oval(203, 144, 23, 7), "mNEM", "$E$E")
        rib = stroke(RIB, 0.6, 2.8)
        p.swap(moved(rib, 0, 2) & near, "Em", "$$")
        p.fill(rib, "N")
        p.fill(edge(rib, 0, -1), "L")
        p.grid(DEW, 128, 142)
