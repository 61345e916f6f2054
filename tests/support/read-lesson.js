// Runs a lesson's own script on as much of a page as it needs, with no browser.
// Usage: read-lesson.js PAGE ACTION…, where an action is a key, #button, "narrow", "wait" or FILE.svg.
// It prints the counter and the caption after each, and saves the picture on show for the last kind.
"use strict";
const fs = require("fs");
const vm = require("vm");

const page = fs.readFileSync(process.argv[2], "utf8");
const [, min, max] = page.match(/min="(\d+)" max="(\d+)"/).map(Number);
const slider = {min, max, valueAsNumber: min};
Object.defineProperty(slider, "value", {set: step => slider.valueAsNumber = Math.max(min, Math.min(step, max))});
const elements = {"input": slider, "#flipbook": {textContent: page.match(/id="flipbook">(.*?)</)[1]}};
const classes = new Set();
const classList = {
    add() {},
    contains: name => classes.has(name),
    toggle: (name, on) => classes[on ? "add" : "delete"](name),
};
const document = {
    documentElement: {classList},
    body: {classList, dataset: {}},
    querySelector: name => elements[name] = elements[name] || {style: {}, setAttribute() {}},
    querySelectorAll: () => Array.from(page.matchAll(/<li>(.*?)<\/li>/gs), item => ({textContent: item[1]})),
};
const media = {};
let timer = null;

async function main() {
    const {atob, Blob, Response, DecompressionStream} = globalThis;
    await vm.runInNewContext(page.match(/<script>(.*?)<\/script>/s)[1], {
        atob, Blob, Response, DecompressionStream, document,
        matchMedia: query => media[query.includes("width") ? "narrow" : "night"] = {matches: false},
        setTimeout: (call, pause, ...words) => timer = () => call(...words),
        clearTimeout: () => timer = null,
    });
    for (const action of process.argv.slice(3)) {
        if (action.endsWith(".svg"))
            fs.writeFileSync(action, decodeURIComponent(elements.img.src.split(",")[1]));
        else if (action === "narrow")
            Object.assign(media.narrow, {matches: true}).onchange();
        else if (action === "wait")
            timer?.();
        else if (action.startsWith("#"))
            elements[action].onclick();
        else
            document.onkeydown({key: action, target: {matches: () => false}, preventDefault() {}});
        console.log(elements["#count"].textContent, elements["#caption"].textContent);
    }
}

main();
