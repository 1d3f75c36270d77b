"""What a gardener leaves lying about."""

from art.props.canvas import Canvas, shift
from art.props.foliage import GOLDEN, BLOOM, FRUIT, LIME, bearing, bush, rosette
from art.props.parts import WOOD, planks, pot, snowed
from art.props.saving import save, save_still

ROBIN = Canvas.grid("""
    ..mmmm.....
    .mpppom....
    .muKpoom..m
    yyuutooommm
    .mutttoonom
    .muttonnnm.
    .mIttInnm..
    ..mIIIHm...
    ...mmmm....
    ....m.m....
""")


def watering_can() -> Canvas:
    c = Canvas(38, 28)
    c.bevel(c.oval(29, 16, 7, 7) & ~c.oval(29, 16, 4.8, 4.8), "UUV", "T")
    c.bevel(c.line((15, 22), (6, 11), width=3.4), "UUV", "T")
    c.bevel(c.poly((8, 11), (7, 5), (1, 11), (6, 12)), "yzY", "o")
    c.bevel(c.oval(22, 10, 7, 9) & ~c.oval(22, 10, 5, 7) & (c.y < 11), "UUV", "T")
    c.tube(c.poly((15, 11), (28, 11), (29, 23), (14, 23)) | c.oval(22, 24, 8, 3), "TUUV", "2")
    c.put(c.oval(22, 11, 7, 2.6), "V", "T")
    c.put(c.oval(22, 11, 4.6, 1.4), "2")
    c.stamp(BLOOM.tinted("NOP", "IWW"), 19, 17)
    return c


def boots() -> Canvas:
    boot = Canvas.grid("""
        .ooooooooo.......
        oWWnnnnnWIo......
        oWWWWWWWIIo......
        .oIIIIIHHo.......
        .oyyyyyxxo.......
        .ozYzyyyxo.......
        .ozYzyyyxo.......
        .ozYzyyyxo.......
        .ozzzyyyxo.......
        .ozzyyyyxo.......
        .ozzyyyxxoo......
        .ozzyyyyyyyooo...
        .ozyyyxyyzzYYyo..
        ozzyyyyyyyzzzyyo.
        oyyyyyyyyyyyyyxo.
        oxxxxxxxxxxxxxxo.
        mnnnnmmmnnnnnnnm.
        .mmmm...mmmmmmm..
    """)
    c = Canvas(30, 30)
    c.stamp(boot, 10, 8)
    c.stamp(boot, 0, 11)
    c.stamp(ROBIN.flipped(), 11, 0)
    return c


def barrow(load: Canvas) -> Canvas:
    c = Canvas(54, 36)
    c.bevel(c.line((34, 25), (36, 33), width=2), "noo", "m")
    c.stand(load, 22, 21)
    tray = c.poly((6, 15), (39, 15), (35, 25), (15, 25))
    c.bevel(tray, "BCC", "A", 2)
    c.put(c.line((13, 19), (16, 22)) | c.line((16, 19), (18, 21)), "D")
    c.bevel(c.box(4, 14, 38, 3, 1), "CDE", "A")
    c.put(c.oval(11, 28, 6.4, 6.4), "G", "F")
    c.ball(11, 28, 3.6, 3.6, "xyz", "F")
    c.bevel(c.line((11, 28), (34, 25), (50, 17), width=2.4), WOOD, "m")
    return c


def pot_stack() -> Canvas:
    c, one = Canvas(32, 30), pot(15)
    for i in range(3):
        # Each sits inside the last, so it is hidden below the front of that one's mouth.
        mouth = c.h - one.h - 5 * i + 8
        c.stamp(one, 0, c.h - one.h - 5 * i - 1, (c.y < mouth) | c.oval(8.5, mouth, 6.5, 2.2) | (i == 0))
    c.stand(pot(11), 23, 30)
    return c


def spade() -> Canvas:
    c = Canvas(18, 34)
    c.bevel(c.box(4, 1, 9, 6, 2) & ~c.box(6, 3, 5, 2), "stu", "r")
    c.tube(c.box(7, 7, 3, 14), "opqq", "m")
    c.tube(c.box(4, 21, 9, 9) | c.box(7, 18, 3, 4), "GHIW", "F")
    c.bevel(c.oval(8.5, 32, 7.5, 4) & (c.y < 33), "nop", "n")
    return c


def barrel() -> Canvas:
    c = Canvas(24, 28)
    body = c.oval(12, 15, 10.5, 22) & (c.y > 4) & ((c.y < 23) | c.oval(12, 23, 10, 3.6))
    c.tube(body, "nopq", "m")
    c.shade(body & (c.x % 4 == 1))
    for y in (8, 19):
        hoop = c.oval(12, y, 12, 3.6)
        c.swap(body & hoop & ~shift(hoop, 0, -2) & (c.y >= y), dict(zip("mnopq", "FGGHI")))
    c.put(c.oval(12, 5, 9, 3.4), "q", "m")
    c.put(c.oval(12, 5, 7, 2), "p")
    c.draw("zzz. .yxx .yxy ...x", 12, 14)
    return c


def apple_crate() -> Canvas:
    c = Canvas(28, 22)
    c.put(c.box(2, 7, 24, 6), "n", "m")
    for x, y in ((8, 1), (14, 2), (3, 5), (9, 6), (14, 6), (19, 5)):
        c.stamp(FRUIT.tinted("MNOP", "oyzY" if x == 9 else "rstv"), x, y)
    for part in (c.box(1, 11, 26, 4), c.box(1, 16, 26, 4), c.box(1, 11, 3, 10), c.box(24, 11, 3, 10)):
        c.bevel(part, WOOD, "m")
    return c


def sacks() -> Canvas:
    c = Canvas(36, 26)
    for x, y in ((11, 1), (24, 4)):
        sack = c.box(x - 8, y + 6, 16, 15, 5) | c.poly(
            (x - 4, y), (x, y + 1), (x + 3, y), (x + 1, y + 6), (x - 2, y + 6)
        )
        c.bevel(sack, "pqY", "n", 3)
        c.put(c.box(x - 3, y + 4, 6, 1), "s")
        c.draw("..o.. o.o.o .ooo. o.o.o .ooo. ..o..", x - 3, y + 10)
    return c


def potting_bench() -> Canvas:
    c = Canvas(52, 42)
    planks(c, c.box(4, 5, 44, 18), "UVV", "T", True, 6)
    for part in (c.box(4, 24, 3, 17), c.box(45, 24, 3, 17), c.box(4, 36, 44, 2), c.box(1, 22, 50, 4)):
        c.bevel(part, WOOD, "m")
    c.stand(pot(10, rosette(8, "456", "2")), 12, 25)
    c.stand(pot(10, bearing(bush(12, 9, LIME), BLOOM, "MNOP", 6)), 40, 25)
    c.draw(".mm. mqpm mqpm mqpm .GG. GWHG GWHG GWHG .GG.", 24, 8)
    for x in (15, 26):
        c.stand(pot(8), x, 38)
    return c


def logs() -> Canvas:
    c = Canvas(40, 26)
    for row, count in enumerate((4, 3, 2)):
        for i in range(count):
            x, y = 6.5 + i * 9 + row * 4.5, 20.5 - row * 7
            c.put(c.oval(x, y, 4.5, 4.5), "o", "m")
            c.put(c.oval(x, y, 3.5, 3.5), "q")
            c.put(c.oval(x, y, 2, 2) & ~c.oval(x, y, 0.8, 0.8), "p")
    return c


def beehive() -> Canvas:
    c = Canvas(26, 30)
    c.put(c.box(5, 24, 2, 5) | c.box(19, 24, 2, 5), "n", "m")
    c.bevel(c.box(1, 21, 24, 4), "opq", "m")
    for y, r in ((19, 10), (15, 10), (11, 9), (8, 7), (5, 4)):
        c.tube(c.box(13 - r, y - 2, r * 2, 4, 2), "xxyz", "n")
    c.put(c.oval(13, 21, 3, 4.4) & (c.y < 21), "m")
    return c


def paint() -> None:
    save_still(watering_can, boots, pot_stack, spade, barrel, apple_crate, sacks, potting_bench, beehive)
    save("flower_barrow", barrow(bearing(bush(30, 16, LIME, 2), BLOOM, "MNOP", 7)))
    save("leaf_barrow", barrow(bush(30, 16, GOLDEN, 2)))
    save("logs", snowed(logs(), 3))
