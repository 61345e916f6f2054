package gridwalk;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.*;
import java.util.concurrent.locks.LockSupport;

/** One call of one of the user's functions. Instrument.java puts the calls of the public methods into the program. */
public final class Frame {
    private static final int TURN_MS = 200;
    private static final Recording recording = new Recording();
    private static final Values values = new Values(recording);
    private static final ThreadLocal<Frame> innermost = new ThreadLocal<>();
    private static final Map<String, Field> globals = new LinkedHashMap<>();
    private static final Map<String, String[]> splitKeys = new HashMap<>();
    /** For the user's code that reading a value runs, such as the iterator of a collection of their own. */
    private static final Frame UNSEEN = new Frame(null, 0, 0, "", null, false);

    private static volatile Thread turn;
    private static Frame latest; // which has the latest step, written or left out
    private static Throwable thrown;
    private static Frame thrower;

    private final Frame caller;
    private final int file, depth;
    private final String function;
    private final Object self;
    private boolean isBuilding, isAtHeading = true, hasFailed;
    private int line;
    private String keys = "";
    private Object[] locals = {};
    private Object result;

    private Frame(Frame caller, int file, int line, String function, Object self, boolean isBuilding) {
        this.caller = caller;
        this.file = file;
        this.line = line;
        this.function = function;
        this.self = self;
        this.isBuilding = isBuilding;
        depth = caller != null ? caller.depth + 1 : function.isEmpty() ? 0 : 1;
    }

    /** A thread goes on until it ends or waits, so that a line's changes are its own. */
    private static void waitForTurn() {
        Thread other = turn;
        if (other == Thread.currentThread())
            return;
        for (int waited = 0; waited < TURN_MS && other != null && other.getState() == Thread.State.RUNNABLE; waited++) {
            LockSupport.parkNanos(1_000_000);
            other = turn;
        }
        turn = Thread.currentThread();
    }

    private boolean isLeftOut() {
        return recording.leavesOut(file, line);
    }

    private void observe() {
        String[] split = splitKeys.get(keys);
        if (split == null)
            splitKeys.put(keys, split = keys.split(","));
        for (int i = 0; i < locals.length; i++)
            values.report(split[i], locals[i]);
        if (self != null)
            values.reportSelf(self, isBuilding);
        for (Map.Entry<String, Field> global : globals.entrySet())
            values.report(global.getKey(), Values.read(global.getValue(), null));
    }

    private void step(char sign) {
        latest = this;
        if (!isLeftOut())
            recording.step(sign, file, line, depth, function);
    }

    /** Another thread has run, or an exception has come up from a call. */
    private void takeOver() {
        if (latest == this)
            return;
        if (latest != null && !recording.isInAGap())
            latest.observe();
        innermost.set(this);
        step('<');
    }

    /** In a constructor or an initializer, which is `building`, a field that is still zero has no value yet. */
    public static Frame enter(int file, int line, String function, Object self, boolean isBuilding, String keys,
                              Object[] locals) {
        if (Thread.holdsLock(recording))
            return UNSEEN;
        waitForTurn();
        synchronized (recording) {
            Frame frame = new Frame(innermost.get(), file, line, function, self, isBuilding);
            frame.keys = keys;
            frame.locals = locals;
            if (frame.caller != null)
                frame.caller.takeOver();
            boolean isSeen = !frame.isLeftOut();
            if (isSeen && latest != null)
                latest.observe();
            frame.step('@');
            if (isSeen)
                frame.observe();
            recording.flush();
            innermost.set(frame);
            return frame;
        }
    }

    private boolean stop(int next, boolean isARound, String seenKeys, Object[] seen) {
        if (this == UNSEEN)
            return true;
        waitForTurn();
        synchronized (recording) {
            takeOver();
            keys = seenKeys;
            locals = seen;
            if (!recording.leavesOut(file, next))
                observe();
            boolean isAStep = isARound || isAtHeading || next != line;
            line = next;
            isAtHeading = false;
            if (isAStep)
                step('@');
            recording.flush();
        }
        return true;
    }

    /** Before a statement. It is true, so that it can stand in a condition. */
    public boolean at(int next, String seenKeys, Object[] seen) {
        return stop(next, false, seenKeys, seen);
    }

    /** Before a loop's heading runs again, which is a step even if the body is on the same line. */
    public boolean round(int heading, String seenKeys, Object[] seen) {
        return stop(heading, true, seenKeys, seen);
    }

    /** Before variables go out of scope. */
    public void see(String seenKeys, Object[] seen) {
        stop(line, false, seenKeys, seen);
    }

    public void result(Object value) {
        result = value;
    }

    private void end() {
        if (this == UNSEEN || hasFailed)
            return;
        waitForTurn();
        synchronized (recording) {
            takeOver();
            if (caller == null || !caller.isLeftOut()) {
                observe();
                if (result != null)
                    values.report(function + "\treturn", result);
            }
            innermost.set(caller);
            if (caller != null)
                caller.step('<');
            else
                turn = null;
            recording.flush();
        }
    }

    public void leave() {
        isBuilding = false;
        end();
    }

    public static void leaveField() {
        if (!Thread.holdsLock(recording))
            innermost.get().end();
    }

    /** Where an exception leaves a thread's outermost call, the last step must be the line that failed. */
    public void fail(Throwable exception) {
        if (this == UNSEEN)
            return;
        synchronized (recording) {
            hasFailed = true;
            innermost.set(caller);
            if (exception != thrown) {
                thrown = exception;
                thrower = this;
            }
            if (caller != null)
                return;
            latest.observe();
            int failed = Values.usersLine(exception, thrower.line);
            if (latest != thrower || failed != thrower.line || recording.isInAGap())
                recording.step('@', thrower.file, failed, thrower.depth, thrower.function);
            recording.flush();
            turn = null;
        }
    }

    /** Makes globals of these static fields, or with no names of all. */
    public static void declare(Class<?> owner, String... names) {
        synchronized (recording) {
            for (Field field : owner.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) || field.isSynthetic() || globals.containsValue(field)
                        || names.length > 0 && !Arrays.asList(names).contains(field.getName()))
                    continue;
                field.setAccessible(true);
                if (globals.putIfAbsent("\t" + field.getName(), field) != null)
                    globals.put("\t" + owner.getSimpleName() + "." + field.getName(), field);
            }
        }
    }
}
