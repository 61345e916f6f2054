// The knight: the fewest moves from the knight's square to each target.
// Each square is [row, column].
function fewestMoves(n, knight, targets) {
    // Write your search here. Rows and columns count from 1.
    // To watch it on the board, print each square that you visit:
    //     console.error(row, column, "d =", moves);
    return targets.map(() => 0);
}

const numbers = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
let read = 0;
const next = () => numbers[read++];
const n = next();
const [knight, ...targets] = Array.from({length: next() + 1}, () => [next(), next()]);
console.log(fewestMoves(n, knight, targets).join(" "));
