// Puts calls of frame.js between the statements of a JavaScript program. Every line keeps its number.
"use strict";

// The parser that node itself carries, which --expose-internals lets us have.
const acorn = require("internal/deps/acorn/acorn/dist/acorn");

/** @typedef {any} Node of the ESTree */
/**
 * @typedef {object} Scope of a function, or of a module
 * @property {string} frame the variable that holds its Frame
 * @property {boolean} isStepped
 * @property {string[]} hoisted its parameters and `var`s so far
 * @property {string[]} lexical its `let`s and `const`s that are in scope, and past their declarations
 * @property {{labels: string[], again: () => string}[]} loops the innermost first
 */

const FRAME_CLASS = "globalThis[Symbol.for('gridwalk')]";
const NO_STEPS = ["BlockStatement", "EmptyStatement", "FunctionDeclaration", "ImportDeclaration", "TryStatement"];

/** @type {Set<string>} */
const functionNames = new Set();

/** @type {(node: Node) => Node[]} */
const childrenOf = node => Object.values(node).flat().filter(child => child && typeof child.type === "string")
    .sort((a, b) => a.start - b.start);
/** @type {(node: Node) => number} */
const lineOf = node => node.loc.start.line;
/** @type {(node: Node) => boolean} */
const isRequired = node => Boolean(node) && node.type === "CallExpression" && node.callee.name === "require";

/** @type {(pattern: Node) => string[]} */
function namesIn(pattern) {
    if (pattern.type === "Identifier")
        return [pattern.name];
    const inner = pattern.type === "AssignmentPattern" ? pattern.left : pattern.value;
    return (inner ? [inner] : childrenOf(pattern)).flatMap(namesIn);
}

/** A method in capitals is for the nodes of that type. */
class Instrumenter {
    /**
     * @param {string} source
     * @param {number} file
     */
    constructor(source, file) {
        this.source = source;
        this.file = file;
        /** @type {{at: number, code: string}[]} */
        this.insertions = [];
        /** @type {Scope} */
        this.scope = {frame: "null", isStepped: false, hoisted: [], lexical: [], loops: []};
        /** @type {Node[]} from the node at hand outwards */
        this.path = [];
    }

    /** @type {(at: number, code: string) => void} */
    insert(at, code) {
        this.insertions.push({at, code});
    }

    /** @type {(node: Node, before: string, after: string) => void} */
    wrap(node, before, after) {
        this.insert(node.start, before);
        this.visit(node);
        this.insert(node.end, after);
    }

    variables() {
        return `() => ({${[...new Set([...this.scope.hoisted, ...this.scope.lexical])].join()}})`;
    }

    /** @type {(method: string, line: number) => string} */
    call(method, line) {
        return `${this.scope.frame}.${method}(${line}, ${this.variables()})`;
    }

    /** @param {Node} node may be null */
    visit(node) {
        if (!node)
            return;
        this.path.unshift(node);
        if (node.type in this)
            Reflect.get(this, node.type).call(this, node);
        else
            this.visitChildren(node);
        this.path.shift();
    }

    /** @param {Node} node */
    visitChildren(node) {
        for (const child of childrenOf(node))
            this.visit(child);
    }

    /** @param {() => void} visiting */
    inBlock(visiting) {
        const outer = [...this.scope.lexical];
        visiting();
        this.scope.lexical = outer;
    }

    /** @param {Node[]} statements */
    sequence(statements) {
        for (const statement of statements) {
            const inner = statement.type.startsWith("Export") ? statement.declaration : statement;
            if (inner && !NO_STEPS.includes(inner.type))
                this.insert(statement.start, `;${this.call("at", lineOf(statement))};`);
            this.visit(statement);
        }
        if (statements.length > 0)
            this.insert(statements[statements.length - 1].end, `;${this.scope.frame}.see(${this.variables()});`);
    }

    /** @type {(statement: Node, after?: string) => void} */
    nested(statement, after = "") {
        this.insert(statement.start, "{");
        if (statement.type === "BlockStatement")
            this.visit(statement);
        else
            this.inBlock(() => this.sequence([statement]));
        this.insert(statement.end, `${after}}`);
    }

    /**
     * Directives must stay first.
     * @type {(statements: Node[], start: number, end: number, around: string[]) => void}
     */
    body(statements, start, end, [before, after]) {
        const count = statements.filter(statement => "directive" in statement).length;
        this.insert(count > 0 ? statements[count - 1].end : start, `;${before}`);
        this.sequence(statements.slice(count));
        this.insert(end, after);
    }

    /** @type {(entering: string) => string[]} */
    guarded(entering) {
        const {frame} = this.scope;
        return [`${entering} try {`,
                `} catch ($thrown) {${frame}.fail($thrown); throw $thrown;} finally {${frame}.leave();}`];
    }

    /** @param {Node} program */
    Program(program) {
        this.scope = {...this.scope, frame: "$frame", isStepped: true};
        const entering = `var $frame = new ${FRAME_CLASS}(null, ${this.file}, 0, "", () => ({}));`;
        // Imports and exports cannot be in a block.
        const [before, after] = program.sourceType === "module" ? [entering, ";$frame.leave();"]
            : this.guarded(entering);
        if (program.body.length > 0)
            this.body(program.body, program.body[0].start, this.source.length, [before, `\n${after}`]);
    }

    /** @param {Node} node the function at hand */
    nameOf(node) {
        const [, parent, , type] = this.path;
        const declarator = (parent.declarations || []).find((/** @type {Node} */ {init}) => init === node) || {};
        const target = node.id || declarator.id || parent.key || parent.left || {};
        const name = target.name || (target.property || {}).name || "<anonymous>";
        const owner = parent.type === "MethodDefinition" && type.id ? `${type.id.name}.` : "";
        const unique = functionNames.has(owner + name) ? `${owner}${name}:${lineOf(node)}` : owner + name;
        functionNames.add(unique);
        return unique;
    }

    /** @param {Node} node the function at hand */
    selfOf(node) {
        if (node.type === "ArrowFunctionExpression")
            return "undefined";
        const [, parent, members] = this.path;
        /** @type {Node[]} */
        const siblings = parent.type === "MethodDefinition" && !parent.static ? members.body : [];
        const hidden = siblings.filter(member => member.type === "PropertyDefinition" && !member.static &&
                                       member.key.type === "PrivateIdentifier");
        return `() => ({this: this, ${hidden.map(({key}) => `"#${key.name}": this.#${key.name}`).join()}})`;
    }

    /** @param {Node} node */
    FunctionExpression(node) {
        const outer = this.scope, parent = this.path[1], {body} = node;
        this.scope = {...outer, isStepped: false};
        for (const parameter of node.params)
            this.visit(parameter);
        // A callback of one expression is a part of the line that it is on.
        if (node.expression && "arguments" in parent && lineOf(node) === body.loc.end.line) {
            this.visit(body);
        } else {
            const frame = `$frame${node.start}`;
            this.scope = {frame, isStepped: true, hoisted: node.params.flatMap(namesIn), lexical: [], loops: []};
            const [before, after] = this.guarded(`const ${frame} = new ${FRAME_CLASS}(${outer.frame}, ${this.file}, ` +
                `${lineOf(node)}, "${this.nameOf(node)}", ${this.variables()}, ${this.selfOf(node)});`);
            if (node.expression)
                this.wrap(body, `{${before} ${this.call("at", lineOf(body))}; return ${frame}.result(`, `)${after}}`);
            else
                this.body(body.body, body.start + 1, body.end - 1, [before, after]);
        }
        this.scope = outer;
    }

    /** @param {Node} node */
    FunctionDeclaration(node) {
        this.FunctionExpression(node);
    }

    /** @param {Node} node */
    ArrowFunctionExpression(node) {
        this.FunctionExpression(node);
    }

    /** @param {Node} node */
    ClassDeclaration(node) {
        this.visitChildren(node);
        if (node.id)
            this.scope.lexical.push(node.id.name);
    }

    /** @param {Node} node whose value is worked out in the constructor's time */
    PropertyDefinition(node) {
        const outer = this.scope;
        this.scope = {...outer, isStepped: false};
        this.visit(node.value);
        this.scope = outer;
    }

    /** @param {Node} node */
    StaticBlock(node) {
        const hoisted = [...this.scope.hoisted];
        this.BlockStatement(node);
        this.scope.hoisted = hoisted;
    }

    /** @param {Node} node */
    VariableDeclaration(node) {
        for (const {id, init, loc} of node.declarations) {
            // In parentheses with a comma, a function would not take the variable's name.
            if (init && loc.start.line > lineOf(node) && !/Function|Class/.test(init.type))
                this.wrap(init, `(${this.call("at", loc.start.line)}, `, ")");
            else
                this.visit(init);
            if (!isRequired(init))
                this.scope[node.kind === "var" ? "hoisted" : "lexical"].push(...namesIn(id));
        }
    }

    /** @param {Node} node */
    BlockStatement(node) {
        this.inBlock(() => this.sequence(node.body));
    }

    /** @param {Node} node */
    SwitchCase(node) {
        this.inBlock(() => this.sequence(node.consequent));
    }

    /** @param {Node} node */
    IfStatement(node) {
        this.visit(node.test);
        this.nested(node.consequent);
        if (node.alternate)
            this.nested(node.alternate);
    }

    /** @param {Node} node a test, which has a step on each of its lines */
    LogicalExpression(node) {
        this.visit(node.left);
        const line = lineOf(node.right), negation = node.operator === "||" ? "!" : "";
        if (this.scope.isStepped && node.operator !== "??" && line > node.left.loc.end.line)
            this.insert(node.right.start, `${negation}${this.call("at", line)} ${node.operator} `);
        this.visit(node.right);
    }

    /**
     * @param {Node} node the loop at hand
     * @param {() => string} again goes back to its heading
     */
    loop(node, again = () => `;${this.call("round", lineOf(node))};`) {
        const outer = this.path.slice(1);
        const labels = outer.slice(0, outer.findIndex(({type}) => type !== "LabeledStatement"))
            .map(({label}) => label.name);
        this.scope.loops.unshift({labels, again});
        this.nested(node.body, again());
        this.scope.loops.shift();
    }

    /** @param {Node} node */
    WhileStatement(node) {
        this.visit(node.test);
        this.loop(node);
    }

    /** @param {Node} node */
    DoWhileStatement(node) {
        this.loop(node, () => "");
        this.wrap(node.test, `${this.call("round", lineOf(node.test))} && (`, ")");
    }

    /** @param {Node} node */
    ForStatement(node) {
        this.inBlock(() => {
            for (const part of [node.init, node.test, node.update])
                this.visit(part);
            this.loop(node);
        });
    }

    /** @param {Node} node */
    ForOfStatement(node) {
        const leave = `${this.scope.frame}.leave(`;
        this.wrap(node.right, node.await ? leave : "", node.await ? ")" : "");
        this.inBlock(() => {
            this.visit(node.left);
            this.loop(node, node.await ? () => `;${this.call("round", lineOf(node))};${leave});` : undefined);
        });
    }

    /** @param {Node} node */
    ForInStatement(node) {
        this.ForOfStatement(node);
    }

    /** @param {Node} node */
    ContinueStatement(node) {
        for (const loop of this.scope.loops)
            if (node.label === null || loop.labels.includes(node.label.name)) {
                this.insert(node.start, loop.again());
                return;
            }
    }

    /** @param {Node} node */
    ReturnStatement(node) {
        if (node.argument)
            this.wrap(node.argument, ` ${this.scope.frame}.result((`, "))");
    }

    /** @type {(node: Node, reporting?: string) => void} */
    AwaitExpression(node, reporting = "") {
        const {frame, isStepped} = this.scope;
        if (!isStepped) {
            this.visit(node.argument);
            return;
        }
        this.insert(node.start, ` ${frame}.resume(`);
        if (node.argument)
            this.wrap(node.argument, ` ${frame}.leave(${reporting}(`, ")))");
        else
            this.insert(node.end, ` ${frame}.leave())`);
    }

    /** @param {Node} node */
    YieldExpression(node) {
        this.AwaitExpression(node, `${this.scope.frame}.result`);
    }
}

/** @type {(source: string, sourceType: string) => Node} */
const parse = (source, sourceType) => acorn.parse(source, {
    sourceType, ecmaVersion: "latest", locations: true, preserveParens: true, allowHashBang: true,
    allowReturnOutsideFunction: sourceType === "script",
});

/** @type {(source: string, sourceType: string) => boolean} */
function parses(source, sourceType) {
    try {
        return Boolean(parse(source, sourceType));
    } catch (fault) {
        return false;
    }
}

/**
 * Throws a SyntaxError if the program cannot take the calls.
 * @param {string} source
 * @param {number} file
 * @param {"script" | "module"} sourceType
 */
function instrument(source, file, sourceType) {
    const instrumenter = new Instrumenter(source, file);
    instrumenter.visit(parse(source, sourceType));
    let code = "", copied = 0;
    for (const insertion of instrumenter.insertions.sort((a, b) => a.at - b.at)) {
        code += source.slice(copied, insertion.at) + insertion.code;
        copied = insertion.at;
    }
    code += source.slice(copied);
    parse(code, sourceType);
    return code;
}

module.exports = {instrument, parses};
