import java.util.ArrayList;
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        ArrayList<int[]> list = new ArrayList<>();
        for (int tc = 1; tc <= T; tc++) {
            int n = sc.nextInt();
            list.clear();
            for (int i = 0; i < n + 2; i++) {
                list.add(new int[] {sc.nextInt(), sc.nextInt()});
            }
            boolean[] isVisited = new boolean[n + 2];
            Queue<Integer> que = new LinkedList<>();
            que.add(0);
            isVisited[0] = true;
            String mood = "sad";
            while (!que.isEmpty()) {
                int idx = que.poll();
                if (idx == n + 1) {
                    mood = "happy";
                    break;
                }
                int[] from = list.get(idx);
                for (int i = 1; i < n + 2; i++) {
                    int[] to = list.get(i);
                    int gx = Math.abs(from[0] - to[0]);
                    int gy = Math.abs(from[1] - to[1]);
                    if (!isVisited[i] && gx + gy <= 1000) {
                        isVisited[i] = true;
                        que.add(i);
                    }
                }
            }
            System.out.println(mood);
        }
    }
}
