import java.util.Arrays;
import java.util.stream.IntStream;

/** N queens by backtracking with forward checking. */
class Queens {
  static final int N = 8; //: =n
  static final int EMPTY = -1;

  /** The column in each row, from the top. */
  static final int[] queens = new int[N];
  static long tried, placed, takenBack, solutions;

  static void fill(int row) { //: start
    for (int column : freeSquares(row)) {
      tried++;
      queens[row] = column; //: place
      placed++;
      if (emptyRows().count() == 0) {
        foundSolution(); //: solution
      } else if (emptyRows().allMatch(r -> freeSquares(r).length > 0)) { //: cut
        fill(row + 1);
      }
      queens[row] = EMPTY; //: back
      takenBack++;
    }
  }

  static int[] freeSquares(int row) {
    return IntStream.range(0, N).filter(c -> isFree(row, c)).toArray();
  }

  static boolean isFree(int row, int column) {
    for (int other = 0; other < N; other++) {
      if (queens[other] == EMPTY) continue;
      int across = Math.abs(queens[other] - column);
      if (across == 0 || across == Math.abs(other - row)) return false;
    }
    return true;
  }

  static IntStream emptyRows() {
    return IntStream.range(0, N).filter(row -> queens[row] == EMPTY);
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
    Arrays.fill(queens, EMPTY);
    fill(0);
    report("in all");
  }
}
