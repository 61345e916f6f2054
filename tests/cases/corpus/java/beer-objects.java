import java.io.*;
import java.util.*;

class Place {
    int x, y;

    Place(String line) {
        String[] s = line.trim().split(" ");
        x = Integer.parseInt(s[0]);
        y = Integer.parseInt(s[1]);
    }

    int distanceTo(Place o) {
        return Math.abs(x - o.x) + Math.abs(y - o.y);
    }
}

public class Main {
    static List<Place> places = new ArrayList<>();
    static Queue<Place> queue = new LinkedList<>();

    static boolean canGo() {
        Set<Place> seen = new HashSet<>();
        Place goal = places.get(places.size() - 1);
        queue.clear();
        queue.add(places.get(0));
        seen.add(places.get(0));
        while (!queue.isEmpty()) {
            Place cur = queue.poll();
            if (cur == goal) return true;
            for (Place next : places) {
                if (seen.contains(next)) continue;
                if (cur.distanceTo(next) <= 1000) {
                    seen.add(next);
                    queue.add(next);
                }
            }
        }
        return false;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine().trim());
        while (t-- > 0) {
            int n = Integer.parseInt(br.readLine().trim());
            places.clear();
            for (int i = 0; i < n + 2; i++) places.add(new Place(br.readLine()));
            System.out.println(canGo() ? "happy" : "sad");
        }
    }
}
