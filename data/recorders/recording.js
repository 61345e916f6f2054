// Writes to the pipe, in the format of core/inside/recording.h.
"use strict";

const {writeSync} = require("fs");

const DESCRIPTOR = 3, TIGHT_LINES = 5, TIGHT_STEPS = 300, MOST_LINES = 2 ** 24;

let pending = "";
/** @type {Map<string, string>} */
const reported = new Map();
/** @type {number[]} the latest first */
let recent = [];
let streak = 0;

const isInAGap = () => streak > TIGHT_STEPS;

/** @type {(file: number, line: number) => boolean} */
const leavesOut = (file, line) => isInAGap() && recent.includes(file * MOST_LINES + line);

/**
 * A variable that has only ever been undefined has no value yet.
 * @param {string} key a function, a tab and a name
 * @param {string} text
 */
function change(key, text) {
    if (text === (reported.get(key) || "undefined"))
        return;
    pending += `=\t${key}\t${text}\n`;
    reported.set(key, text);
}

/** @type {(sign: string, file: number, line: number, depth: number, name: string) => void} */
function step(sign, file, line, depth, name) {
    const place = file * MOST_LINES + line;
    pending += `${sign}\t${file}\t${line}\t${depth}\t${name}\n`;
    streak = recent.includes(place) && !isInAGap() ? Math.min(streak + 1, TIGHT_STEPS) : 0;
    recent = [place, ...recent.filter(other => other !== place)].slice(0, TIGHT_LINES);
}

/** Before the program goes on, since it may never come back. A gap begins here. */
function flush() {
    if (streak === TIGHT_STEPS) {
        pending += "~\n";
        streak++;
    }
    if (pending === "")
        return;
    const bytes = Buffer.from(pending);
    try {
        for (let written = 0; written < bytes.length;)
            written += writeSync(DESCRIPTOR, bytes, written);
    } catch (fault) {
        // An overflow of the stack is the program's own. It must not catch that nobody reads any more.
        if (fault instanceof RangeError)
            throw fault;
        process.kill(process.pid, "SIGKILL");
    }
    pending = "";
}

module.exports = {change, flush, isInAGap, leavesOut, step};
