// The beer walk: can the friends get from home to the festival?
import java.io.*;
import java.util.*;

public class Main {
    // Each place is {x, y}.
    static boolean canWalk(int[][] places) {
        // Write your search here. Home is first and the festival last. A full box lasts 1,000 m.
        // To watch it on the board, print the index of each place that you visit:
        //     System.err.println(index + " reached");
        return false;
    }

    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] arguments) throws IOException {
        for (int cases = next(); cases > 0; cases--) {
            int[][] places = new int[next() + 2][];
            for (int i = 0; i < places.length; i++)
                places[i] = new int[] {next(), next()};
            System.out.println(canWalk(places) ? "happy" : "sad");
        }
    }
}
