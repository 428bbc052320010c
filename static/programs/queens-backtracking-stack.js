// N queens by backtracking with an explicit stack.

const N = 8; //: =n

/** @type {number[]} the stack: the column in each row */
const queens = [];
const count = { tried: 0, placed: 0, takenBack: 0, solutions: 0 };

function search() { //: start
  let column = 0; // the next to try in the first empty row
  while (column < N || queens.length > 0) {
    if (column === N || queens.length === N) {
      // Where recursion would return, the loop goes on.
      column = queens[queens.length - 1] + 1;
      queens.pop(); //: back
      count.takenBack++;
      continue;
    }
    count.tried++;
    if (isAttacked(queens.length, column)) { //: skip
      column++;
      continue;
    }
    queens.push(column); //: place
    count.placed++;
    column = 0;
    if (queens.length === N) foundSolution(); //: solution
  }
}

/** @param {number} row @param {number} column */
function isAttacked(row, column) {
  return queens.some((other, above) =>
    other === column || Math.abs(other - column) === row - above);
}

function foundSolution() {
  count.solutions++;
  if (count.solutions === 1) {
    console.log(queens.join(" "));
    report("first solution");
  }
}

/** @param {string} when */
function report(when) {
  console.log(
    `${when}: tried ${count.tried}, placed ${count.placed},`,
    `taken back ${count.takenBack}, solutions ${count.solutions}`,
  );
}

search();
report("in all");
