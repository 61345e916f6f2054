import java.io.*;
import java.util.*;

public class Main {
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    static int[] hr = {-2, -2, -1, -1, 1, 1, 2, 2}, hc = {-1, 1, -2, 2, -2, 2, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int K = Integer.parseInt(br.readLine().trim());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int W = Integer.parseInt(st.nextToken());
        int H = Integer.parseInt(st.nextToken());
        int[][] map = new int[H][W];
        for (int i = 0; i < H; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < W; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        boolean[][][] visited = new boolean[K + 1][H][W];
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {0, 0, 0, 0});
        visited[0][0][0] = true;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            if (cur[0] == H - 1 && cur[1] == W - 1) {
                System.out.println(cur[3]);
                return;
            }
            for (int d = 0; d < (cur[2] < K ? 12 : 4); d++) {
                int nr = cur[0] + (d < 4 ? dr[d] : hr[d - 4]);
                int nc = cur[1] + (d < 4 ? dc[d] : hc[d - 4]);
                int nk = d < 4 ? cur[2] : cur[2] + 1;
                if (nr < 0 || nc < 0 || nr >= H || nc >= W || map[nr][nc] == 1) continue;
                if (visited[nk][nr][nc]) continue;
                visited[nk][nr][nc] = true;
                q.add(new int[] {nr, nc, nk, cur[3] + 1});
            }
        }
        System.out.println(-1);
    }
}
