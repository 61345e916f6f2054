import java.io.*;
import java.util.*;

public class Main {
    static class Point {
        int x, y, move;

        Point(int x, int y, int move) {
            this.x = x;
            this.y = y;
            this.move = move;
        }
    }

    static int N, M;
    static int[][] map;
    static int[] dx = {-1, -2, -2, -1, 1, 2, 2, 1};
    static int[] dy = {-2, -1, 1, 2, 2, 1, -1, -2};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        map = new int[N + 1][N + 1];
        for (int[] row : map) Arrays.fill(row, -1);
        st = new StringTokenizer(br.readLine());
        bfs(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));

        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            sb.append(map[a][b]).append(' ');
        }
        System.out.println(sb);
    }

    static void bfs(int x, int y) {
        Deque<Point> queue = new ArrayDeque<>();
        queue.offer(new Point(x, y, 0));
        map[x][y] = 0;
        while (!queue.isEmpty()) {
            Point p = queue.poll();
            for (int d = 0; d < 8; d++) {
                int nx = p.x + dx[d];
                int ny = p.y + dy[d];
                if (isOut(nx, ny) || map[nx][ny] != -1) continue;
                map[nx][ny] = p.move + 1;
                queue.offer(new Point(nx, ny, p.move + 1));
            }
        }
    }

    static boolean isOut(int x, int y) {
        return x <= 0 || y <= 0 || x > N || y > N;
    }
}
