package gridwalk;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.*;

/** Java's values as a recording's text, which core/inside/value.h describes. */
final class Values {
    private static final int EXTENT = Integer.getInteger("gridwalk.extent");
    private static final int LENGTH = Integer.getInteger("gridwalk.length");
    private static final int LONGEST_STRING = 40, LONGEST_ROW_OF_A_LIST = 4, DEEPEST = 5, DEEPEST_NAME = 3;
    private static final String LEFT_OUT = "...";
    private static final Set<String> ZEROS = Set.of("0", "0.0", "false");

    /** `link` is its only field of its own type, as a node of a linked list has; or null. */
    private record Shape(List<Field> fields, Field link, Field outer, boolean holdsContainers) {}

    private record Row(Object copy, String text) {}

    private final Recording recording;
    private final Map<Object, Row> rows = new WeakHashMap<>();
    private final Map<Class<?>, Shape> shapes = new HashMap<>();

    Values(Recording recording) {
        this.recording = recording;
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException refusal) {
            return null;
        }
    }

    /** The innermost that is neither the library's nor the recorder's. */
    static int usersLine(Throwable exception, int otherwise) {
        if (exception instanceof VirtualMachineError)
            return otherwise;
        for (StackTraceElement call : exception.getStackTrace())
            if (call.getModuleName() == null)
                return call.getMethodName().startsWith("lambda$") ? otherwise : call.getLineNumber();
        return otherwise;
    }

    private static boolean isUsers(Class<?> type) {
        return !type.getModule().isNamed() && !type.isSynthetic() && !type.isArray();
    }

    private static boolean isContainer(Class<?> type) {
        return type.isArray() || Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)
                || type == BitSet.class;
    }

    private static boolean isRecord(Class<?> type) {
        return !isContainer(type) && !Enum.class.isAssignableFrom(type)
                && (isUsers(type) || type.getName().startsWith("java.awt.Point"));
    }

    private static Field linkOf(Class<?> type) {
        List<Field> links = new ArrayList<>();
        for (Field field : isUsers(type) ? type.getDeclaredFields() : new Field[0])
            if (field.getType() == type && !Modifier.isStatic(field.getModifiers()))
                links.add(field);
        return links.size() == 1 && links.get(0).trySetAccessible() ? links.get(0) : null;
    }

    private Shape shapeOf(Class<?> type) {
        if (shapes.containsKey(type))
            return shapes.get(type);
        List<Field> fields = new ArrayList<>();
        if (isUsers(type.getSuperclass()))
            fields.addAll(shapeOf(type.getSuperclass()).fields);
        Field link = linkOf(type), outer = null;
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.getType() == type || !field.trySetAccessible())
                continue;
            if (field.getName().startsWith("this$"))
                outer = field;
            else if (!field.isSynthetic())
                fields.add(field);
        }
        boolean holdsContainers = false;
        for (Field field : fields)
            holdsContainers |= isContainer(field.getType()) || linkOf(field.getType()) != null;
        shapes.put(type, new Shape(fields, link, outer, holdsContainers));
        return shapes.get(type);
    }

    private static String quoted(CharSequence text) {
        StringBuilder out = new StringBuilder("\"");
        for (int i = 0; i < Math.min(text.length(), LONGEST_STRING); i++) {
            char letter = text.charAt(i);
            if (letter < ' ')
                out.append(letter == '\n' ? "\\n" : "\\u" + Integer.toHexString(0x10000 | letter).substring(1));
            else
                out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
        }
        return out.append('"').toString();
    }

    private static List<Object> first(Object container, int most) {
        List<Object> items = new ArrayList<>();
        if (container instanceof Collection<?> collection)
            for (Iterator<?> rest = collection.iterator(); items.size() < most && rest.hasNext();)
                items.add(rest.next());
        else if (container instanceof BitSet bits)
            for (int bit = bits.nextSetBit(0); items.size() < most && bit >= 0; bit = bits.nextSetBit(bit + 1))
                items.add(bit);
        else if (container instanceof Object[] array)
            return Arrays.asList(array).subList(0, Math.min(most, array.length));
        else
            for (int i = 0, count = Math.min(most, Array.getLength(container)); i < count; i++)
                items.add(Array.get(container, i));
        return items;
    }

    private static boolean isRow(Object value) {
        return value instanceof List<?> list ? list.size() > LONGEST_ROW_OF_A_LIST
                : value != null && value.getClass().isArray() && Array.getLength(value) > LONGEST_ROW_OF_A_LIST;
    }

    /** An array of primitives. Most steps change none, and comparing one is far quicker than writing it. */
    private String row(Object array, int most) {
        int count = Math.min(most, Array.getLength(array));
        Object copy = Array.newInstance(array.getClass().getComponentType(), count);
        System.arraycopy(array, 0, copy, 0, count);
        Row row = rows.get(array);
        if (row == null || !Objects.deepEquals(row.copy, copy))
            rows.put(array, row = new Row(copy, joined(first(copy, count), 0, false)));
        return row.text;
    }

    private String joined(List<Object> items, int depth, boolean isInATable) {
        StringJoiner out = new StringJoiner(",", "[", "]");
        for (Object item : items)
            out.add(part(item, depth, isInATable));
        return out.toString();
    }

    private String list(Object container, int depth, boolean isInATable) {
        if (!(container instanceof Collection || container instanceof Object[]))
            return row(container, isInATable ? EXTENT : LENGTH);
        // A table that is counted from 1 may have anything for its first row.
        boolean isTable = isInATable;
        for (Object row : first(container, 2))
            isTable |= isRow(row);
        return joined(first(container, isTable ? EXTENT : LENGTH), depth, isTable);
    }

    /** Sorted, since a table of hashes changes its order as it grows. */
    private String set(Object container, int depth) {
        List<String> texts = new ArrayList<>();
        for (Object item : first(container instanceof Map<?, ?> map ? map.entrySet() : container, LENGTH))
            texts.add(container instanceof Map && item instanceof Map.Entry<?, ?> entry
                    ? part(entry.getKey(), depth, false) + ":" + part(entry.getValue(), depth, false)
                    : part(item, depth, false));
        if (!(container instanceof SortedSet || container instanceof SortedMap || container instanceof BitSet))
            Collections.sort(texts);
        return "{" + String.join(",", texts) + "}";
    }

    private String record(Object value, int depth) {
        StringJoiner out = new StringJoiner(",", "(", ")").setEmptyValue("");
        for (Field field : shapeOf(value.getClass()).fields) {
            String text = text(read(field, value), depth + 1, false);
            if (text != null)
                out.add(field.getName() + "=" + text);
        }
        return out.length() > 0 ? out.toString() : null;
    }

    private String part(Object value, int depth, boolean isInATable) {
        String text = text(value, depth + 1, isInATable);
        return text != null ? text : LEFT_OUT;
    }

    /** Null for what is not data. */
    private String text(Object value, int depth, boolean isInATable) {
        if (value == null || value instanceof Boolean || value instanceof Number && !isUsers(value.getClass()))
            return String.valueOf(value);
        if (value instanceof String || value instanceof StringBuilder || value instanceof StringBuffer)
            return quoted((CharSequence) value);
        if (value instanceof Character || value instanceof Enum)
            return quoted(value instanceof Enum<?> constant ? constant.name() : value.toString());
        if (depth > DEEPEST)
            return LEFT_OUT;
        if (value instanceof Set || value instanceof Map || value instanceof BitSet)
            return set(value, depth);
        if (value instanceof Collection || value.getClass().isArray())
            return list(value, depth, isInATable);
        if (value instanceof Map.Entry<?, ?> pair)
            return "(" + part(pair.getKey(), depth, false) + "," + part(pair.getValue(), depth, false) + ")";
        return isRecord(value.getClass()) ? record(value, depth) : null;
    }

    /** A linked list that an object holds is a list of its nodes. */
    private Object unlinked(Object value) {
        Field link = value != null && isRecord(value.getClass()) ? shapeOf(value.getClass()).link : null;
        if (link == null)
            return value;
        List<Object> nodes = new ArrayList<>();
        for (Object node = value; node != null && nodes.size() < LENGTH; node = read(link, node))
            nodes.add(node);
        return nodes;
    }

    private void reportFields(String key, Object owner, int depth, boolean isBuilding) {
        for (Field field : shapeOf(owner.getClass()).fields) {
            Object value = read(field, owner);
            if (isBuilding && (value == null || field.getType().isPrimitive() && ZEROS.contains(value.toString())))
                continue;
            boolean isEmptyList = value == null && linkOf(field.getType()) != null;
            report(key + "." + field.getName(), isEmptyList ? List.of() : unlinked(value), depth + 1);
        }
    }

    private void report(String key, Object value, int depth) {
        try {
            if (value != null && depth < DEEPEST_NAME && isRecord(value.getClass())
                    && shapeOf(value.getClass()).holdsContainers) {
                reportFields(key, value, depth, false);
                return;
            }
            String text = text(value, 0, false);
            if (text != null)
                recording.change(key, text);
        } catch (RuntimeException unreadable) {
            // A view of a list that has changed since, or a collection that another thread is changing.
        }
    }

    void report(String key, Object value) {
        report(key, value, 0);
    }

    /** An inner object sees the fields of its outer one too, unless it has some of its own. */
    void reportSelf(Object self, boolean isBuilding) {
        Shape shape = shapeOf(self.getClass());
        if (shape.fields.isEmpty() && shape.outer != null && read(shape.outer, self) != null)
            reportSelf(read(shape.outer, self), false);
        else
            reportFields("\tthis", self, 0, isBuilding);
    }
}
