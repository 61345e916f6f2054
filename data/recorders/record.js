// Runs a JavaScript program as node's main module, and records it.
//
//   node --expose-internals --experimental-vm-modules --no-warnings record.js EXTENT LENGTH FILE... -- MAIN 3>steps
"use strict";

const fs = require("fs");
/** @type {any} for its undocumented parts */
const Module = require("module");
const {fileURLToPath, pathToFileURL} = require("url");
const {inspect} = require("util");
const vm = require("vm");
const Frame = require("./frame.js");
const {instrument, parses} = require("./instrument.js");
const {kept} = require("./values.js");

const words = process.argv.splice(1).slice(1);
const files = words.slice(2, words.indexOf("--")).map(path => fs.existsSync(path) ? fs.realpathSync(path) : path);
const [main, ...rest] = words.slice(words.indexOf("--") + 1);

/** @type {(path: string) => string} */
const read = path => fs.readFileSync(path, "utf8").replace(/^\uFEFF/, "");

/** @type {(path: string) => boolean} */
const isAModule = path => path.endsWith(".mjs") || !parses(read(path), "script") && parses(read(path), "module");

/** @type {(path: string, sourceType: "script" | "module") => string} */
function instrumented(path, sourceType) {
    try {
        return instrument(read(path), files.indexOf(path), sourceType);
    } catch (fault) {
        fs.writeSync(2, `RecorderError: steps cannot be put into this program: ${fault}\n`);
        return process.exit(1);
    }
}

/** @type {Map<string, vm.Module>} */
const loaded = new Map();

/** @type {(url: string) => vm.Module} */
const usersModule = url => new vm.SourceTextModule(instrumented(fileURLToPath(url), "module"), {
    identifier: url,
    initializeImportMeta: meta => Object.assign(meta, {url, filename: fileURLToPath(url), main: url === mainUrl}),
    importModuleDynamically: (/** @type {string} */ name) => run(load(name, url)),
});

/** @type {(name: string) => vm.Module} */
function requiredModule(name) {
    const exported = require(name);
    const names = Object.keys(exported).filter(key => key !== "default");
    return new vm.SyntheticModule(["default", ...names], function () {
        this.setExport("default", exported);
        for (const key of names)
            this.setExport(key, exported[key]);
    });
}

/** @type {(name: string, importer: string) => vm.Module} */
function load(name, importer) {
    const url = /^(\.|\/|file:)/.test(name) ? new URL(name, importer).href : name;
    const path = url.startsWith("file:") ? fileURLToPath(url) : name;
    const found = loaded.get(url) ||
        (files.includes(path) && isAModule(path) ? usersModule(url) : requiredModule(path));
    loaded.set(url, found);
    return found;
}

/** @type {(root: vm.Module) => Promise<vm.Module>} */
async function run(root) {
    if (root.status === "unlinked")
        await root.link((name, importer) => load(name, importer.identifier));
    await root.evaluate();
    return root;
}

/**
 * Node would quote the line with the steps in it.
 * @param {any} thrown
 */
function crash(thrown) {
    if (process.listenerCount("uncaughtException") > 1)
        return;
    const lines = inspect(thrown).split("\n").filter(line => !line.includes(__dirname + "/") || files.some(isIn(line)));
    const call = lines.find(line => /^\s+at /.test(line) && files.some(isIn(line))) || "";
    // The stack may overflow in a step as well as in a statement.
    const numbers = thrown instanceof RangeError ? null : /:(\d+):\d+\)?( \{)?$/.exec(call);
    const place = numbers !== null ? {file: files.findIndex(isIn(call)), line: Number(numbers[1])} : undefined;
    Frame.crash(thrown, place);
    if (place !== undefined)
        lines.unshift(`${files[place.file]}:${place.line}`, read(files[place.file]).split("\n")[place.line - 1], "");
    fs.writeSync(2, `${lines.join("\n")}\n\nNode.js ${process.version}\n`);
    process.exit(1);
}

/** @type {(call: string) => (path: string) => boolean} */
const isIn = call => path => call.includes(`${path}:`) || call.includes(`${pathToFileURL(path)}:`);

const mainPath = fs.realpathSync(main), mainUrl = pathToFileURL(mainPath).href;
const compile = Module.prototype._compile;
/** @type {(source: string, path: string, ...more: any[]) => any} */
Module.prototype._compile = function (source, path, ...more) {
    const code = files.includes(path) && !isAModule(path) ? instrumented(path, "script") : source;
    return compile.call(this, code, path, ...more);
};
Object.assign(kept, {extent: Number(words[0]), length: Number(words[1])});
Reflect.set(globalThis, Symbol.for("gridwalk"), Frame);
process.argv.push(mainPath, ...rest);
process.on("uncaughtException", crash).on("exit", Frame.finish);
if (isAModule(mainPath))
    run(load(mainUrl, mainUrl));
else
    Module._load(mainPath, null, true);
