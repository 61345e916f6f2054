#include <iostream>
#include <queue>
using namespace std;

int N, M;
int visited[501][501];
int dy[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
int dx[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

void BFS(int y, int x) {
    queue<pair<int, int>> q;
    q.push(make_pair(y, x));
    visited[y][x] = 1;
    while (!q.empty()) {
        int cy = q.front().first;
        int cx = q.front().second;
        q.pop();
        for (int i = 0; i < 8; i++) {
            int ny = cy + dy[i];
            int nx = cx + dx[i];
            if (ny < 1 || nx < 1 || ny > N || nx > N) continue;
            if (visited[ny][nx] != 0) continue;
            visited[ny][nx] = visited[cy][cx] + 1;
            q.push(make_pair(ny, nx));
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int sy, sx;
    cin >> N >> M;
    cin >> sy >> sx;
    BFS(sy, sx);
    while (M--) {
        int a, b;
        cin >> a >> b;
        cout << visited[a][b] - 1 << ' ';
    }
    return 0;
}
