"""N queens by backtracking with an explicit stack."""

N = 8  #: =n

queens: list[int] = []  # the stack: the column in each row
count = {"tried": 0, "placed": 0, "taken back": 0, "solutions": 0}


def search() -> None:  #: start
    column = 0  # the next to try in the first empty row
    while column < N or queens:
        if column == N or len(queens) == N:
            # Where recursion would return, the loop goes on.
            column = queens.pop() + 1  #: back
            count["taken back"] += 1
            continue
        count["tried"] += 1
        if is_attacked(len(queens), column):  #: skip
            column += 1
            continue
        queens.append(column)  #: place
        count["placed"] += 1
        column = 0
        if len(queens) == N:
            found_solution()  #: solution


def is_attacked(row: int, column: int) -> bool:
    return any(
        abs(queens[above] - column) in (0, row - above)
        for above in range(row)
    )


def found_solution() -> None:
    count["solutions"] += 1
    if count["solutions"] == 1:
        print(queens)
        report("first solution")


def report(when: str) -> None:
    print(when + ":", ", ".join(f"{k} {v}" for k, v in count.items()))


search()
report("in all")
