const fs = require('fs');
const input = fs.readFileSync(0, 'utf8').trim().split('\n');

const [N, M] = input[0].split(' ').map(Number);
const [X, Y] = input[1].split(' ').map(Number);
const dir = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];
const dist = Array.from({ length: N + 1 }, () => Array(N + 1).fill(-1));

function bfs(sx, sy) {
  const queue = [[sx, sy]];
  let head = 0;
  dist[sx][sy] = 0;
  while (head < queue.length) {
    const [x, y] = queue[head++];
    for (const [dx, dy] of dir) {
      const nx = x + dx;
      const ny = y + dy;
      if (nx < 1 || nx > N || ny < 1 || ny > N) continue;
      if (dist[nx][ny] === -1) {
        dist[nx][ny] = dist[x][y] + 1;
        queue.push([nx, ny]);
      }
    }
  }
}

bfs(X, Y);
const answer = [];
for (let i = 2; i < M + 2; i++) {
  const [a, b] = input[i].split(' ').map(Number);
  answer.push(dist[a][b]);
}
console.log(answer.join(' '));
