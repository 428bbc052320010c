import java.util.Arrays;

/** N queens by testing every permutation of the columns. */
class Queens {
  static final int N = 8; //: =n

  /** The column in each row, from the top. */
  static final int[] queens = new int[N];
  static final boolean[] isUsed = new boolean[N];
  static long tried, placed, takenBack, solutions;

  static void fill(int row) { //: start
    if (row == N) {
      tried++;
      if (hasAttack()) return; //: skip
      foundSolution(); //: solution
      return;
    }
    for (int column = 0; column < N; column++) {
      if (isUsed[column]) continue;
      queens[row] = column;
      isUsed[column] = true;
      placed++;
      fill(row + 1);
      isUsed[column] = false; //: back
      takenBack++;
    }
  }

  static boolean hasAttack() {
    for (int row = 1; row < N; row++) {
      for (int above = 0; above < row; above++) {
        int across = Math.abs(queens[row] - queens[above]);
        if (across == row - above) return true;
      }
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
