import java.io.*;
import java.util.*;

public class Main {
    static int N, M;
    static int[][] count;
    static boolean[][] visit;
    static int[] dr = {-2, -1, 1, 2, 2, 1, -1, -2};
    static int[] dc = {1, 2, 2, 1, -1, -2, -2, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        count = new int[N + 1][N + 1];
        visit = new boolean[N + 1][N + 1];
        for (int[] row : count) Arrays.fill(row, -1);
        st = new StringTokenizer(br.readLine());
        int r = Integer.parseInt(st.nextToken());
        int c = Integer.parseInt(st.nextToken());
        bfs(r, c);
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            sb.append(count[a][b]).append(" ");
        }
        System.out.println(sb);
    }

    static void bfs(int r, int c) {
        LinkedList<int[]> queue = new LinkedList<>();
        queue.offer(new int[] {r, c});
        visit[r][c] = true;
        count[r][c] = 0;
        while (!queue.isEmpty()) {
            int[] p = queue.poll();
            for (int d = 0; d < 8; d++) {
                int nr = p[0] + dr[d];
                int nc = p[1] + dc[d];
                if (nr <= 0 || nc <= 0 || nr > N || nc > N) continue;
                if (visit[nr][nc]) continue;
                visit[nr][nc] = true;
                count[nr][nc] = count[p[0]][p[1]] + 1;
                queue.offer(new int[] {nr, nc});
            }
        }
    }
}
