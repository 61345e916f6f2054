// The beer walk: can the friends get from home to the festival?
// Each place is [x, y].
function canWalk(places) {
    // Write your search here. Home is first and the festival last. A full box lasts 1,000 m.
    // To watch it on the board, print the index of each place that you visit:
    //     console.error(index, "reached");
    return false;
}

const numbers = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
let read = 0;
const next = () => numbers[read++];
for (let cases = next(); cases > 0; cases--) {
    const places = Array.from({length: next() + 2}, () => [next(), next()]);
    console.log(canWalk(places) ? "happy" : "sad");
}
