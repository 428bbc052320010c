"""A knight's tour by Warnsdorff's rule, with backtracking."""

COLUMNS, ROWS = 5, 5  #: =board
START = (0, 0)  # right and up from a1  #: =start
HOLES: list[tuple[int, int]] = []  #: =holes
SQUARES = COLUMNS * ROWS - len(HOLES)
MOVES = [
    (2, 1), (2, -1), (-2, 1), (-2, -1),  #: =moves
    (1, 2), (1, -2), (-1, 2), (-1, -2),  #: =moves
]

Square = tuple[int, int]
path = [START]
count = {"tried": 0, "off the board": 0, "placed": 0, "taken back": 0}


def extend(here: Square) -> bool:  #: start
    if len(path) == SQUARES:
        return True  #: solution
    for target in sorted(onward_moves(here), key=lambda s: len(onward_moves(s))):
        count["tried"] += 1
        path.append(target)  #: place
        count["placed"] += 1
        if extend(target):
            return True
        path.pop()  #: back
        count["taken back"] += 1
    return False


def onward_moves(here: Square) -> list[Square]:
    targets = [(here[0] + right, here[1] + up) for right, up in MOVES]
    return [s for s in targets if is_on_board(s) and s not in path]


def is_on_board(square: Square) -> bool:
    x, y = square
    return 0 <= x < COLUMNS and 0 <= y < ROWS and square not in HOLES


def report(when: str) -> None:
    print(when + ":", ", ".join(f"{k} {v}" for k, v in count.items()))


if extend(START):
    steps = {square: step for step, square in enumerate(path, 1)}
    for y in reversed(range(ROWS)):
        print(*(f"{steps.get((x, y), '#'):>3}" for x in range(COLUMNS)))
    report("first solution")
else:
    report("no tour")
