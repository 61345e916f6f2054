import java.util.*;

public class Main implements Runnable {
    int total;
    int[][] xy;
    boolean[][] road;
    boolean[] check = new boolean[103];

    void go(int from) {
        check[from] = true;
        for (int to = 1; to <= total; to++) {
            if (road[from][to] && !check[to]) {
                go(to);
            }
        }
    }

    public void run() {
        Scanner in = new Scanner(System.in);
        int T = in.nextInt();
        for (int tc = 1; tc <= T; tc++) {
            total = in.nextInt() + 2;
            xy = new int[total + 1][2];
            for (int i = 1; i <= total; i++) {
                xy[i][0] = in.nextInt();
                xy[i][1] = in.nextInt();
            }
            road = new boolean[total + 1][total + 1];
            for (int i = 1; i <= total; i++) {
                for (int j = 1; j <= total; j++) {
                    int meter = Math.abs(xy[i][0] - xy[j][0]) + Math.abs(xy[i][1] - xy[j][1]);
                    road[i][j] = meter / 50.0 <= 20;
                }
            }
            Arrays.fill(check, false);
            go(1);
            System.out.println(check[total] ? "happy" : "sad");
        }
    }

    public static void main(String[] args) {
        new Thread(null, new Main(), "beer", 1 << 22).start();
    }
}
