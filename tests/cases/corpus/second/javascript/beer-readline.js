const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });
const input = [];
let cursor = 0;
const visited = new Set();

const readPoint = () => {
  const [x, y] = input[cursor++].split(' ').map(Number);
  return { x, y };
};

const canGo = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= 1000;

const search = (spots) => {
  const stack = [0];
  visited.clear();
  visited.add(0);
  while (stack.length > 0) {
    const cur = stack.pop();
    for (let i = 0; i < spots.length; i++) {
      if (visited.has(i)) continue;
      if (!canGo(spots[cur], spots[i])) continue;
      visited.add(i);
      stack.push(i);
    }
  }
  return visited.has(spots.length - 1);
};

rl.on('line', (line) => input.push(line.trim())).on('close', () => {
  let t = Number(input[cursor++]);
  while (t--) {
    const n = Number(input[cursor++]);
    const spots = [];
    for (let i = 0; i < n + 2; i++) spots.push(readPoint());
    console.log(search(spots) ? 'happy' : 'sad');
  }
});
