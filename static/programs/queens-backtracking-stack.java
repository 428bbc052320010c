import java.util.Arrays;

/** N queens by backtracking with an explicit stack. */
class Queens {
  static final int N = 8; //: =n

  /** The stack: the column in each row. */
  static final int[] queens = new int[N];
  static long tried, placed, takenBack, solutions;

  static void search() { //: start
    int row = 0; // the height of the stack
    int column = 0; // the next to try in that row
    while (column < N || row > 0) {
      if (column == N || row == N) {
        // Where recursion would return, the loop goes on.
        column = queens[--row] + 1; //: back
        takenBack++;
        continue;
      }
      tried++;
      if (isAttacked(row, column)) { //: skip
        column++;
        continue;
      }
      queens[row++] = column; //: place
      placed++;
      column = 0;
      if (row == N) foundSolution(); //: solution
    }
  }

  static boolean isAttacked(int row, int column) {
    for (int above = 0; above < row; above++) {
      int across = Math.abs(queens[above] - column);
      if (across == 0 || across == row - above) return true;
    }
    return false;
  }

  static void foundSolution() {
    solutions++;
    if (solutions == 1) {
      System.out.println(Arrays.toString(queens));
      report("first solution");
    }
  }

  static void report(String when) {
    System.out.println(when + ": tried " + tried + ", placed " + placed
        + ", taken back " + takenBack + ", solutions " + solutions);
  }

  public static void main(String[] args) {
    search();
    report("in all");
  }
}
