const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });
const lines = [];

const around = ({ row, col }) => [
  { row: row - 2, col: col - 1 },
  { row: row - 2, col: col + 1 },
  { row: row - 1, col: col - 2 },
  { row: row - 1, col: col + 2 },
  { row: row + 1, col: col - 2 },
  { row: row + 1, col: col + 2 },
  { row: row + 2, col: col - 1 },
  { row: row + 2, col: col + 1 },
];
const key = (p) => p.row * 1000 + p.col;

const solution = (n, start, targets) => {
  const book = new Map();
  book.set(key(start), 0);
  const waiting = [start];
  while (waiting.length) {
    const cur = waiting.shift();
    const moves = book.get(key(cur));
    around(cur).forEach((p) => {
      if (p.row < 0 || p.col < 0 || p.row >= n || p.col >= n) return;
      if (book.has(key(p))) return;
      book.set(key(p), moves + 1);
      waiting.push(p);
    });
  }
  return targets.map((t) => (book.has(key(t)) ? book.get(key(t)) : -1));
};

rl.on("line", (line) => {
  if (line.trim()) lines.push(line.trim().split(" ").map(Number));
}).on("close", () => {
  const n = lines[0][0];
  const squares = lines.slice(1).map(([a, b]) => ({ row: a - 1, col: b - 1 }));
  const result = solution(n, squares[0], squares.slice(1));
  console.log(result.join(" "));
});
