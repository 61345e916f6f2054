const tokens = require('fs').readFileSync(0).toString().trim().split(/\s+/).map(Number);
let idx = 0;
const T = tokens[idx++];
let visited = [];
let out = '';

for (let tc = 0; tc < T; tc++) {
  const n = tokens[idx++];
  const spots = [];
  for (let i = 0; i < n + 2; i++) {
    spots.push({ x: tokens[idx], y: tokens[idx + 1] });
    idx += 2;
  }

  visited = new Array(n + 2).fill(false);
  visited[0] = true;
  const queue = [0];
  while (queue.length > 0) {
    const cur = spots[queue.shift()];
    for (let i = 0; i < spots.length; i++) {
      if (visited[i]) continue;
      const d = Math.abs(cur.x - spots[i].x) + Math.abs(cur.y - spots[i].y);
      if (d <= 1000) {
        visited[i] = true;
        queue.push(i);
      }
    }
  }
  out += visited[n + 1] ? 'happy\n' : 'sad\n';
}
console.log(out.trim());
