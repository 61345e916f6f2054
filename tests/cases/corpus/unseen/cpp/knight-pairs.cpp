#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second

int n, m;
int dist[501][501];
int dx[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
int dy[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    int x, y;
    cin >> n >> m >> x >> y;
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> Q;
    Q.push({x, y});
    dist[x][y] = 0;
    while (!Q.empty()) {
        auto cur = Q.front();
        Q.pop();
        for (int dir = 0; dir < 8; dir++) {
            int nx = cur.X + dx[dir];
            int ny = cur.Y + dy[dir];
            if (nx < 1 || nx > n || ny < 1 || ny > n) continue;
            if (dist[nx][ny] >= 0) continue;
            dist[nx][ny] = dist[cur.X][cur.Y] + 1;
            Q.push({nx, ny});
        }
    }
    while (m--) {
        cin >> x >> y;
        cout << dist[x][y] << ' ';
    }
}
