"""The pictures of the streaks lesson. Labels 1 and 2 are always the letters for heads and tails."""

from itertools import groupby

from .svg import (
    BROWN,
    COVER,
    FLOOR,
    INK,
    NONE,
    ORANGE,
    PALE_TEAL,
    RED,
    RUST,
    SIDE,
    SLATE,
    TEAL,
    WHITE,
    WIDE,
    YELLOW,
    around,
    arrow,
    at,
    badge,
    circle,
    dashed,
    ellipse,
    faded,
    letters,
    line,
    panel,
    path,
    picture,
    polygon,
    rect,
    strip,
    text,
    thirds,
    through,
)
from .things import bubble, child, die, laptop, star, working_pair


def coin(face: str, r: float = 22) -> str:
    """FACE is H, T or a question mark."""
    fill, label = {"H": (YELLOW, "{1}"), "T": (TEAL, "{2}"), "?": (WHITE, "?")}[face]
    return circle(0, 0, r, fill, INK, max(2.5, r / 12)) + text(
        0, 0, label, r * 1.15, WHITE if face == "T" else INK
    )


def coins(x: float, y: float, faces: str, step: float = 46) -> str:
    return "".join(at(x + i * step, y, coin(face, step * 0.46)) for i, face in enumerate(faces))


def runs_of(faces: str) -> list[tuple[int, int]]:
    """Where each run starts, and its length."""
    lengths = [len(list(run)) for _, run in groupby(faces)]
    return [(sum(lengths[:i]), length) for i, length in enumerate(lengths)]


def loop(
    x: float, y: float, run: tuple[int, int], step: float = 46, colour: str = RUST, width: float = 5
) -> str:
    start, length = run
    return rect(
        x + (start - 0.5) * step, y - step * 0.68, length * step, step * 1.36, NONE, step * 0.4, colour, width
    )


def longest(x: float, y: float, faces: str, step: float = 46) -> str:
    """Rings the longest run, and gives its length."""
    start, length = max(runs_of(faces), key=lambda run: run[1])
    return loop(x, y, (start, length), step) + badge(
        x + (start + (length - 1) / 2) * step, y - step * 0.68 - 20, str(length), RUST, 22
    )


def card(wins: bool) -> str:
    """It is 76 by 104, about its centre."""
    face = star(0, 2, 27, YELLOW, edge=INK) if wins else path("M-14 -14L14 14M14 -14L-14 14", NONE, SLATE, 7)
    return rect(-38, -52, 76, 104, WHITE, 9) + face


def deck(cards: str, across: int, gone: int) -> tuple[str, str]:
    """The cards in rows, where W wins; and a layer that strikes out the first GONE of them."""
    step = 540 / across
    places = [
        (30 + step * (i % across + 0.5), 240 + 136 * (i // across - (len(cards) / across - 1) / 2))
        for i in range(len(cards))
    ]
    shown = "".join(
        at(*place, card(face == "W"), scale=1.1) for place, face in zip(places, cards, strict=True)
    )
    struck = "".join(
        faded(0.86, rect(x - 46, y - 62, 92, 124, PALE_TEAL, 0, NONE))
        + dashed(rect(x - 42, y - 57, 84, 114, NONE, 10, SLATE))
        for x, y in places[:gone]
    )
    return panel(0, 0, 600, 480, PALE_TEAL) + shown, struck


def cover() -> str:
    arc = [
        at(
            *around((270, 400), 270, a),
            circle(0, 0, 42, YELLOW, INK, 4),
            circle(0, 0, 31, NONE, ORANGE, 3),
            star(0, 1, 20, ORANGE),
        )
        for a in range(-54, 55, 27)
    ]
    return picture(
        COVER,
        rect(0, 0, 540, 540, PALE_TEAL, 0, NONE),
        circle(270, 330, 200, "#bce5e9", NONE),
        rect(0, 470, 540, 70, FLOOR, 0, NONE),
        *arc,
        at(270, 500, child(3, TEAL, (-62, -170), (62, -170)), scale=1.35),
        at(90, 460, die(6), turn=-14),
        at(440, 440, card(False), turn=-8),
        at(474, 446, card(True), turn=14),
    )


def two_rows() -> str:
    tidy, lumpy = "HTHHTHTTHTHTHHTHTTHT", "HHTHTTTTTHTHHHHTHTTH"
    return picture(
        (1000, 280),
        panel(0, 0, 1000, 280, PALE_TEAL),
        badge(38, 86, "A", TEAL),
        badge(38, 218, "B", TEAL),
        coins(96, 86, tidy),
        coins(96, 218, lumpy),
        clicks=[longest(96, 86, tidy) + longest(96, 218, lumpy)],
    )


def aim() -> str:
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_TEAL, 420),
        bubble(300, 90, 540, 120, (270, 190)),
        coins(90, 90, "TTTTT?", 84),
        at(220, 446, child(0, RED, right=(56, -120)), scale=1.2),
        dashed(path("M300 290Q350 170 400 262", NONE, SLATE)),
        at(414, 300, ellipse(0, 0, 36, 20, YELLOW, INK), turn=-30),
    )


def words() -> str:
    run = coins(-72, 0, "THHHT", 36) + loop(-72, 0, (1, 3), 36)
    toss = dashed(path("M-70 60Q-50 -60 -4 -34", NONE, SLATE)) + at(30, -6, coin("?", 42))
    dice = at(-46, 0, die(3), scale=0.85, turn=-10) + at(46, 0, die(6), scale=0.85, turn=10)
    cards = (
        at(-50, 8, card(False), turn=-14, scale=0.9)
        + at(-22, 4, card(False), turn=-4, scale=0.9)
        + at(50, -12, card(True), turn=16, scale=0.9)
    )
    return strip(PALE_TEAL, run, toss, dice, cards)


def find_runs() -> str:
    faces = "HHTHTTTTHHHT"
    loops = "".join(loop(82, 90, run, 76, SLATE, 3) for run in runs_of(faces))
    lengths = "".join(
        text(82 + (start + (length - 1) / 2) * 76, 180, str(length), 44) for start, length in runs_of(faces)
    )
    return picture(
        (1000, 220),
        panel(0, 0, 1000, 220, PALE_TEAL),
        coins(82, 90, faces, 76),
        clicks=[loops, lengths, loop(82, 90, (4, 4), 76, RUST, 9)],
    )


def your_turn() -> str:
    first, second = "THHTTTHTHHTHTT", "HTTHHHHHHTTTTH"
    return picture(
        WIDE,
        panel(0, 0, 1000, 320, PALE_TEAL),
        badge(40, 104, "A", TEAL),
        badge(40, 256, "B", TEAL),
        coins(116, 104, first, 64),
        coins(116, 256, second, 64),
        clicks=[longest(116, 104, first, 64), longest(116, 256, second, 64)],
    )


def task() -> str:
    cup = polygon([(-44, -104), (44, -104), (32, 0), (-32, 0)], RED) + line([(-38, -70), (38, -70)], WHITE, 6)
    shake = path("M-64 -100q-12 22 -4 44M64 -100q12 22 4 44", NONE, SLATE, 4)
    return picture(
        SIDE,
        working_pair(PALE_TEAL, cup + shake + at(0, -150, coin("H", 30))),
        bubble(150, 70, 250, 84, (120, 150)),
        coins(58, 70, "HTHHT"),
    )


def hundred() -> str:
    rows = (
        "*.**..*.*.", "..**.*..**", "*.*...**.*", ".***.*..*.", "*.*......*",
        "**..*.***.", ".*..**.*.*", "..****.*..", "*.**...*.*", ".**.*..***",
    )  # fmt: skip
    games = [
        star(75 + 50 * x, 38 + 45 * y, 19, YELLOW, edge=INK)
        if game == "*"
        else circle(75 + 50 * x, 38 + 45 * y, 9, SLATE, NONE)
        for y, row in enumerate(rows)
        for x, game in enumerate(row)
    ]
    return picture(SIDE, panel(0, 0, 600, 480, PALE_TEAL), *games, rect(201, 197, 298, 42, NONE, 21, RUST, 6))


def many_starts() -> str:
    faces = "HTHHTHTTHHHHTHTHTTHT"
    tries = "".join(
        line([(63 + 46 * i - 16, 124 + 8 * i), (63 + 46 * (i + 3) + 16, 124 + 8 * i)], SLATE, 5)
        for i in range(17)
    )
    return picture(
        (1000, 280),
        panel(0, 0, 1000, 280, PALE_TEAL),
        coins(63, 66, faces),
        clicks=[
            loop(63, 66, (0, 4), 46, SLATE),
            tries,
            loop(63, 66, (8, 4)) + line([(415, 188), (585, 188)], RUST, 9),
        ],
    )


def five_tails() -> str:
    return picture((1000, 220), panel(0, 0, 1000, 220, PALE_TEAL), coins(125, 110, "TTTTT?", 150))


def ten_cards() -> str:
    shown, struck = deck("LLLLWLLWLL", 5, 2)
    return picture(SIDE, shown, clicks=["", struck])


def twelve_cards() -> str:
    shown, struck = deck("LLLLWLLWLLWL", 4, 4)
    return picture(SIDE, shown, clicks=[struck])


def three_games() -> str:
    spinner = "".join(
        path(
            f"M0 0L{through([around((0, 0), 100, a)])[1:]}"
            f"A100 100 0 0 1 {through([around((0, 0), 100, a + 60)])[1:]}Z",
            YELLOW if a == 0 else WHITE,
        )
        for a in range(0, 360, 60)
    )
    needle = (
        star(*around((0, 0), 64, 30), 18, ORANGE)
        + arrow((0, 0), around((0, 0), 84, 210), INK, 7)
        + circle(0, 0, 9, INK)
    )
    bag = path("M-40 -70Q-110 20 -84 84Q0 112 84 84Q110 20 40 -70L58 -104H-58Z", BROWN) + line(
        [(-42, -70), (42, -70)], INK, 7
    )
    tickets = "".join(
        at(x, y, card(wins), scale=0.5, turn=turn)
        for x, y, wins, turn in ((-40, 40, False, -14), (4, 24, True, 4), (44, 46, False, 16))
    )
    taken = at(112, 70, card(False), scale=0.5, turn=20) + at(124, 130, card(False), scale=0.5, turn=-10)
    return picture(
        WIDE,
        *thirds(
            PALE_TEAL,
            at(0, 170, die(2), scale=1.9, turn=-10),
            at(0, 170, spinner, needle, scale=1.15),
            at(-14, 184, bag, tickets) + taken,
        ),
        letters(TEAL),
    )


def game() -> str:
    chest = (
        rect(-56, -6, 112, 56, BROWN, 4)
        + path("M-56 -6Q-56 -46 0 -46Q56 -46 56 -6Z", ORANGE)
        + rect(-10, -16, 20, 26, YELLOW, 4)
    )
    steps = "".join(
        rect(70 + 120 * i, 440 - 26 * (i + 1), 100, 26 * (i + 1), TEAL, 4, NONE)
        + text(120 + 120 * i, 420 - 26 * (i + 1), f"{10 * (i + 1)}%", 30)
        for i in range(4)
    )
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_TEAL),
        at(300, 270, laptop(chest + star(-74, -30, 14, YELLOW) + star(76, -36, 11, YELLOW)), scale=1.55),
        clicks=[steps],
    )


def summary() -> str:
    faces = "HTTTTTHH"
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_TEAL),
        clicks=[
            coins(76, 110, faces, 64) + loop(76, 110, (1, 5), 64),
            at(110, 330, die(4), scale=1.4, turn=-10) + at(220, 360, coin("H", 44)),
            at(400, 340, card(False), turn=-12, scale=1.3) + at(486, 330, card(True), turn=12, scale=1.3),
        ],
    )


PICTURES = [
    cover,
    two_rows,
    aim,
    words,
    find_runs,
    your_turn,
    task,
    hundred,
    many_starts,
    five_tails,
    ten_cards,
    twelve_cards,
    three_games,
    game,
    summary,
]
