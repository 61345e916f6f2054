#include <iostream>
#include <queue>
using namespace std;

int N, M;
int dist[501][501];
int dx[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
int dy[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

void bfs(int sx, int sy) {
    queue<pair<int, int>> q;
    q.push({sx, sy});
    dist[sx][sy] = 0;
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        for (int i = 0; i < 8; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 1 || ny < 1 || nx > N || ny > N) continue;
            if (dist[nx][ny] != -1) continue;
            dist[nx][ny] = dist[x][y] + 1;
            q.push({nx, ny});
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int X, Y;
    cin >> N >> M >> X >> Y;
    for (int i = 0; i <= 500; i++)
        for (int j = 0; j <= 500; j++)
            dist[i][j] = -1;
    bfs(X, Y);
    while (M--) {
        int a, b;
        cin >> a >> b;
        cout << dist[a][b] << ' ';
    }
    return 0;
}
