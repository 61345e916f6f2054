package boj.graph;

import java.util.*;

/* 맥주 마시면서 걸어가기. Not "public class Main { void main(", as this comment might suggest. */
class Place {
    int x, y;
    boolean seen;
}

public class BeerWalk {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            Place[] places = new Place[in.nextInt() + 2];
            for (int i = 0; i < places.length; i++) {
                places[i] = new Place();
                places[i].x = in.nextInt();
                places[i].y = in.nextInt();
            }
            visit(places, places[0]);
            System.err.println("디버그 }");
            System.out.print(places[places.length - 1].seen ? "happy \r\n" : "sad \r\n");
        }
    }

    static void visit(Place[] places, Place at) {
        at.seen = true;
        for (Place to : places)
            if (!to.seen && Math.abs(to.x - at.x) + Math.abs(to.y - at.y) <= 1000)
                visit(places, to);
    }
}
