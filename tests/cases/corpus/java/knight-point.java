import java.io.*;
import java.util.*;

public class Main {
    static class Point {
        int x, y, cnt;

        Point(int x, int y, int cnt) {
            this.x = x;
            this.y = y;
            this.cnt = cnt;
        }
    }

    static int N, M;
    static int[][] result;
    static boolean[][] visited;
    static int[] dx = {-2, -2, -1, -1, 1, 1, 2, 2};
    static int[] dy = {-1, 1, -2, 2, -2, 2, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        st = new StringTokenizer(br.readLine());
        int x = Integer.parseInt(st.nextToken());
        int y = Integer.parseInt(st.nextToken());
        result = new int[N + 1][N + 1];
        visited = new boolean[N + 1][N + 1];
        for (int[] row : result) Arrays.fill(row, -1);
        bfs(x, y);

        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            sb.append(result[a][b]).append(' ');
        }
        System.out.println(sb);
    }

    static void bfs(int x, int y) {
        LinkedList<Point> q = new LinkedList<>();
        q.offer(new Point(x, y, 0));
        visited[x][y] = true;
        while (!q.isEmpty()) {
            Point now = q.poll();
            result[now.x][now.y] = now.cnt;
            for (int d = 0; d < 8; d++) {
                int nx = now.x + dx[d];
                int ny = now.y + dy[d];
                if (nx <= 0 || ny <= 0 || nx > N || ny > N) continue;
                if (visited[nx][ny]) continue;
                visited[nx][ny] = true;
                q.offer(new Point(nx, ny, now.cnt + 1));
            }
        }
    }
}
