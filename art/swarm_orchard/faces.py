"""Baron Stag's six faces."""

from art.bosses.parts import STAR, SWEAT, inked
from art.frames import Frames
from art.painter import Sheet, mirrored
from art.shapes import line, oval

WAXED = """
..www...................
.ww.ww..................
ww......................
ww......................
ww................www...
www.............wwwwwww.
Wwww..........wwwwwwwwww
.Wwwww.....wwwwwwwwwwwwW
.lWwwwwwwwwwwwwlwwwwlwWl
..lWWwwwwwwwlllwwwllWWl.
...llWWWwwwwwwWWWWWWll..
.....lllWWWWWWWWllll....
........llllllll........
"""
BRISTLING = """
w.......................
ww......................
ww..w...................
www.ww..................
wwwwww..w........wwww...
.wwwwwwwww....wwwwwwwww.
.Wwwwwwwwwwwwwwwwwwwwwww
..Wwwwwwwwwwwwwwwwwwwwww
..lWWwwlwwwwwlwwwwwlwWWl
...llWWWllWWWWllWWWWlll.
.....lllWWWWWWWlllll....
........lllllll.........
"""
BLOWN = """
............................
............................
ww..........................
.wwww...............wwwww...
..wwwwwww.......wwwwwwwwwww.
wwwwwwwwwwwwwwwwwwwwwwwwwwww
.lWWwwwwwwwwwwwwwwlwwwwwlwWl
...llWWWwwwwwllllWWWWlllll..
..WWWWWWWWWWWWWWWlllll......
....llllllllllll............
"""
DROOPING = """
....................
....................
....................
....................
.............wwww...
..........wwwwwwwww.
........wwwwwwwwwwww
......wwwwwwwwwwlwww
.....wwwwwwlwwwlWWWl
....wwwwwwlwwWWWlll.
....wwwwWlWWWlll....
...wwwWWWllll.......
...wwWWll...........
...wWWl.............
...wWl..............
w.wWl...............
.WWl................
"""
NOSE = ".PPpp. PwPppV PPpppV .ppVV."

LEVEL_BROW = "ww......... wwwwwww.... .lWwwwwwww. ...lllWWWWl"
ARCHED_BROW = "...wwwww... .wwwwwwwww. wWlllllWwww"
CROSS_BROW = "www........ wwwww...... .lWwwww.... ..llWwwww.. ....llWwwww ......llWWl"
SORRY_BROW = "......wwww ...wwwwwWl wwwwWWll.. .llll....."

LIDDED = ".BBBBBBBB. BBBBBBBBBB kkkkkkkkkk kwwwwkkkwk kwwwwkkkwk .kwwwwwwk. ..kkkkkk.."
SHUT = ".......... .......... .......... k........k kkk....kkk .kkkkkkkk. ..BBBBBB.."
GLARING = "kkkkkkkkkk kwwwwwwwwk kwwwwwwwwk kwwwwrrwwk kwwwrkkrwk .kwwwrrwk. ..kkkkkk.."
FIERCE = "kkkkkkkkkk kwwwwwwwwk kwwwwwwwwk kwwwwwkkwk kwwwwwkkwk .kwwwwwwk. ..kkkkkk.."
SCREWED_UP = ".kkk...... ..kkkk.... ....kkkk.. .kkkkkkkkk ....kkkk.. ..kkkk.... .kk......."
SPIRAL = "..kkkkkk.. .kwwwwwwk. kwwkkkkwwk kwkwwwwkwk kwkwkkwkwk kwkwwkkwwk .kwkwwwwk. ..kkkkkk.."
POPPING = "..kkkkkk.. .kwwwwwwk. kwwwwwwwwk kwwwwwwwwk kwwwkkwwwk kwwwkkwwwk kwwwwwwwwk .kwwwwwwk. ..kkkkkk.."

# What shows through the monocle.
PEERING = "......... ......... ..kwwk... ..kwkkk.. ..kkkkk.. ..kkkkk.. ...kkk..."
BLINKING = "..IIIII.. .IwwIIII. IwIIIIIII IIIIIIIII kIIIIIIIk kkkIIIkkk IkkkkkkkI .IIIIIII. ..IIIII.."
BURNING = "......... ......... ..rrrr... .rwkkrr.. .rkkkrr.. .rrkkrr.. ..rrrr..."
AIMING = "......... ......... ......... ......... ..kkk.... ..kkk.... ..kkk...."

SMIRK = "...kkkk... kkkwwwwkkk ..kkkkkk.. ...IIII..."
GRITTED = mirrored(".kkkkk kwlwwl kwlwwl .kwwww ..kkkk", odd=False)
BELLOW = mirrored("..kkkk .kwwww kvvvvv kvvvvv kvvvvv kvvvpp .kvppP ..kwww ...kkk", odd=False)
YELP = mirrored(".kkk kvvv kvvv kvvv kvpp .kkk", odd=False)
LOLLING = "kkkkkkkkk kvvvpVpkk .kkkpVpk. ...kPppk. ...kPppk. ....kkk.."


def monocle(s: Sheet, x: int, y: int, seen: str) -> None:
    with s.part("k") as p:
        p.cel(oval(x + 0.5, y + 0.5, 6.5, 6.5), "aAy", 1)
        p.fill(oval(x + 0.5, y + 0.5, 5.3, 5.3), "t")
        p.fill(oval(x + 0.5, y + 0.5, 4.7, 4.7), "I")
        p.fill(oval(x, y, 4.4, 4.4) & p.where("I"), "w")
        p.grid(seen, x - 4, y - 4)


def whiskers(s: Sheet, moustache: str, mouth: str) -> None:
    s.grid(mouth, 32 - len(mouth.split()[0]) // 2, 37)
    inked(s, moustache, 31 - len(moustache.split()[0]), 26)
    inked(s, moustache, 33, 26, flip=True)
    inked(s, NOSE, 29, 28)


def smug(s: Sheet, eye: str = LIDDED, seen: str = PEERING) -> None:
    s.grid(eye, 20, 22)
    monocle(s, 39, 24, seen)
    inked(s, LEVEL_BROW, 18, 18)
    inked(s, ARCHED_BROW, 35, 15)
    whiskers(s, WAXED, SMIRK)


def blinking(s: Sheet) -> None:
    smug(s, SHUT, BLINKING)


def scowl(s: Sheet, eye: str, seen: str) -> None:
    s.grid(eye, 20, 22)
    monocle(s, 39, 24, seen)
    inked(s, CROSS_BROW, 19, 17)
    inked(s, CROSS_BROW, 34, 15, flip=True)


def winding_up(s: Sheet) -> None:
    scowl(s, GLARING, BURNING)
    whiskers(s, BRISTLING, GRITTED)


def attacking(s: Sheet) -> None:
    scowl(s, FIERCE, AIMING)
    whiskers(s, BLOWN, BELLOW)


def hurt(s: Sheet) -> None:
    """The monocle flies out."""
    s.grid(SCREWED_UP, 20, 22)
    s.grid(POPPING, 34, 20)
    inked(s, SORRY_BROW, 19, 17)
    inked(s, SORRY_BROW, 35, 15, flip=True)
    s.fill(line((54, 18), (53, 25), (49, 30)), "y")
    monocle(s, 54, 12, "......... .....I... ....I.... ...I..I.. ..I..I...")
    whiskers(s, BLOWN, YELP)
    inked(s, SWEAT, 7, 13)


def beaten(s: Sheet) -> None:
    s.grid(SPIRAL, 20, 21)
    s.grid(SPIRAL, 34, 21, flip=True)
    inked(s, SORRY_BROW, 19, 17)
    inked(s, SORRY_BROW, 35, 17, flip=True)
    whiskers(s, DROOPING, LOLLING)
    s.fill(line((47, 27), (52, 30), (55, 34)), "y")
    monocle(s, 55, 40, "..IIIIi.. .IwwIiII. IwIIiIIII IIIIIiIII IIIIiIiiI IIIiIIIIi IIIiIIIII .IiIIIII. ..IIIII..")
    inked(s, STAR, 3, 12)
    inked(s, STAR, 52, 7)


def save(frames: Frames) -> None:
    frames.save("swarm_stag_face", 64, 48, [smug, blinking, winding_up, attacking, hurt, beaten])
