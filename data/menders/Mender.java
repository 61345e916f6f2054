package gridwalk;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a program that has many changes in it, with its classes loaded afresh for each change and input.
 * core/judge/locating/mender.h has the plan and the reply.
 *
 * <p>Java cannot stop a thread from outside. So time is told by how often the program asks for its change.
 */
public final class Mender {
    private static final int ASKINGS_A_MICROSECOND = 40;
    /** The clock is for loops that ask seldom, and then for those that never ask. */
    private static final long ASKINGS_A_LOOK = 1024, SLACK_NANOS = 300_000_000, HOPELESS_MILLIS = 2000;
    private static final long STACK_BYTES = 32 << 20;
    private static final Error STOP = new Error();

    private static final Map<String, byte[]> classes = new HashMap<>();
    private static int tweak;
    private static long askings, mostAskings, deadline;
    private static boolean hasFailed, hasExited;

    private Mender() {}

    public static int tweak() {
        if (++askings > mostAskings || (askings % ASKINGS_A_LOOK == 0 && System.nanoTime() > deadline)) {
            askings = Math.max(askings, mostAskings);
            throw STOP;
        }
        return tweak;
    }

    public static void exit(int status) {
        hasFailed |= status != 0;
        hasExited = true;
        throw STOP;
    }

    private static final class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Mender.class.getName())) {
                return Mender.class;
            }
            if (!classes.containsKey(name)) {
                try (var file = ClassLoader.getSystemResourceAsStream(name.replace('.', '/').concat(".class"))) {
                    classes.put(name, file != null ? file.readAllBytes() : null);
                } catch (IOException error) {
                    throw new ClassNotFoundException(name, error);
                }
            }
            byte[] bytes = classes.get(name);
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    private static final ThreadGroup threads = new ThreadGroup("program") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            hasFailed |= !hasExited;
        }
    };

    /** The words that it printed, or null if it did not end well. */
    private static String[] run(String mainClass, long micros, String text, String[] files) throws Exception {
        var output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(text.getBytes()));
        System.setOut(new PrintStream(output));
        boolean printsToFile = !files[1].equals(".output");
        if (printsToFile) {
            Files.writeString(Path.of(files[1]), "");
        }
        if (!files[0].equals(".input")) {
            Files.writeString(Path.of(files[0]), text);
        }
        hasFailed = hasExited = false;
        askings = 0;
        mostAskings = micros * ASKINGS_A_MICROSECOND;
        deadline = System.nanoTime() + micros * 10_000 + SLACK_NANOS;
        Thread[] running = {new Thread(threads, null, "main", STACK_BYTES) {
            @Override
            public void run() {
                try {
                    Method main = new Loader().loadClass(mainClass).getDeclaredMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) new String[0]);
                } catch (ReflectiveOperationException error) {
                    hasFailed |= !hasExited;
                }
            }
        }};
        running[0].start();
        do {
            running[0].join(HOPELESS_MILLIS + micros / 100);
            if (running[0].isAlive()) {
                Runtime.getRuntime().halt(1);
            }
        } while (threads.enumerate(running) > 0);
        return hasFailed ? null : wordsOf(printsToFile ? Files.readString(Path.of(files[1])) : output.toString());
    }

    private static String[] wordsOf(String text) {
        return text.trim().split("\\s+");
    }

    public static void main(String[] arguments) throws Exception {
        String[] plan = new String(System.in.readAllBytes()).split("\u001e", -1);
        int end = 3 + 3 * Integer.parseInt(plan[2]);
        PrintStream reply = System.out;
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        for (int next = end; next + 1 < plan.length; next += 2) {
            tweak = Integer.parseInt(plan[next]);
            int passed = 0;
            long first = 0;
            for (int input = 3; input < end; input += 3, passed++) {
                String[] words = run(arguments[0], Long.parseLong(plan[input]), plan[input + 1], plan);
                first = passed == 0 ? askings / ASKINGS_A_MICROSECOND : first;
                if (!Arrays.equals(words, wordsOf(plan[input + 2]))) {
                    break;
                }
            }
            reply.println(passed + " " + first);
        }
        Runtime.getRuntime().halt(0);
    }
}
