import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** A knight's tour with an explicit stack. It can take ages. */
class Knight {
  static final int COLUMNS = 5, ROWS = 5; //: =board
  static final int START_X = 0, START_Y = 0; // right and up from a1 //: =start
  static final int[][] HOLES = {}; //: =holes
  static final int SQUARES = COLUMNS * ROWS - HOLES.length;
  static final int[][] MOVES = {
    {2, 1}, {2, -1}, {-2, 1}, {-2, -1}, //: =moves
    {1, 2}, {1, -2}, {-1, 2}, {-1, -2}, //: =moves
  };

  /** The number of each square's visit, or 0. */
  static final int[][] board = new int[ROWS][COLUMNS];
  static long tried, offBoard, placed, takenBack;

  /** What recursion would remember: a square and its next move. */
  static class Visit {
    final int x, y;
    int move;

    Visit(int x, int y) {
      this.x = x;
      this.y = y;
    }
  }

  static boolean search() { //: start
    Deque<Visit> stack = new ArrayDeque<>();
    stack.push(new Visit(START_X, START_Y));
    while (stack.size() < SQUARES) {
      Visit top = stack.peek();
      if (top.move == MOVES.length) {
        if (stack.size() == 1) return false;
        stack.pop(); //: back
        board[top.y][top.x] = 0;
        takenBack++;
        continue;
      }
      int[] move = MOVES[top.move++];
      tried++;
      int x = top.x + move[0], y = top.y + move[1];
      if (!isOnBoard(x, y)) { //: off-board
        offBoard++;
      } else if (board[y][x] == 0) { //: skip
        stack.push(new Visit(x, y)); //: place
        board[y][x] = stack.size();
        placed++;
      }
    }
    return true; //: solution
  }

  static boolean isOnBoard(int x, int y) {
    for (int[] hole : HOLES) if (hole[0] == x && hole[1] == y) return false;
    return x >= 0 && x < COLUMNS && y >= 0 && y < ROWS;
  }

  public static void main(String[] args) {
    board[START_Y][START_X] = 1;
    boolean hasTour = search();
    for (int y = ROWS - 1; hasTour && y >= 0; y--) {
      System.out.println(Arrays.toString(board[y]).replaceAll("\\b0", "#"));
    }
    System.out.println((hasTour ? "first solution" : "no tour")
        + ": tried " + tried + ", off the board " + offBoard
        + ", placed " + placed + ", taken back " + takenBack);
  }
}
