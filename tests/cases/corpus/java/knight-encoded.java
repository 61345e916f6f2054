import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int size = sc.nextInt();
        int enemy = sc.nextInt();
        int row = sc.nextInt() - 1;
        int col = sc.nextInt() - 1;

        int[] time = new int[size * size];
        Arrays.fill(time, -1);
        Deque<Integer> line = new ArrayDeque<>();
        line.addLast(row * size + col);
        time[row * size + col] = 0;

        while (!line.isEmpty()) {
            int code = line.removeFirst();
            int r = code / size, c = code % size;
            for (int i = -2; i <= 2; i++) {
                for (int j = -2; j <= 2; j++) {
                    if (Math.abs(i * j) != 2) continue;
                    int nr = r + i, nc = c + j;
                    if (nr >= 0 && nr < size && nc >= 0 && nc < size) {
                        int to = nr * size + nc;
                        if (time[to] < 0) {
                            time[to] = time[code] + 1;
                            line.addLast(to);
                        }
                    }
                }
            }
        }

        while (enemy-- > 0) {
            int a = sc.nextInt() - 1, b = sc.nextInt() - 1;
            System.out.print(time[a * size + b] + " ");
        }
    }
}
