const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = lines[0].split(' ').map(Number);
const [kx, ky] = lines[1].split(' ').map((v) => v - 1);
const dirs = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

function bfs(sx, sy) {
  const table = Array.from({ length: N }, () => Array(N).fill(-1));
  const queue = [[sx, sy, 0]];
  table[sx][sy] = 0;
  while (queue.length) {
    const [x, y, depth] = queue.shift();
    for (const [dx, dy] of dirs) {
      const nx = x + dx, ny = y + dy;
      if (nx >= 0 && nx < N && ny >= 0 && ny < N) {
        if (table[nx][ny] === -1) {
          table[nx][ny] = depth + 1;
          queue.push([nx, ny, depth + 1]);
        }
      }
    }
  }
  return table;
}

const result = bfs(kx, ky);
const answer = lines.slice(2, 2 + M).map((line) => {
  const [a, b] = line.split(' ').map(Number);
  return result[a - 1][b - 1];
});
console.log(answer.join(' '));
