// One call of one of the user's functions, or one module's top level. instrument.js puts the calls into the program.
"use strict";

const recording = require("./recording.js");
const {isObject, report, reportFields} = require("./values.js");

/** @typedef {() => Object<string, any>} Variables */

const standardGlobals = new Set(Object.keys(globalThis));
/** @type {Frame[]} */
const modules = [];
/** @type {Frame | null} */
let innermost = null;
/** @type {Frame | null} which has the latest step, written or left out */
let latest = null;
/** @type {{thrown: any, frame: Frame} | null} */
let failure = null;

class Frame {
    /**
     * @param {Frame | null} outer whose variables it closes over
     * @param {number} file
     * @param {number} line its heading, or 0 for a module
     * @param {string} name
     * @param {Variables} variables
     * @param {Variables} [self] `this`, and its private fields
     */
    constructor(outer, file, line, name, variables, self) {
        this.outer = outer;
        this.file = file;
        this.line = line;
        this.name = name;
        this.variables = variables;
        this.self = self || (outer !== null ? outer.self : undefined);
        /** @type {Frame | null} */
        this.caller = null;
        this.depth = 0;
        this.isAtHeading = true;
        this.isRunning = false;
        /** @type {any} */
        this.returned = undefined;
        if (outer === null)
            modules.push(this);
        this.resume();
    }

    isLeftOut() {
        return recording.leavesOut(this.file, this.line);
    }

    observeSelf() {
        let fields = {};
        try {
            fields = this.self !== undefined ? this.self() : {};
        } catch (beforeSuper) {
            return;
        }
        for (const [name, value] of Object.entries(fields))
            if (name !== "this")
                report(`\tthis.${name}`, value);
            else if (isObject(value))
                reportFields("\tthis", value);
    }

    observeOwn() {
        const variables = this.variables();
        for (const name of Object.keys(variables))
            report(`${this.name}\t${name}`, variables[name]);
    }

    observe() {
        /** @type {Frame} */
        let frame = this;
        for (; frame.outer !== null; frame = frame.outer)
            frame.observeOwn();
        this.observeSelf();
        // Of two modules' variables with one name, the running module's is the one that counts.
        const globals = Object.assign({}, ...[...modules, frame].map(top => top.variables()));
        for (const name of Object.keys(globalThis))
            if (!standardGlobals.has(name) && !(name in globals))
                globals[name] = Reflect.get(globalThis, name);
        for (const name of Object.keys(globals))
            report(`\t${name}`, globals[name]);
    }

    /** @param {string} sign */
    step(sign) {
        latest = this;
        if (!this.isLeftOut())
            recording.step(sign, this.file, this.line, this.depth, this.name);
    }

    /** An exception has come up from a call, or into a function that was waiting. */
    takeOver() {
        if (!this.isRunning)
            this.resume();
        innermost = this;
        if (latest !== this && this.line > 0)
            this.step("<");
    }

    /**
     * At the start, and after `yield` or `await`.
     * @template T
     * @param {T} [value]
     */
    resume(value) {
        this.caller = innermost;
        this.depth = this.caller !== null ? this.caller.depth + 1 : Number(this.outer !== null);
        if (this.caller !== null)
            this.caller.takeOver();
        const isSeen = !this.isLeftOut();
        if (isSeen && this.caller !== null)
            this.caller.observe();
        innermost = this;
        this.isRunning = true;
        if (this.line > 0) {
            this.step("@");
            if (isSeen)
                this.observe();
        }
        recording.flush();
        return value;
    }

    /**
     * Before a statement. It is true, so that it can stand in a condition.
     * @param {number} line
     * @param {Variables} variables
     */
    at(line, variables, isARound = false) {
        this.takeOver();
        this.variables = variables;
        if (this.line > 0 && !recording.leavesOut(this.file, line))
            this.observe();
        const isAStep = isARound || this.isAtHeading || line !== this.line;
        this.line = line;
        this.isAtHeading = false;
        if (isAStep)
            this.step("@");
        recording.flush();
        return true;
    }

    /**
     * Before a loop's heading runs again, which is a step even if the body is on the same line.
     * @param {number} line
     * @param {Variables} variables
     */
    round(line, variables) {
        return this.at(line, variables, true);
    }

    /**
     * Before variables go out of scope.
     * @param {Variables} variables
     */
    see(variables) {
        this.at(this.line, variables);
    }

    /**
     * @template T
     * @param {T} [value] that is returned or yielded
     */
    result(value) {
        this.returned = value;
        return value;
    }

    /**
     * At the end, and before `yield` or `await`.
     * @template T
     * @param {T} [value]
     */
    leave(value) {
        if (!this.isRunning)
            return value;
        this.takeOver();
        if (this.line > 0 && (this.caller === null || !this.caller.isLeftOut())) {
            this.observe();
            if (this.returned !== undefined)
                report(`${this.name}\treturn`, this.returned);
        }
        this.isRunning = false;
        innermost = this.caller;
        if (this.caller !== null)
            this.caller.step("<");
        recording.flush();
        return value;
    }

    /** @param {any} thrown */
    fail(thrown) {
        if (this.isRunning)
            innermost = this.caller;
        this.isRunning = false;
        if (failure === null || failure.thrown !== thrown)
            failure = {thrown, frame: this};
    }

    /** The program may end in the middle of a line, by process.exit(). */
    static finish() {
        if (innermost !== null && innermost === latest)
            innermost.observe();
        recording.flush();
    }

    /**
     * Makes the line that failed the last step.
     * @param {any} thrown
     * @param {{file: number, line: number} | undefined} place as its stack tells it
     */
    static crash(thrown, place) {
        const frame = failure !== null && failure.thrown === thrown ? failure.frame : innermost;
        innermost = null;
        if (frame === null || latest === null)
            return;
        latest.observe();
        const {file, line} = place || frame;
        if (latest !== frame || line !== frame.line || recording.isInAGap())
            recording.step("@", file, line, frame.depth, frame.name);
    }
}

module.exports = Frame;
