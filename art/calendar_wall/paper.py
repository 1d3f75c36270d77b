"""The blank calendar, in the console's colours. The game writes on it, so these places are fixed."""

from art.props.canvas import Canvas

LEFT, TOP, WIDTH, HEIGHT = 96, 2, 220, 143
GRID_LEFT, GRID_TOP, CELL_WIDTH, CELL_HEIGHT = 101, 29, 30, 19

RING = ".kk. kwlk kwlk kwlk kllk .ff."
SPRIG = Canvas.grid("""
    .......mmm....
    .mm...mMMm....
    mMMm..mmm.....
    .mmmEEEEEEEEEE
    ........mmm...
    .......mMmm...
    .......mmm....
""")


def band(c: Canvas) -> None:
    c.put(c.box(LEFT + 1, 4, WIDTH - 2, 14), "g")
    c.put(c.box(LEFT + 1, 4, WIDTH - 2, 1), "m")
    # Pinked like a seed packet's flap, as every panel is.
    c.put(c.box(LEFT + 1, 17, WIDTH - 2, 1) & (c.x % 4 == 0), "x")
    # Between the arrows at the ends and the longest name of a month.
    half = Canvas(WIDTH, 18)
    half.stamp(SPRIG, 22, 8)
    for x in (22, 33):
        half.draw(RING, x, 0)
    c.stamp(half, LEFT, 0)
    c.stamp(half.flipped(), LEFT, 0)


def grid(c: Canvas) -> None:
    across, down = c.x - GRID_LEFT, c.y - GRID_TOP
    cells = c.box(GRID_LEFT, GRID_TOP, 7 * CELL_WIDTH + 1, 6 * CELL_HEIGHT + 1)
    # The week starts on Monday, and the weekend keeps the warmer paper.
    c.put(cells & (across < 5 * CELL_WIDTH), "w")
    c.put(cells & ((across % CELL_WIDTH == 0) | (down % CELL_HEIGHT == 0)), "c")
    c.put(cells & (down == 0), "z")


def paint() -> Canvas:
    c = Canvas(320, 180)
    c.put(c.box(LEFT + 1, TOP + 1, WIDTH - 2, HEIGHT - 2), "x", "k")
    band(c)
    grid(c)
    return c
