const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [[N, M], [X, Y], ...targets] = lines.map((l) => l.trim().split(' ').map(Number));

const dirs = [
  [-2, -1], [-2, 1], [-1, -2], [-1, 2],
  [1, -2], [1, 2], [2, -1], [2, 1],
];

function solution(sx, sy) {
  const dist = Array.from({ length: N + 1 }, () => Array(N + 1).fill(Infinity));
  const queue = [[sx, sy]];
  let head = 0;
  dist[sx][sy] = 0;
  while (head < queue.length) {
    const [x, y] = queue[head++];
    dirs.forEach(([dx, dy]) => {
      const nx = x + dx;
      const ny = y + dy;
      if (nx < 1 || nx > N || ny < 1 || ny > N) return;
      if (dist[nx][ny] > dist[x][y] + 1) {
        dist[nx][ny] = dist[x][y] + 1;
        queue.push([nx, ny]);
      }
    });
  }
  return targets.map(([a, b]) => (dist[a][b] === Infinity ? -1 : dist[a][b]));
}

console.log(solution(X, Y).join(' '));
