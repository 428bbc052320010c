import java.util.Arrays;

/** N queens by recursive backtracking. */
class Queens {
  static final int N = 8; //: =n

  /** The column in each row, from the top. */
  static final int[] queens = new int[N];
  static long tried, placed, takenBack, solutions;

  static void fill(int row) { //: start
    for (int column = 0; column < N; column++) {
      tried++;
      if (isAttacked(row, column)) continue; //: skip
      queens[row] = column; //: place
      placed++;
      if (row == N - 1) foundSolution(); //: solution
      else fill(row + 1);
      takenBack++; // the next queen overwrites her //: back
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
    fill(0);
    report("in all");
  }
}
