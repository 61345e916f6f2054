#include <iostream>
#include <queue>
using namespace std;

const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
int day[1000][1000];

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int m, n, unripe = 0, last = 1;
    cin >> m >> n;
    queue<pair<int, int>> q;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            cin >> day[r][c];
            unripe += day[r][c] == 0;
            if (day[r][c] == 1)
                q.push({r, c});
        }
    for (; !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || day[nr][nc] != 0)
                continue;
            last = day[nr][nc] = day[r][c] + 1;
            unripe--;
            q.push({nr, nc});
        }
    }
    cout << (unripe > 0 ? -1 : last - 1) << '\n';
}
