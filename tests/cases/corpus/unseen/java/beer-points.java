import java.util.*;

public class Main {
    static class Spot {
        int x, y;

        Spot(int x, int y) {
            this.x = x;
            this.y = y;
        }

        int bottlesTo(Spot o) {
            int meter = Math.abs(x - o.x) + Math.abs(y - o.y);
            return (meter + 49) / 50;
        }
    }

    static Queue<Spot> q = new ArrayDeque<>();

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int tc = sc.nextInt();
        for (int t = 0; t < tc; t++) {
            int n = sc.nextInt();
            List<Spot> list = new ArrayList<>();
            for (int i = 0; i < n + 2; i++) {
                list.add(new Spot(sc.nextInt(), sc.nextInt()));
            }
            Spot festival = list.get(n + 1);
            Set<Spot> seen = new HashSet<>();
            q.clear();
            q.add(list.get(0));
            seen.add(list.get(0));
            String result = "sad";
            while (!q.isEmpty()) {
                Spot cur = q.poll();
                if (cur == festival) {
                    result = "happy";
                    break;
                }
                for (Spot s : list) {
                    if (!seen.contains(s) && cur.bottlesTo(s) <= 20) {
                        seen.add(s);
                        q.add(s);
                    }
                }
            }
            System.out.println(result);
        }
    }
}
