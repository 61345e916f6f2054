import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.tools.*;

/**
 * Compiles a Java program with calls of gridwalk.Frame between its statements. Every line keeps its number.
 *
 * <pre>
 * java Instrument.java RECORDERS OUTPUT FILE...
 * java -Dgridwalk.extent=6 -Dgridwalk.length=64 --add-opens=java.base/java.io=ALL-UNNAMED -cp OUTPUT Main 3>steps
 * </pre>
 */
final class Instrument extends TreeScanner<Void, Void> {
    private static final String FRAME = "gridwalk.Frame";
    private static final String OWN_CLASS = "java.lang.invoke.MethodHandles.lookup().lookupClass()";
    private static final Set<String> functionNames = new HashSet<>();

    /** `frame` is the variable that holds its Frame, or null where there are no steps. */
    private record Function(String name, String frame, String self, Tree returnType) {}

    private record Type(String name, Tree.Kind kind, boolean isTop, boolean isCompact) {}

    private record Loop(List<String> labels, long line) {}

    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final int file;
    private final String source;
    private final TreeMap<Integer, String> insertions = new TreeMap<>();
    private final BitSet removed = new BitSet();
    private final Deque<Loop> loops = new ArrayDeque<>();
    private final List<String> labels = new ArrayList<>();
    private Function function = new Function("", null, "null", null);
    private Type type;

    /** The local variables in scope, each with its function. */
    private Map<String, String> declared = new HashMap<>();
    /**
     * Those that javac will let us read. The program compiles, so a variable that it has mentioned on every path to
     * here is definitely assigned, and is effectively final if it is captured.
     */
    private Set<String> readable = new LinkedHashSet<>();

    private Instrument(CompilationUnitTree unit, SourcePositions positions, int file) throws IOException {
        this.unit = unit;
        this.positions = positions;
        this.file = file;
        source = unit.getSourceFile().getCharContent(true).toString();
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    private long line(int position) {
        return unit.getLineMap().getLineNumber(position);
    }

    private void insert(int position, String code) {
        insertions.put(position, insertions.getOrDefault(position, "") + code);
    }

    private String instrumented() {
        scan(unit.getTypeDecls(), null);
        StringBuilder code = new StringBuilder();
        for (int at = 0; at <= source.length(); at++) {
            code.append(insertions.getOrDefault(at, ""));
            if (at < source.length() && !removed.get(at))
                code.append(source.charAt(at));
        }
        return code.toString();
    }

    private String variables() {
        StringJoiner keys = new StringJoiner(",", "\"", "\"");
        for (String name : readable)
            keys.add(declared.get(name) + "\\t" + name);
        return keys + ", new java.lang.Object[] {" + String.join(",", readable) + "}";
    }

    private String call(String method, long line) {
        return function.frame + "." + method + "(" + line + ", " + variables() + ")";
    }

    private String see() {
        return function.frame + ".see(" + variables() + ");";
    }

    /** What is declared or assigned in there counts for nothing after it. */
    private void inScope(Runnable scanning) {
        Map<String, String> wasDeclared = new HashMap<>(declared);
        inBranch(scanning);
        declared = wasDeclared;
    }

    private void inBranch(Runnable scanning) {
        Set<String> wasReadable = new LinkedHashSet<>(readable);
        scanning.run();
        readable = wasReadable;
    }

    private void inFunction(Function inner, List<? extends VariableTree> parameters, Runnable scanning) {
        Function outer = function;
        inScope(() -> {
            function = inner;
            readable.clear();
            for (VariableTree parameter : parameters)
                declare(parameter, true);
            scanning.run();
        });
        function = outer;
    }

    private void declare(VariableTree variable, boolean hasValue) {
        String name = variable.getName().toString();
        declared.put(name, function.name);
        if (hasValue && !name.isEmpty())
            readable.add(name);
    }

    private Function newFunction(String name, int position, String self, Tree returnType) {
        String unique = functionNames.add(name) ? name : name + ":" + line(position);
        return new Function(unique, "$frame" + position, self, returnType);
    }

    private String enter(int position, boolean isBuilding) {
        return FRAME + ".enter(" + file + ", " + line(position) + ", \"" + function.name + "\", " + function.self + ", "
                + isBuilding + ", " + variables() + ");";
    }

    private static boolean callsAConstructor(StatementTree statement) {
        return statement instanceof ExpressionStatementTree whole
                && whole.getExpression() instanceof MethodInvocationTree call
                && call.getMethodSelect().toString().matches("this|(.*\\.)?super");
    }

    private void body(BlockTree body, int heading, boolean isBuilding) {
        List<? extends StatementTree> statements = body.getStatements();
        int first = statements.size();
        while (first > 0 && !callsAConstructor(statements.get(first - 1)))
            first--;
        String frame = function.frame;
        insert(first > 0 ? end(statements.get(first - 1)) : source.indexOf('{', start(body)) + 1,
               "final var " + frame + " = " + enter(heading, isBuilding) + "try {");
        sequence(statements.subList(first, statements.size()));
        insert(end(body) - 1, "} catch (java.lang.Throwable $thrown) {" + frame + ".fail($thrown); throw $thrown;}"
                + "finally {" + frame + ".leave();}");
    }

    private void sequence(List<? extends StatementTree> statements) {
        StatementTree previous = null;
        for (StatementTree statement : statements) {
            boolean isSecond = previous != null && start(previous) == start(statement); // of `int a, b;`
            boolean isStep = switch (statement.getKind()) {
                case BLOCK, TRY, EMPTY_STATEMENT -> false;
                default -> !(statement instanceof ClassTree) && !isSecond;
            };
            if (isStep && function.frame != null)
                insert(start(statement), call("at", line(start(statement))) + ";");
            scan(statement, null);
            previous = statement;
        }
        // The variables are about to go. After any other kind of statement, this could be unreachable.
        if (function.frame != null && (previous instanceof ExpressionStatementTree || previous instanceof VariableTree))
            insert(end(previous), see());
    }

    private void nested(StatementTree statement) {
        if (statement == null)
            return;
        insert(start(statement), "{");
        inScope(() -> sequence(List.of(statement)));
        insert(end(statement), "}");
    }

    /** A round ends by going back to the heading. `if (true)` makes that reachable, and keeps what is assigned. */
    private void loop(Tree heading, StatementTree body) {
        loops.push(new Loop(List.copyOf(labels), heading != null ? line(start(heading)) : 0));
        labels.clear();
        boolean isStepped = heading != null && function.frame != null;
        insert(start(body), isStepped ? "{if (true)" : "");
        nested(body);
        insert(end(body), isStepped ? call("round", loops.peek().line) + ";}" : "");
        loops.pop();
    }

    /** The initializer of a field is a call of one line. A static field is a global from then on. */
    private void fields(List<VariableTree> group, boolean isStatic, boolean isStepped) {
        VariableTree first = group.get(0), last = group.get(group.size() - 1);
        String self = isStatic ? "null" : "this", block = isStatic ? "static {" : "{";
        boolean isStep = isStepped && (isStatic || group.stream().anyMatch(field -> field.getInitializer() != null));
        inFunction(new Function(isStatic ? "" : type.name, null, self, null), List.of(), () -> {
            insert(start(first), isStep ? block + enter(start(first.getType()), true) + "}" : "");
            StringJoiner names = new StringJoiner("\", \"", FRAME + ".declare(" + OWN_CLASS + ", \"", "\");");
            for (VariableTree field : group) {
                scan(field.getInitializer(), null);
                names.add(field.getName());
            }
            insert(end(last), isStep ? block + (isStatic ? names : "") + FRAME + ".leaveField();}" : "");
        });
    }

    private void members(List<? extends Tree> members) {
        boolean hasBlocks = !type.isCompact && (type.kind == Tree.Kind.CLASS || type.kind == Tree.Kind.RECORD);
        List<VariableTree> group = new ArrayList<>();
        for (Tree member : members)
            if (member instanceof VariableTree field)
                declared.remove(field.getName().toString());
        for (int i = 0; i < members.size(); i++) {
            if (members.get(i) instanceof VariableTree field) {
                group.add(field);
                if (i + 1 < members.size() && start(members.get(i + 1)) == start(field))
                    continue;
                fields(group, field.getModifiers().getFlags().contains(Modifier.STATIC), hasBlocks);
                group.clear();
            } else if (members.get(i) instanceof BlockTree block) {
                Function own = new Function(block.isStatic() ? "" : type.name, "$frame" + start(block),
                                            block.isStatic() ? "null" : "this", null);
                inFunction(own, List.of(), () -> body(block, start(block), true));
            } else {
                scan(members.get(i), null);
            }
        }
    }

    @Override
    public Void visitClass(ClassTree tree, Void none) {
        Type outer = type;
        String name = tree.getSimpleName().toString();
        boolean isTop = unit.getTypeDecls().contains(tree);
        Pattern heading = Pattern.compile("(class|interface|enum|record)\\s+" + Pattern.quote(name));
        type = new Type(name, tree.getKind(), isTop, isTop && !heading.matcher(source).find());
        inScope(() -> members(tree.getMembers()));
        type = outer;
        return null;
    }

    @Override
    public Void visitMethod(MethodTree method, Void none) {
        BlockTree body = method.getBody();
        if (body == null)
            return null;
        boolean isConstructor = method.getReturnType() == null;
        boolean isStatic = method.getModifiers().getFlags().contains(Modifier.STATIC);
        boolean isPlain = type.isTop && isStatic || type.isCompact || type.name.isEmpty();
        String name = isConstructor ? type.name : (isPlain ? "" : type.name + ".") + method.getName();
        // A record gets its fields only after its constructor's last line.
        String self = isStatic || isConstructor && type.kind == Tree.Kind.RECORD ? "null" : "this";
        // A compact source can have no static blocks.
        if (type.isCompact && name.equals("main"))
            insert(start(body) + 1, FRAME + ".declare(" + OWN_CLASS + ");");
        inFunction(newFunction(name, start(body), self, method.getReturnType()), method.getParameters(),
                   () -> body(body, start(isConstructor ? method : method.getReturnType()), isConstructor));
        return null;
    }

    /** One that is a single expression is a part of the line that calls it. */
    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void none) {
        if (lambda.getBody() instanceof BlockTree block)
            inFunction(newFunction("<lambda>", start(block), function.self, null), lambda.getParameters(),
                       () -> body(block, start(lambda), false));
        else
            inFunction(new Function(function.name, null, function.self, null), lambda.getParameters(),
                       () -> scan(lambda.getBody(), null));
        return null;
    }

    @Override
    public Void visitVariable(VariableTree variable, Void none) {
        scan(variable.getInitializer(), null);
        declare(variable, variable.getInitializer() != null);
        return null;
    }

    @Override
    public Void visitIdentifier(IdentifierTree identifier, Void none) {
        if (declared.containsKey(identifier.getName().toString()))
            readable.add(identifier.getName().toString());
        return null;
    }

    @Override
    public Void visitAssignment(AssignmentTree assignment, Void none) {
        scan(assignment.getExpression(), null);
        return scan(assignment.getVariable(), null);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void none) {
        if (call.getMethodSelect() instanceof MemberSelectTree)
            scan(call.getMethodSelect(), null);
        return scan(call.getArguments(), null);
    }

    /** Its variable's scope is not a matter of syntax, so that is left out. */
    @Override
    public Void visitInstanceOf(InstanceOfTree test, Void none) {
        return scan(test.getExpression(), null);
    }

    /** A test that goes on over several lines has a step on each. */
    @Override
    public Void visitBinary(BinaryTree binary, Void none) {
        boolean isAnd = binary.getKind() == Tree.Kind.CONDITIONAL_AND;
        if (!isAnd && binary.getKind() != Tree.Kind.CONDITIONAL_OR)
            return super.visitBinary(binary, null);
        scan(binary.getLeftOperand(), null);
        int right = start(binary.getRightOperand());
        if (function.frame != null && line(right) > line(end(binary.getLeftOperand())))
            insert(right, isAnd ? call("at", line(right)) + " && " : "!" + call("at", line(right)) + " || ");
        inBranch(() -> scan(binary.getRightOperand(), null));
        return null;
    }

    @Override
    public Void visitConditionalExpression(ConditionalExpressionTree choice, Void none) {
        scan(choice.getCondition(), null);
        inBranch(() -> scan(choice.getTrueExpression(), null));
        inBranch(() -> scan(choice.getFalseExpression(), null));
        return null;
    }

    @Override
    public Void visitAssert(AssertTree assertion, Void none) {
        return null;
    }

    @Override
    public Void visitBlock(BlockTree block, Void none) {
        inScope(() -> sequence(block.getStatements()));
        return null;
    }

    @Override
    public Void visitIf(IfTree test, Void none) {
        scan(test.getCondition(), null);
        nested(test.getThenStatement());
        nested(test.getElseStatement());
        return null;
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void none) {
        scan(loop.getCondition(), null);
        loop(loop, loop.getStatement());
        return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void none) {
        loop(null, loop.getStatement());
        ExpressionTree test = ((ParenthesizedTree) loop.getCondition()).getExpression();
        boolean isStepped = function.frame != null && !(test instanceof LiteralTree);
        insert(start(test), isStepped ? call("round", line(start(test))) + " && (" : "");
        inBranch(() -> scan(test, null));
        insert(end(test), isStepped ? ")" : "");
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void none) {
        inScope(() -> {
            scan(loop.getInitializer(), null);
            scan(loop.getCondition(), null);
            loop(loop, loop.getStatement());
        });
        return null;
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void none) {
        scan(loop.getExpression(), null);
        inScope(() -> {
            declare(loop.getVariable(), true);
            loop(loop, loop.getStatement());
        });
        return null;
    }

    @Override
    public Void visitLabeledStatement(LabeledStatementTree labeled, Void none) {
        labels.add(labeled.getLabel().toString());
        inBranch(() -> scan(labeled.getStatement(), null));
        labels.clear();
        return null;
    }

    @Override
    public Void visitContinue(ContinueTree jump, Void none) {
        Loop target = loops.stream()
                .filter(loop -> jump.getLabel() == null || loop.labels.contains(jump.getLabel().toString()))
                .findFirst().orElseThrow();
        if (function.frame != null && target.line > 0)
            insert(start(jump), call("round", target.line) + ";");
        return null;
    }

    @Override
    public Void visitReturn(ReturnTree exit, Void none) {
        if (exit.getExpression() == null || function.returnType == null)
            return super.visitReturn(exit, null);
        removed.set(start(exit), start(exit) + "return".length());
        insert(start(exit), "{" + function.returnType + " $result =");
        scan(exit.getExpression(), null);
        insert(end(exit), see() + function.frame + ".result($result); return $result;}");
        return null;
    }

    private void cases(ExpressionTree selector, List<? extends CaseTree> cases) {
        scan(selector, null);
        inScope(() -> cases.forEach(branch -> inBranch(() -> {
            if (branch.getStatements() != null)
                sequence(branch.getStatements());
            else if (branch.getBody() instanceof StatementTree statement)
                nested(statement);
            else
                scan(branch.getBody(), null);
        })));
    }

    @Override
    public Void visitSwitch(SwitchTree choice, Void none) {
        cases(choice.getExpression(), choice.getCases());
        return null;
    }

    @Override
    public Void visitSwitchExpression(SwitchExpressionTree choice, Void none) {
        cases(choice.getExpression(), choice.getCases());
        return null;
    }

    @Override
    public Void visitTry(TryTree attempt, Void none) {
        inScope(() -> {
            scan(attempt.getResources(), null);
            scan(attempt.getBlock(), null);
        });
        for (CatchTree handler : attempt.getCatches())
            inScope(() -> scan(handler, null));
        return scan(attempt.getFinallyBlock(), null);
    }

    private static JavaFileObject held(Path path, String code) {
        return new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return code;
            }
        };
    }

    private static JavaFileObject read(Path path) throws IOException {
        return held(path, new String(Files.readAllBytes(path), StandardCharsets.UTF_8));
    }

    public static void main(String[] words) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager manager = javac.getStandardFileManager(null, null, null);
        DiagnosticCollector<JavaFileObject> faults = new DiagnosticCollector<>();
        // Joining strings without invokedynamic shortens the start of each run.
        List<String> options = List.of("-proc:none", "-Xlint:none", "-XDstringConcat=inline", "-d", words[1]);
        List<JavaFileObject> sources = new ArrayList<>();
        for (String name : List.of("Frame.java", "Recording.java", "Values.java"))
            sources.add(read(Path.of(words[0], name)));
        for (int i = 2; i < words.length; i++) {
            if (!words[i].endsWith(".java"))
                continue;
            Path path = Path.of(words[i]);
            JavacTask task = (JavacTask) javac.getTask(null, manager, faults, options, null, List.of(read(path)));
            SourcePositions positions = Trees.instance(task).getSourcePositions();
            sources.add(held(path, new Instrument(task.parse().iterator().next(), positions, i - 2).instrumented()));
        }
        if (javac.getTask(null, manager, faults, options, null, sources).call())
            return;
        for (Diagnostic<? extends JavaFileObject> fault : faults.getDiagnostics())
            if (fault.getKind() == Diagnostic.Kind.ERROR)
                System.err.println("line " + fault.getLineNumber() + ": error: " + fault.getMessage(null));
        System.exit(1);
    }
}
