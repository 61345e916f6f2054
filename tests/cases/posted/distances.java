import java.util.*;

public class Main {
    static int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int[][] dist = new int[n][m];
        Queue<int[]> q = new LinkedList<>();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                int v = sc.nextInt();
                dist[i][j] = v == 1 ? -1 : 0;
                if (v == 2) q.add(new int[] {i, j});
            }
        while (!q.isEmpty()) {
            int[] p = q.poll();
            for (int i = 0; i < 4; i++) {
                int x = p[0] + dx[i], y = p[1] + dy[i];
                if (x < 0 || y < 0 || x >= n || y >= m || dist[x][y] != -1) continue;
                dist[x][y] = dist[p[0]][p[1]] + 1;
                q.add(new int[] {x, y});
            }
        }
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) System.out.print(dist[i][j] + " ");
            System.out.println();
        }
    }
}
