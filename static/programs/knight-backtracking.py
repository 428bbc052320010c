"""A knight's tour by recursive backtracking. It can take ages."""

COLUMNS, ROWS = 5, 5  #: =board
START = (0, 0)  # right and up from a1  #: =start
MOVES = [
    (2, 1), (2, -1), (-2, 1), (-2, -1),  #: =moves
    (1, 2), (1, -2), (-1, 2), (-1, -2),  #: =moves
]

Square = tuple[int, int]
path = [START]
count = {"tried": 0, "off the board": 0, "placed": 0, "taken back": 0}


def ride(here: Square) -> bool:  #: start
    if len(path) == COLUMNS * ROWS:
        return True  #: solution
    for right, up in MOVES:
        count["tried"] += 1
        target = (here[0] + right, here[1] + up)
        if not is_on_board(target):  #: off-board
            count["off the board"] += 1
        elif target not in path:  #: skip
            path.append(target)  #: place
            count["placed"] += 1
            if ride(target):
                return True
            path.pop()  #: back
            count["taken back"] += 1
    return False


def is_on_board(square: Square) -> bool:
    return 0 <= square[0] < COLUMNS and 0 <= square[1] < ROWS


def report(when: str) -> None:
    print(when + ":", ", ".join(f"{k} {v}" for k, v in count.items()))


if ride(START):
    for y in reversed(range(ROWS)):
        print(*(f"{path.index((x, y)) + 1:3}" for x in range(COLUMNS)))
    report("first solution")
else:
    report("no tour")
