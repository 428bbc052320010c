// A knight's tour with an explicit stack. It can take ages.

const [COLUMNS, ROWS] = [5, 5]; //: =board
const [START_X, START_Y] = [0, 0]; // right and up from a1 //: =start
/** @type {number[][]} */
const HOLES = []; //: =holes
const SQUARES = COLUMNS * ROWS - HOLES.length;
const MOVES = [
  [2, 1], [2, -1], [-2, 1], [-2, -1], //: =moves
  [1, 2], [1, -2], [-1, 2], [-1, -2], //: =moves
];

/** @type {number[][]} the number of each square's visit, or 0 */
const board = Array.from({ length: ROWS }, () => Array(COLUMNS).fill(0));
const count = { tried: 0, offBoard: 0, placed: 0, takenBack: 0 };

function search() { //: start
  // What recursion would remember: each square and its next move.
  const stack = [{ x: START_X, y: START_Y, move: 0 }];
  while (stack.length < SQUARES) {
    const top = stack[stack.length - 1];
    if (top.move === MOVES.length) {
      if (stack.length === 1) return false;
      stack.pop(); //: back
      board[top.y][top.x] = 0;
      count.takenBack++;
      continue;
    }
    const [right, up] = MOVES[top.move++];
    count.tried++;
    const [x, y] = [top.x + right, top.y + up];
    if (!isOnBoard(x, y)) { //: off-board
      count.offBoard++;
    } else if (board[y][x] === 0) { //: skip
      stack.push({ x, y, move: 0 }); //: place
      board[y][x] = stack.length;
      count.placed++;
    }
  }
  return true; //: solution
}

/** @param {number} x @param {number} y */
function isOnBoard(x, y) {
  if (HOLES.some((hole) => hole[0] === x && hole[1] === y)) return false;
  return x >= 0 && x < COLUMNS && y >= 0 && y < ROWS;
}

board[START_Y][START_X] = 1;
const hasTour = search();
if (hasTour) {
  for (const row of board.reverse()) {
    console.log(row.map((step) => step || "#").join("\t"));
  }
}
console.log(
  `${hasTour ? "first solution" : "no tour"}: tried ${count.tried},`,
  `off the board ${count.offBoard}, placed ${count.placed},`,
  `taken back ${count.takenBack}`,
);
