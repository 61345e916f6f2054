package gridwalk;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Writes to the pipe, in the format of core/inside/recording.h. */
final class Recording {
    private static final int DESCRIPTOR = 3, TIGHT_LINES = 5, TIGHT_STEPS = 300;

    private final FileOutputStream pipe;
    private final StringBuilder pending = new StringBuilder();
    private final Map<String, String> reported = new HashMap<>();
    private final long[] recent = new long[TIGHT_LINES]; // the latest first
    private int streak;

    Recording() {
        try {
            FileDescriptor descriptor = new FileDescriptor();
            Field number = FileDescriptor.class.getDeclaredField("fd");
            number.setAccessible(true);
            number.setInt(descriptor, DESCRIPTOR);
            pipe = new FileOutputStream(descriptor);
        } catch (ReflectiveOperationException refusal) {
            throw new IllegalStateException(refusal);
        }
        Arrays.fill(recent, -1);
    }

    private static long place(int file, int line) {
        return (long) file << Integer.SIZE | line;
    }

    private int age(int file, int line) {
        int age = 0;
        while (age < TIGHT_LINES && recent[age] != place(file, line))
            age++;
        return age;
    }

    boolean isInAGap() {
        return streak > TIGHT_STEPS;
    }

    boolean leavesOut(int file, int line) {
        return isInAGap() && age(file, line) < TIGHT_LINES;
    }

    /** A key is a function, a tab and a name. A variable that has only ever been null has no value yet. */
    void change(String key, String text) {
        if (text.equals(reported.getOrDefault(key, "null")))
            return;
        pending.append("=\t" + key + "\t" + text + "\n");
        reported.put(key, text);
    }

    void step(char sign, int file, int line, int depth, String function) {
        pending.append(sign + "\t" + file + "\t" + line + "\t" + depth + "\t" + function + "\n");
        int age = age(file, line);
        streak = age < TIGHT_LINES && !isInAGap() ? Math.min(streak + 1, TIGHT_STEPS) : 0;
        System.arraycopy(recent, 0, recent, 1, Math.min(age, TIGHT_LINES - 1));
        recent[0] = place(file, line);
    }

    /** Before the program goes on, since it may never come back. A gap begins here. */
    void flush() {
        if (streak == TIGHT_STEPS) {
            pending.append("~\n");
            streak++;
        }
        if (pending.length() == 0)
            return;
        try {
            pipe.write(pending.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException nobodyReads) {
            Runtime.getRuntime().halt(1);
        }
        pending.setLength(0);
    }
}
