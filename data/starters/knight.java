// The knight: the fewest moves from the knight's square to each target.
import java.io.*;
import java.util.*;

public class Main {
    // Each square is {row, column}.
    static int[] fewestMoves(int n, int[] knight, int[][] targets) {
        // Write your search here. Rows and columns count from 1.
        // To watch it on the board, print each square that you visit:
        //     System.err.println(row + " " + column + " d = " + moves);
        return new int[targets.length];
    }

    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] arguments) throws IOException {
        int n = next();
        int[][] targets = new int[next()][];
        int[] knight = {next(), next()};
        for (int i = 0; i < targets.length; i++)
            targets[i] = new int[] {next(), next()};
        StringBuilder line = new StringBuilder();
        for (int moves : fewestMoves(n, knight, targets))
            line.append(moves).append(' ');
        System.out.println(line);
    }
}
