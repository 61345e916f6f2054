const rl = require('readline').createInterface({ input: process.stdin });
const input = [];
let check = [];

const near = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= 1000;

const solution = (places) => {
  check = [];
  const q = [0];
  let head = 0;
  check[0] = true;
  while (head < q.length) {
    const cur = q[head++];
    places.forEach((p, i) => {
      if (check[i]) return;
      if (near(places[cur], p)) {
        check[i] = true;
        q.push(i);
      }
    });
  }
  return check[places.length - 1] ? 'happy' : 'sad';
};

rl.on('line', (line) => input.push(line.trim())).on('close', () => {
  let idx = 0;
  const T = +input[idx++];
  for (let t = 0; t < T; t++) {
    const n = +input[idx++];
    const places = [];
    for (let i = 0; i < n + 2; i++) {
      const [x, y] = input[idx++].split(' ').map(Number);
      places.push({ x, y });
    }
    console.log(solution(places));
  }
});
