import java.util.*;
import java.util.function.*;

public class Syntax {
    static int calls, table[][] = new int[501][501];
    enum Turn { LEFT, RIGHT }
    interface Shape { int SIDES = 4; default int sides() { return SIDES; } }
    record Place(int x, int y) implements Shape {
        Place { if (x < 0) throw new IllegalArgumentException(); }
    }
    static class Base { final int id; Base(int id) { this.id = id; } }
    static class Ring extends Base {
        int[] items = new int[3];
        int tail;
        Ring() { this(7); }
        Ring(int id) { super(id); tail = 0; }
        void push(int item) { items[tail++] = item; }
    }
    static class Node { int value; Node next; Node(int value) { this.value = value; } }
    static class Chain { Node head; }

    static int factorial(int k) {
        if (k <= 1) return 1;
        int rest = factorial(k - 1);
        return k * rest;
    }
    static byte forever() { while (true) { if (++calls > 2) return 1; } }
    static <T> List<T> none() { return new ArrayList<>(); }
    static int once() { do { return 5; } while (true); }

    public static void main(String[] words) throws Exception {
        int late, never, maybe;
        final int fixed;
        if (calls == 0 && (maybe = 4) > 0) late = maybe; else if (calls == 1) late = 2; else late = 3;
        fixed = late + 1;
        outer:
        for (int i = 0, j; i < 3; i++)
            for (j = 0; ; j++) {
                if (j > i) continue outer;
                else if (i == 2) break outer;
                else continue;
            }
        switch (late) { case 1: int shared = 1; break; case 4: shared = 2; calls += shared; default: calls--; }
        switch (Turn.LEFT) { case LEFT -> calls++; case RIGHT -> throw new Error(); }
        int chosen = switch (late) { case 4 -> { int twice = 2 * late; yield twice; } default -> 0; };
        Object any = new Place(1, 2);
        if (!(any instanceof Place place)) return;
        Ring ring = new Ring();
        ring.push(place.sides());
        Chain chain = new Chain();
        chain.head = new Node(1); chain.head.next = new Node(2);
        Deque<java.awt.Point> queue = new ArrayDeque<>(List.of(new java.awt.Point(3, 4)));
        Map<String, Set<Integer>> map = new HashMap<>(Map.of("a\t\"b", Set.of(2, 1)));
        IntUnaryOperator add = amount -> { int sum = amount + fixed; return sum; };
        Supplier<Integer> get = () -> switch (fixed) { case 5 -> { yield 1; } default -> 2; };
        Thread thread = new Thread(new Runnable() { public void run() { calls += fixed; } });
        thread.start();
        thread.join();
        try (Scanner in = new Scanner("1")) { late = in.nextInt() / 0; } catch (ArithmeticException e) { late = -1; } finally { calls++; }
        for (int i = 0; i < 501; i++)
            for (int j = 0; j < 501; j++)
                table[i][j] = -1;
        do late++; while (late < 2);
        if (late > 0
                && chosen > 100
                || fixed == 5) for (int item : ring.items) calls += item;
        System.out.println(factorial(3) + " " + forever() + none() + once() + add.applyAsInt(1) + get.get() + calls + chosen);
    }
}
