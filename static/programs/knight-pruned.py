"""A knight's tour by backtracking that cuts hopeless branches."""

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
    if is_hopeless(here):  #: cut
        return False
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


def is_hopeless(here: Square) -> bool:
    """Each free square needs two moves, in and out, and the knight's
    own needs one. The last square's way out leads to None. Moves join
    the two colours, so sharing them out is a bipartite matching."""
    board = [(x, y) for x in range(COLUMNS) for y in range(ROWS)]
    free = [square for square in board if square not in path + HOLES]
    needs = [here, *free, *free]
    last_colour = (sum(here) + len(free)) % 2
    left = [None, *(s for s in needs if sum(s) % 2 != last_colour)]
    partners: dict[Square, list[Square | None]] = {
        s: [] for s in needs if sum(s) % 2 == last_colour
    }

    def augment(a: Square | None, seen: set[Square]) -> bool:
        for b, taken in partners.items():
            joins = (b[0] - a[0], b[1] - a[1]) in MOVES if a else b != here
            if not joins or b in seen or a in taken:
                continue
            seen.add(b)
            if len(taken) < (1 if b == here else 2):
                taken.append(a)
                return True
            for index, other in enumerate(taken):
                if augment(other, seen):
                    taken[index] = a
                    return True
        return False

    if 2 * len(left) != len(needs) + 1:
        return True
    return not all(augment(a, set()) for a in left)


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
