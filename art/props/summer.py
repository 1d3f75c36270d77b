"""The landmarks of summer."""

from art.props.canvas import Canvas, Point, grow, shift, shrink
from art.props.foliage import BLOOM, LIME, clump, rosette
from art.props.parts import WOOD, flames, overhang, planks, smoke
from art.props.saving import save, save_moving, save_still


def jar(w: int, h: int, brine: str, cloth: str) -> Canvas:
    c = Canvas(w + 4, h + 2)
    c.put(c.box(2, 9, w, h - 8, 5), "E", "T")
    c.put(c.box(3, 14, w - 2, h - 15, 4), brine)
    c.put(c.box(4, 14, w - 4, 1), "Y")
    cover = c.box(5, 1, w - 6, 7, 2) | (c.box(2, 7, w, 5, 2) & (c.y < 12 - c.x % 5 // 3))
    c.put(cover, "W", cloth[0])
    c.put(cover & ((c.x // 2 % 2 == 0) | (c.y // 2 % 2 == 0)), cloth[2])
    c.put(cover & (c.x // 2 % 2 == 0) & (c.y // 2 % 2 == 0), cloth[1])
    c.put(c.box(4, 6, w - 4, 1), "n")
    return c


def gherkin(c: Canvas, *path: Point) -> None:
    body = c.curve(*path, width=8)
    c.bevel(body, "345", "2", 2)
    c.put(shrink(body) & (c.y % 3 == 0) & ((c.x + c.y // 3 * 2) % 4 == 0), "5")


def glazed(c: Canvas) -> Canvas:
    c.put(c.box(4, 15, 2, c.h - 27) | c.box(4, c.h - 10, 2, 2), "W")
    return c


def bottled(w: int, h: int, brine: str, fruit: str, cloth: str) -> Canvas:
    c = jar(w, h, brine, cloth)
    for row, y in enumerate(range(h - 4, 15, -6)):
        for x in range(7 + row % 2 * 3, w - 1, 7):
            c.ball(x + 0.5, y + 0.5, 2.8, 2.8, fruit[1:], fruit[0])
    return glazed(c)


def pickle_jars() -> Canvas:
    c, big = Canvas(78, 56), jar(36, 52, "6", "MNO")
    gherkin(big, (13, 20), (10, 32), (12, 45))
    gherkin(big, (30, 20), (31, 32), (28, 46))
    gherkin(big, (23, 23), (20, 34), (22, 47))
    big.put(big.box(12, 31, 17, 9, 2), "Y", "p")
    big.draw("nn.nnn.nnnn.n ............. ..ooooooooo..", 14, 34)
    c.stand(bottled(23, 38, "P", "MNOP", "BCD"), 64, 52)
    c.stand(glazed(big), 37, 54)
    c.stand(bottled(20, 29, "z", "stuv", "TUV"), 12, 56)
    return c


def barbecue(gust: int) -> Canvas:
    c = Canvas(62, 62)
    c.ball(26, 19, 18, 15, "sttu", "r")
    c.put(c.oval(26, 21, 15, 13), "r")
    c.bevel(c.box(22, 1, 9, 2), WOOD, "m")
    c.bevel(
        c.line((17, 44), (11, 58), width=2) | c.line((35, 44), (41, 59), width=2) | c.box(14, 53, 25, 1), "HIW", "F"
    )
    c.ball(11, 57, 4, 4, "FGG", "F")
    c.put(c.box(10, 56, 2, 2), "z")
    c.bevel(c.box(44, 33, 16, 3), WOOD, "m")
    c.draw("..o.. .oYo. .oyo. ozyxo ozyxo oYYYo ozyxo ozyxo", 53, 24)
    bowl = c.oval(26, 32, 20, 16) & (c.y > 31)
    c.tube(bowl, "sttu", "r")
    c.put(c.oval(26, 32, 21, 6), "I", "F")
    grate = c.oval(26, 32, 19, 4.4)
    flames(c, 13, 29, 28, 18, gust)
    c.put(grate, "F")
    c.put(grate & (c.y % 2 == 0), "H")
    for x, y in ((9, 29), (21, 31), (32, 28)):
        c.draw(".rrrrrrrrr. ruvtvvtvutr rttsttsttsr .rrrrrrrrr.", x, y)
    smoke(c, 46, 17, gust)
    return c


def show_stall(gust: int) -> Canvas:
    c = Canvas(66, 66)
    c.put(c.box(7, 14, 52, 34), "q")
    planks(c, c.box(7, 14, 52, 34), "pqq", "n", True, 6)
    for x in (4, 59):
        c.tube(c.box(x, 12, 3, 53), "nopq", "m")
    awning = c.poly((9, 1), (56, 1), (63, 11), (2, 11)) | c.box(2, 11, 62, 3)
    for x in range(6, 64, 9):
        awning |= c.oval(x + gust * 0.5, 14, 4.4, 3)
    overhang(c, awning, 3)
    c.put(awning, "W", "T")
    c.put(awning & (((c.x - 32.5) * 62 / (48 + c.y.clip(1, 11) * 1.3) + 31.5) // 9 % 2 == 0), "U")
    c.swap(awning & (c.y > 11), {"W": "I", "U": "T"})
    table = c.box(2, 47, 62, 14)
    c.put(table, "W", "G")
    c.put(table & (c.y > 50) & (c.x % 8 == 3), "I")
    c.put(table & ((c.y == 51) | (c.y > 58)), "Q")
    prize = jar(21, 35, "6", "MNO")
    gherkin(prize, (16, 19), (14, 26), (9, 30))
    c.stand(prize, 31, 54)
    c.draw(
        "ooooooooooo ozoYzzzyoxo ozoYzzzyoxo .ooYzzzyoo. ...ozzyo... ....oyo.... ....oyo.... ...ozzyo... ..mmmmmmm..",
        44,
        41,
    )
    c.bevel(c.poly((11, 36), (17, 36), (18, 45), (14, 42), (10, 45)), "BCC", "A")
    c.ball(14.5, 33, 5, 5, "BCD", "A")
    c.put(c.oval(14.5, 33, 3, 3.4), "z")
    c.draw(".A AA .A .A", 13, 31)
    return c


def burrow_house(gust: int) -> Canvas:
    c = Canvas(72, 52)
    c.tube(c.box(52, 14, 6, 14), "stuv", "r")
    c.tube(c.box(51, 12, 8, 3), "stuv", "r")
    smoke(c, 55, 9, gust)
    mound = c.oval(35, 50, 34, 37) & (c.y < 50)
    c.bevel(mound, "345", "2")
    c.put(mound & c.oval(29, 36, 27, 22), "5")
    c.put(mound & c.oval(24, 21, 11, 4), "6")
    face = c.oval(36, 51, 28, 26) & (c.y < 50)
    c.put(face, "p", "3")
    c.put(face & ~shift(face, 0, 3), "o")
    c.put(face & ~shift(face, 0, 2) & (c.x % 4 < 2), "3")
    c.put(c.oval(36, 41, 12, 12) & (c.y < 50), "I", "n")
    planks(c, c.oval(36, 41, 9, 9) & (c.y < 50), "xyz", "n", True, 4)
    c.put(c.box(40, 41, 2, 2), "m")
    for x in (17.5, 54.5):
        c.put(c.oval(x, 42.5, 3.6, 3.6), "D", "n")
        c.put(c.oval(x, 42.5, 3.6, 3.6) & ((c.x == int(x)) | (c.y == 42)), "W")
    for x, y in ((13, 24), (27, 15), (41, 17), (60, 29)):
        c.stamp(BLOOM.tinted("NOP", "IWW" if x % 2 else "NOP"), x, y)
    clump(c, (8, 46, 7, 5), LIME)
    return c


def mine_cart() -> Canvas:
    c = Canvas(48, 34)
    c.put((c.y > 29) & (c.y < 33) & (c.x % 7 > 2), "o")
    c.bevel(c.box(1, 29, 46, 2), "GHI", "F")
    for x, y in ((18, 8), (28, 7), (12, 11), (35, 11), (23, 11)):
        c.ball(x, y, 5, 4.4, "GHI", "F")
    for x, y, ramp in ((14, 3, "xyzY"), (27, 5, "BCDE"), (21, 8, "xyzY")):
        c.stamp(Canvas.grid(".MMMM. MPPONM MOONNM .MONM. ..MM..").tinted("MNOP", ramp), x, y)
    c.bevel(c.poly((8, 14), (39, 14), (36, 24), (11, 24)), "TUV", "2", 2)
    c.bevel(c.box(6, 13, 36, 3), "UVE", "2")
    for x in (15, 33):
        c.ball(x, 25, 4, 4, "FGH", "F")
        c.put(c.box(x - 1, 24, 2, 2), "z")
    return c


def pump(gust: int) -> Canvas:
    c = Canvas(48, 44)
    c.bevel(c.curve((14, 7), (6, 8), (4, 16), (2, 23), width=2), "BBC", "A")
    c.bevel(c.line((17, 16), (26, 16), (27, 20), width=4), "BCD", "A")
    for part in (
        c.box(11, 8, 8, 32),
        c.box(9, 6, 12, 3),
        c.box(9, 23, 12, 2),
        c.box(8, 39, 14, 4),
        c.oval(15, 3, 2, 2),
    ):
        c.tube(part, "BBCD", "A")
    c.bevel(c.box(21, 30, 25, 13, 2), "GHI", "F", 2)
    c.put(c.box(23, 32, 21, 3), "=")
    c.put(c.box(27, 23, 2, 10), "D")
    c.put(c.box(27, 23, 1, 10) & (c.y % 4 // 2 == gust), "W")
    c.draw("W....W .WWWW.", 25, 31)
    return c


def cold_frame() -> Canvas:
    c = Canvas(52, 30)
    c.put(c.poly((6, 2), (45, 2), (48, 13), (3, 13)), "D", "G")
    c.put(c.having("D") & ((c.x + c.y) % 15 < 3), "E")
    c.put(c.having("DE") & (grow(~c.having("DE")) | (abs(c.x - 25.5) < 1)), "W")
    c.put(c.box(3, 15, 46, 6), "n", "m")
    for x in (12, 26, 40):
        c.stand(rosette(9, "456", "2"), x, 25)
    planks(c, c.box(2, 21, 48, 8), WOOD, "m", pitch=4)
    return c


def paint() -> None:
    save_still(pickle_jars, mine_cart, cold_frame)
    save("jam_jar", bottled(20, 28, "Q", "JLQP", "xyz"))
    save_moving(barbecue, show_stall, burrow_house, pump)
