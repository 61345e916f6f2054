import java.awt.Point;
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int[][] paper = new int[n][m];
        boolean[][] vis = new boolean[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) paper[i][j] = Integer.parseInt(st.nextToken());
        }
        int[] dx = {1, 0, -1, 0};
        int[] dy = {0, 1, 0, -1};
        int num = 0, mx = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (paper[i][j] == 0 || vis[i][j]) continue;
                num++;
                Queue<Point> q = new LinkedList<>();
                vis[i][j] = true;
                q.offer(new Point(i, j));
                int area = 0;
                while (!q.isEmpty()) {
                    Point p = q.poll();
                    area++;
                    for (int d = 0; d < 4; d++) {
                        int nx = p.x + dx[d];
                        int ny = p.y + dy[d];
                        if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
                        if (vis[nx][ny] || paper[nx][ny] != 1) continue;
                        vis[nx][ny] = true;
                        q.offer(new Point(nx, ny));
                    }
                }
                mx = Math.max(mx, area);
            }
        }
        System.out.println(num);
        System.out.println(mx);
    }
}
