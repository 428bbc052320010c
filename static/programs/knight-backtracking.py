"""A knight's tour by recursive backtracking. It can take ages."""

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
    for right, up in MOVES:
        count["tried"] += 1
        target = (here[0] + right, here[1] + up)
        if not is_on_board(target):  #: off-board
            count["off the board"] += 1
        elif target not in path:  #: skip
            path.append(target)  #: place
            count["placed"] += 1
            if extend(target):
                return True
            path.pop()  #: back
            count["taken back"] += 1
    return False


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
