/* eslint-env browser */
/* global DecompressionStream */
// Turns the steps of a lesson. Gridwalk has drawn them: ui/draw/flipbook.h says how they are kept.
"use strict";

const TRACKS = 4; // wide and light, wide and dark, narrow and light, narrow and dark
const KEPT_EVERY = 32;

// Gives a function from a track and an index to that picture's SVG.
async function readFlipbook(base64, count) {
    const bytes = Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const lines = (await new Response(inflated).text()).split("\n");
    const outlines = lines.splice(count * TRACKS);
    const kept = new Map();

    function picture(line) {
        if (line < 0 || kept.has(line))
            return kept.get(line);
        const before = picture(line - TRACKS);
        const fields = lines[line].split("\t");
        const parts = [fields[0]];
        for (let i = 1, at = 0; i < fields.length; i += 3) {
            const from = at + Number(fields[i]);
            at = from + Number(fields[i + 1]);
            parts.push(before.slice(from, at), fields[i + 2]);
        }
        const svg = parts.join("");
        if (Math.floor(line / TRACKS) % KEPT_EVERY === 0)
            kept.set(line, svg);
        return svg;
    }

    return (track, index) => {
        const svg = picture(index * TRACKS + track);
        const letters = Array.from(new Set(svg.match(/#g\d+/g)),
            name => `<g id="${name.slice(1)}">${outlines[name.slice(2)]}</g>`);
        return svg.replace("</svg>", `<defs>${letters.join("")}</defs></svg>`);
    };
}

async function start() {
    const [image, slider, caption, counter, back, play, forward, theme, flipbook] =
        ["img", "input", "#caption", "#count", "#back", "#play", "#forward", "#theme", "#flipbook"]
            .map(selector => document.querySelector(selector));
    const captions = Array.from(document.querySelectorAll("li"), item => item.textContent);
    const [first, last] = [Number(slider.min), Number(slider.max)];
    const svgOf = await readFlipbook(flipbook.textContent, last - first + 1);
    const root = document.documentElement;
    const narrow = matchMedia("(max-width: 600px)");
    const night = matchMedia("(prefers-color-scheme: dark)");
    let playing = 0;

    function show() {
        const step = slider.valueAsNumber;
        const isDark = root.classList.contains("dark");
        image.src = "data:image/svg+xml," + encodeURIComponent(svgOf(2 * narrow.matches + isDark, step - first));
        caption.textContent = captions[step - first] || "";
        counter.textContent = `${step} / ${last}`;
        back.setAttribute("aria-disabled", step === first);
        forward.setAttribute("aria-disabled", step === last);
        play.setAttribute("aria-pressed", playing !== 0);
        theme.setAttribute("aria-pressed", isDark);
    }

    function go(step, keepsPlaying) {
        clearTimeout(playing);
        slider.value = step;
        playing = keepsPlaying && step < last ? setTimeout(go, document.body.dataset.pause, step + 1, true) : 0;
        show();
    }

    function darken(isDark) {
        root.classList.toggle("dark", isDark);
        show();
    }

    const move = by => go(slider.valueAsNumber + by);
    slider.oninput = () => move(0);
    back.onclick = () => move(-1);
    forward.onclick = () => move(1);
    play.onclick = () => playing ? move(0) : go(slider.valueAsNumber < last ? slider.valueAsNumber : first, true);
    theme.onclick = () => darken(!root.classList.contains("dark"));
    night.onchange = () => darken(night.matches);
    narrow.onchange = show;

    const keys = new Map([
        ["ArrowLeft", back.onclick], ["PageUp", back.onclick],
        ["ArrowRight", forward.onclick], ["PageDown", forward.onclick],
        ["Home", () => go(first)], ["End", () => go(last)], [" ", play.onclick],
    ]);
    document.onkeydown = event => {
        const pressesButton = event.key === " " && event.target.matches("button");
        if (!keys.has(event.key) || pressesButton || event.altKey || event.ctrlKey || event.metaKey)
            return;
        event.preventDefault();
        keys.get(event.key)();
    };
    // A click leaves Space to mean Play.
    for (const button of [back, play, forward, theme])
        button.onmousedown = event => event.preventDefault();

    counter.style.minWidth = `${2 * String(last).length + 3}ch`;
    document.body.classList.add("ready");
    darken(night.matches || root.classList.contains("dark"));
}

start();
