"""The pictures of the colouring lesson. As in the lessons, "ABCA CD" is a triangle with a tail."""

from collections.abc import Mapping
from itertools import pairwise

from .svg import (
    BERRY,
    BLUE,
    COVER,
    FOREST,
    GREEN,
    GREY,
    INK,
    NONE,
    ORANGE,
    PALE_BLUE,
    PALE_PINK,
    PINK,
    RUST,
    SIDE,
    SKY,
    WHITE,
    WIDE,
    YELLOW,
    Point,
    around,
    arrow,
    at,
    circle,
    cross,
    dashed,
    faded,
    letters,
    line,
    panel,
    path,
    picture,
    polygon,
    rect,
    strip,
    tag,
    text,
    thirds,
    tick,
)
from .things import child, claim_bubble, sheet, star, working_pair

Places = Mapping[str, Point]

# Each colour has its numeral too, so that nobody needs to tell them apart.
COLOURS = {"1": ORANGE, "2": SKY, "3": GREEN, "4": PINK}

EXAMS = {"A": (300, 90), "B": (110, 200), "C": (300, 290), "D": (490, 380), "E": (490, 170)}
CLASHES = "ABCA CDEA"


def ring(names: str, centre: Point, radius: float, start: float = 0) -> Places:
    return {name: around(centre, radius, start + 360 * i / len(names)) for i, name in enumerate(names)}


def pairs_of(graph: str) -> list[tuple[str, str]]:
    return [pair for walk in graph.split() for pair in pairwise(walk)]


def edges(places: Places, graph: str, colour: str = INK, width: float = 5) -> str:
    return "".join(line([places[a], places[b]], colour, width) for a, b in pairs_of(graph))


def dots(places: Places, colours: str = "", r: float = 30) -> str:
    """COLOURS has a numeral for each dot. A full stop leaves one blank, and a space leaves it out."""
    return "".join(
        circle(*place, r, COLOURS.get(colour, WHITE), INK, 4)
        + (text(*place, colour, r * 1.15) if colour != "." else "")
        for place, colour in zip(places.values(), colours or "." * len(places), strict=True)
        if colour != " "
    )


def plain(places: Places, graph: str, r: float = 30) -> str:
    return edges(places, graph, INK, r / 6) + dots(places, "", r)


def coloured(places: Places, graph: str, colours: str, r: float = 30, clashes: int = 0) -> str:
    """It must have just that many lines whose ends match, so that no picture is wrong by accident."""
    of = dict(zip(places, colours, strict=True))
    assert sum(of[a] == of[b] for a, b in pairs_of(graph)) == clashes
    return edges(places, graph, INK, r / 6) + dots(places, colours, r)


def glow(places: Places, graph: str, colours: str = "", r: float = 30) -> str:
    """Picks out some lines, and draws the dots again over them."""
    return edges(places, graph, BERRY, r / 2.3) + dots(places, colours, r)


def cover() -> str:
    places = {**ring("ABCDE", (270, 285), 215), **ring("FGHIJ", (270, 285), 105)}
    backdrop = rect(0, 0, 540, 540, PALE_PINK, 0, NONE) + circle(270, 280, 240, "#f7d0e3", NONE)
    return picture(COVER, backdrop, coloured(places, "ABCDEA AF BG CH DI EJ FHJGIF", "1212321332", 36))


def exams() -> str:
    days = [
        rect(34 + 108 * i, 60, 100, 170, WHITE, 8)
        + rect(34 + 108 * i, 60, 100, 44, BERRY, 8)
        + text(84 + 108 * i, 82, str(i + 1), 28, WHITE)
        + text(84 + 108 * i, 166, "?", 56, GREY)
        for i in range(5)
    ]
    papers = at(-62, -150, sheet(), scale=0.6, turn=-14) + at(62, -150, sheet(), scale=0.6, turn=14)
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_PINK, 430),
        text(300, 32, "{1}", 28),
        *days,
        at(300, 456, papers, child(2, YELLOW, (-56, -118), (56, -118))),
        tag(116, 320, 190, "{2}", BLUE),
        tag(484, 320, 190, "{3}", FOREST),
    )


def aim() -> str:
    regions = [
        ("M70 200Q60 110 170 80Q240 50 300 70L280 190L170 250Z", "1", (190, 156)),
        ("M300 70Q420 40 480 120Q540 160 530 230L390 240L280 190Z", "2", (400, 150)),
        ("M280 190L390 240L360 330L230 330L170 250Z", "3", (286, 266)),
        ("M70 200L170 250L230 330L250 420Q120 430 90 340Q50 280 70 200Z", "2", (142, 326)),
        ("M530 230Q560 330 470 390Q380 440 250 420L230 330L360 330L390 240Z", "1", (440, 330)),
    ]
    places = {name: place for name, (_, _, place) in zip("ABCDE", regions, strict=True)}
    land = "".join(
        faded(0.6, path(outline, COLOURS[colour], NONE)) + path(outline, NONE, WHITE, 5)
        for outline, colour, _ in regions
    )
    graph = coloured(places, "ABEDA ACE BCD", "".join(colour for _, colour, _ in regions), 25)
    return picture(SIDE, panel(0, 0, 600, 480, PALE_BLUE), land, graph)


def words() -> str:
    kite = {"A": (-62, -40), "B": (10, -54), "C": (-26, 46), "D": (62, 26)}
    square = ring("ABCD", (0, 0), 68, 45)
    cases = "".join(
        circle(x, y, 19, WHITE) + tick(x, y, 15)
        for x, y in ((-56, -30), (0, -30), (56, -30), (-56, 30), (0, 30))
    ) + cross(56, 30, 28)
    return strip(
        PALE_PINK,
        plain(kite, "ABCA BDC", 18),
        coloured(kite, "ABCA BDC", "1231", 18),
        glow(square, "ABCDAC BD", "", 18),
        cases,
    )


def timetable() -> str:
    offsets = ((0, -54), (-16, -56), (-40, 56), (0, 56), (10, -56))
    names = [
        text(x + dx, y + dy, f"{{{i}}}", 28)
        for i, ((x, y), (dx, dy)) in enumerate(zip(EXAMS.values(), offsets, strict=True), 1)
    ]
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_PINK),
        clicks=[dots(EXAMS) + "".join(names), plain(EXAMS, CLASHES), coloured(EXAMS, CLASHES, "12312")],
    )


def which_colouring() -> str:
    house = {"A": (0, 56), "B": (-80, 150), "C": (80, 150), "D": (-80, 270), "E": (80, 270)}
    scenes = [
        coloured(house, "ABCA BDEC", colours, 27, clashes)
        for colours, clashes in (("12213", 1), ("12332", 0), ("12311", 1))
    ]
    return picture(
        WIDE, *thirds(PALE_PINK, *scenes), letters(BERRY), clicks=[cross(160, 150, 22) + cross(840, 270, 22)]
    )


def clique() -> str:
    places = ring("ABCD", (300, 240), 150, -45) | {"E": (60, 240), "F": (540, 240)}
    graph = "ABCDAC BD AED BFC"
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_PINK),
        plain(places, graph),
        clicks=[coloured(places, graph, "123421"), glow(places, "ABCDAC BD", "123421")],
    )


def your_turn() -> str:
    places = {
        "A": (90, 110),
        "B": (300, 70),
        "C": (510, 130),
        "D": (490, 390),
        "E": (290, 290),
        "F": (110, 390),
    }
    graph = "ABCDEFA BEC FD"
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_PINK),
        plain(places, graph),
        clicks=[coloured(places, graph, "321231"), glow(places, "BCEB", "321231")],
    )


def which_clique() -> str:
    square = ring("ABCD", (0, 170), 125, 45)
    hub = ring("ABC", (0, 200), 130) | {"D": (0, 200)}
    scenes = (plain(square, "ABCDA", 24), plain(square, "ABCDAC", 24), plain(hub, "ABCA ADB DC", 24))
    missing = (
        dashed(at(160, 0, edges(square, "AC BD", RUST)), at(500, 0, edges(square, "BD", RUST)))
        + at(160, 0, dots(square, "", 24))
        + at(500, 0, dots(square, "", 24))
    )
    return picture(WIDE, *thirds(PALE_PINK, *scenes), letters(BERRY), clicks=[missing])


def task() -> str:
    places = ring("ABCDE", (0, -92), 64)
    board = (
        rect(-112, -182, 224, 176, WHITE, 6) + edges(places, "ABCDEAC", INK, 3) + dots(places, "123..", 17)
    )
    return picture(SIDE, working_pair(PALE_PINK, board), circle(404, 240, 15, SKY))


def so_far() -> str:
    fan = ring("ABCDE", (0, 138), 96)
    square = ring("ABCD", (0, 130), 104, 45)
    scenes = (
        coloured(ring("ABCDEF", (0, 130), 96), "ABCDEFA", "121212", 22),
        coloured(fan, "ABCDEAC AD", "12323", 22),
        coloured(square, "ABCDAC BD", "1234", 22),
    )
    return picture(
        WIDE, *thirds(PALE_PINK, *(scene + text(0, 286, f"{{{i}}}", 28) for i, scene in enumerate(scenes, 1)))
    )


def pentagon() -> str:
    places = ring("ABCDE", (300, 258), 185)
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_PINK),
        plain(places, "ABCDEA", 38),
        clicks=[dots(places, "1212 ", 38), text(*places["E"], "?", 44, RUST), dots(places, "    3", 38)],
    )


def rings() -> str:
    eight, nine = ring("ABCDEFGH", (150, 220), 115), ring("ABCDEFGHI", (450, 220), 115)
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_PINK),
        plain(eight, "ABCDEFGHA", 23),
        plain(nine, "ABCDEFGHIA", 23),
        text(150, 410, "{1}", 32),
        text(450, 410, "{2}", 32),
        clicks=[coloured(eight, "ABCDEFGHA", "12121212", 23) + coloured(nine, "ABCDEFGHIA", "121212123", 23)],
    )


def hidden_gap() -> str:
    places = ring("ABCDE", (210, 250), 160, -18) | {"F": (520, 230)}
    graph = "ABCDEA BFC"
    cover_up = faded(0.88, polygon([(352, 110), (570, 150), (570, 310), (392, 320)], PALE_PINK, NONE))
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_PINK),
        coloured(places, graph, "121233"),
        clicks=[
            edges(places, "BFCB", YELLOW, 12) + dots(places, "121233"),
            cover_up + glow(places, "ABCDEA", "12123 "),
        ],
    )


def troubles() -> str:
    hole, inside_out = ring("ABCDEFG", (150, 210), 115), ring("ABCDEFG", (450, 210), 115)
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_PINK),
        clicks=[
            coloured(hole, "ABCDEFGA", "1212123", 22) + text(150, 400, "{1}"),
            coloured(inside_out, "ACEGBDFA ADGCFBEA", "1122334", 22) + text(450, 400, "{2}"),
        ],
    )


def squeeze() -> str:
    marks = [line([(100 * i, 228), (100 * i, 252)]) + text(100 * i, 284, str(i), 36) for i in range(1, 6)]
    triangle = ring("ABC", (130, 130), 62)
    house = ring("ABCDE", (470, 116), 66)
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_PINK),
        line([(50, 240), (550, 240)], INK, 5),
        *marks,
        clicks=[
            coloured(house, "ABCDEAC", "12312", 18)
            + arrow((540, 346), (320, 346), BLUE, 10)
            + text(440, 400, "{1}", 28, BLUE),
            glow(triangle, "ABCA", "", 18)
            + arrow((60, 346), (280, 346), BERRY, 10)
            + text(160, 400, "{2}", 28, BERRY),
            star(300, 190, 40, YELLOW, edge=INK),
        ],
    )


def claim() -> str:
    places = ring("ABCDEF", (420, 320), 112)
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_PINK),
        at(110, 450, child(1, GREEN, right=(60, -130)), scale=1.25),
        claim_bubble(),
        coloured(places, "ABCDEFA", "123123", 25),
        clicks=[dots(places, "121212", 25)],
    )


PICTURES = [
    cover,
    exams,
    aim,
    words,
    timetable,
    which_colouring,
    clique,
    your_turn,
    which_clique,
    task,
    so_far,
    pentagon,
    rings,
    hidden_gap,
    troubles,
    squeeze,
    claim,
]
