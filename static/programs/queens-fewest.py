"""N queens, filling the row with the fewest free squares first."""

N = 8  #: =n

queens: dict[int, int] = {}  # row, from the top, to column
count = {"tried": 0, "placed": 0, "taken back": 0, "solutions": 0}


def fill(empty_rows: list[int]) -> None:  #: start
    row = min(empty_rows, key=lambda row: len(free_squares(row)))
    others = [other for other in empty_rows if other != row]
    for column in free_squares(row):
        count["tried"] += 1
        queens[row] = column  #: place
        count["placed"] += 1
        if not others:
            found_solution()  #: solution
        elif all(free_squares(other) for other in others):  #: cut
            fill(others)
        del queens[row]  #: back
        count["taken back"] += 1


def free_squares(row: int) -> list[int]:
    return [
        column
        for column in range(N)
        if all(
            abs(other_column - column) not in (0, abs(other - row))
            for other, other_column in queens.items()
        )
    ]


def found_solution() -> None:
    count["solutions"] += 1
    if count["solutions"] == 1:
        print([queens[row] for row in range(N)])
        report("first solution")


def report(when: str) -> None:
    print(when + ":", ", ".join(f"{k} {v}" for k, v in count.items()))


fill(list(range(N)))
report("in all")
