const rows = [];
require('readline')
  .createInterface({ input: process.stdin })
  .on('line', (l) => rows.push(l.trim()))
  .on('close', main);

class Trip {
  constructor(points) {
    this.points = points;
    this.done = new Set();
  }

  *reachable(i) {
    const [x, y] = this.points[i];
    for (let j = 0; j < this.points.length; j++) {
      const [px, py] = this.points[j];
      if (Math.abs(px - x) + Math.abs(py - y) <= 1000) yield j;
    }
  }

  dfs(i) {
    if (i === this.points.length - 1) return true;
    this.done.add(i);
    for (const j of this.reachable(i)) {
      if (!this.done.has(j) && this.dfs(j)) return true;
    }
    return false;
  }
}

function main() {
  let at = 0;
  let t = Number(rows[at++]);
  let mood = 'sad';
  while (t--) {
    const n = Number(rows[at++]);
    const points = rows.slice(at, at + n + 2).map((r) => r.split(' ').map(Number));
    at += n + 2;
    mood = 'sad';
    if (new Trip(points).dfs(0)) mood = 'happy';
    console.log(mood);
  }
}
