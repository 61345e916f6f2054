// Tries many changes to a program, each as a fresh function. core/judge/locating/mender.h has the plan and the reply.
"use strict";

const { EventEmitter } = require("events");
const fs = require("fs");
const { createRequire } = require("module");
const util = require("util");
const vm = require("vm");

// A script can only be stopped by the clock, so one that was kept waiting gets more chances.
const CHANCES = 6;
// V8 pauses to compile and to collect.
const SLOWNESS = 2;
const EXIT = Symbol("exit");

const path = process.argv[2];
const requireReal = createRequire(path);
const makeContext = () => vm.createContext({ Buffer }, { microtaskMode: "afterEvaluate" });
let context = makeContext();
const callJob = new vm.Script("gridwalkJob()");

const wordsOf = (text) => text.trim().split(/\s+/).join(" ");

function micros() {
    const { user, system } = process.cpuUsage();
    return user + system;
}

// What a program sees of node. Nothing in it waits: `later` holds what would have come as events.
function makeWorld(text, files) {
    const world = { output: "", later: [], failed: false, hasExited: false };
    const print = (piece) => {
        world.output += world.hasExited ? "" : piece;
    };
    const write = (file, piece) => file !== 2 && print(piece);
    const stdin = Object.assign(new EventEmitter(), { fd: 0, resume: () => stdin, setEncoding: () => stdin });
    stdin[Symbol.iterator] = () => [text].values();
    const createInterface = () => {
        const lines = text.trimEnd().split("\n");
        const reader = new EventEmitter();
        let isClosed = false;
        reader.close = () => {
            if (!isClosed) {
                isClosed = true;
                reader.emit("close");
            }
        };
        reader[Symbol.iterator] = () => lines.values();
        world.later.push(() => lines.forEach((line) => reader.emit("line", line)), reader.close);
        return reader;
    };
    const isInput = (file) => [0, "/dev/stdin", "./dev/stdin"].includes(file) || String(file).endsWith(files[0]);
    const readFileSync = (file, options) =>
        !isInput(file) ? fs.readFileSync(file, options) : options ? text : Buffer.from(text);
    const modules = {
        fs: { existsSync: fs.existsSync, readFileSync, writeSync: write, writeFileSync: write },
        readline: { createInterface },
    };
    const exit = (status) => {
        world.failed = world.failed || Boolean(status);
        world.hasExited = true;
        throw EXIT;
    };
    const { platform, env, argv } = process;
    const module = { exports: {} };
    const require = (name) => modules[name.replace("node:", "")] || requireReal(name);
    world.later.push(() => stdin.emit("data", text), () => stdin.emit("end"));
    world.names = {
        module,
        require: Object.assign(require, { main: module }),
        process: { stdin, stdout: { write: print }, stderr: { write() {} }, exit, platform, env, argv },
        console: { log: (...values) => print(util.format(...values) + "\n"), error() {} },
        __dirname: ".",
    };
    return world;
}

function compile(source) {
    const body = source
        .replace(/^#!.*/, "")
        .replace(/^import\s+(?:\*\s+as\s+)?(.+?)\s+from\s+(\S+?);?\s*$/gm, "const $1 = require($2);");
    return vm.compileFunction(`return async () => {${body}\n}`, Object.keys(makeWorld("", []).names), {
        parsingContext: context,
    });
}

// What it printed, if it ended well, and the microseconds that it took.
function run(program, limit, text, files) {
    for (let chance = 1; ; chance++) {
        const world = makeWorld(text, files);
        const fail = (error) => (world.failed = world.failed || error !== EXIT);
        const call = (job) => {
            context.gridwalkJob = job;
            callJob.runInContext(context, { timeout: Math.ceil((chance * SLOWNESS * limit) / 1000) });
        };
        const started = micros();
        let isLate = false;
        try {
            call(() => {
                program(...Object.values(world.names))().catch(fail);
                world.later.forEach((event) => world.hasExited || event());
            });
        } catch (error) {
            isLate = Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
            fail(error);
        }
        const taken = Math.round((micros() - started) / SLOWNESS);
        Object.keys(context).forEach((name) => name in globalThis || delete context[name]);
        if (!isLate || taken > limit / 2 || chance === CHANCES) {
            return [world.failed ? null : wordsOf(world.output), isLate ? limit : taken];
        }
    }
}

function main() {
    const plan = fs.readFileSync(0, "utf8").split("\x1e").slice(0, -1);
    const files = plan.splice(0, 2);
    const inputs = Array.from({ length: Number(plan.shift()) }, () => plan.splice(0, 3));
    const lines = fs.readFileSync(path, "utf8").split("\n");
    while (plan.length > 0) {
        const [number, changed] = plan.splice(0, 2);
        let passed = 0;
        let first = 0;
        try {
            const program = compile(lines.map((line, i) => (i + 1 === Number(number) ? changed : line)).join("\n"));
            for (const [limit, text, expected] of inputs) {
                const [words, taken] = run(program, Number(limit), text, files);
                first = first || taken;
                if (words !== wordsOf(expected)) {
                    break;
                }
                passed++;
            }
        } catch {
            // It does not compile.
        }
        // A change may have set a name of the language's own.
        if (Object.keys(context).length > 1) {
            context = makeContext();
        }
        fs.writeSync(1, `${passed} ${first}\n`);
    }
    process.exit();
}

main();
