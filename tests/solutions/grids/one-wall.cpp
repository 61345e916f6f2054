#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
char board[1000][1001];
int dist[1000][1000][2];

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        cin >> board[r];
    queue<tuple<int, int, int>> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    for (; !q.empty(); q.pop()) {
        auto [r, c, broken] = q.front();
        if (r == n - 1 && c == m - 1) {
            cout << dist[r][c][broken] << '\n';
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                continue;
            int next = broken + (board[nr][nc] == '1');
            if (next > 1 || dist[nr][nc][next] != 0)
                continue;
            dist[nr][nc][next] = dist[r][c][broken] + 1;
            q.push({nr, nc, next});
        }
    }
    cout << "-1\n";
}
