"""A knight's tour with an explicit stack. It can take ages."""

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


def search() -> bool:  #: start
    # What recursion would remember: each square's next move to try.
    stack = [0]
    while len(path) < SQUARES:
        if stack[-1] == len(MOVES):
            if len(path) == 1:
                return False
            stack.pop()
            path.pop()  #: back
            count["taken back"] += 1
            continue
        right, up = MOVES[stack[-1]]
        stack[-1] += 1
        count["tried"] += 1
        target = (path[-1][0] + right, path[-1][1] + up)
        if not is_on_board(target):  #: off-board
            count["off the board"] += 1
        elif target not in path:  #: skip
            stack.append(0)
            path.append(target)  #: place
            count["placed"] += 1
    return True  #: solution


def is_on_board(square: Square) -> bool:
    x, y = square
    return 0 <= x < COLUMNS and 0 <= y < ROWS and square not in HOLES


def report(when: str) -> None:
    print(when + ":", ", ".join(f"{k} {v}" for k, v in count.items()))


if search():
    steps = {square: step for step, square in enumerate(path, 1)}
    for y in reversed(range(ROWS)):
        print(*(f"{steps.get((x, y), '#'):>3}" for x in range(COLUMNS)))
    report("first solution")
else:
    report("no tour")
