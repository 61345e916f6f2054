#include <iostream>
#include <queue>
using namespace std;

const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
int dist[1000][1000];

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    queue<pair<int, int>> q;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            int tile;
            cin >> tile;
            dist[r][c] = tile == 1 ? -1 : 0;
            if (tile == 2)
                q.push({r, c});
        }
    for (; !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || dist[nr][nc] != -1)
                continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            cout << dist[r][c] << (c + 1 < m ? ' ' : '\n');
}
