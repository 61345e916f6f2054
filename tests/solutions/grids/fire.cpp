#include <iostream>
#include <queue>
using namespace std;

const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
char board[1000][1001];
int burnt[1000][1000], walked[1000][1000];

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    queue<pair<int, int>> fires, walkers;
    for (int r = 0; r < n; r++) {
        cin >> board[r];
        for (int c = 0; c < m; c++) {
            if (board[r][c] == 'F') {
                fires.push({r, c});
                burnt[r][c] = 1;
            } else if (board[r][c] == 'J') {
                walkers.push({r, c});
                walked[r][c] = 1;
            }
        }
    }
    for (; !fires.empty(); fires.pop()) {
        auto [r, c] = fires.front();
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || board[nr][nc] == '#' || burnt[nr][nc] != 0)
                continue;
            burnt[nr][nc] = burnt[r][c] + 1;
            fires.push({nr, nc});
        }
    }
    for (; !walkers.empty(); walkers.pop()) {
        auto [r, c] = walkers.front();
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) {
                cout << walked[r][c] << '\n';
                return 0;
            }
            if (board[nr][nc] == '#' || walked[nr][nc] != 0 ||
                (burnt[nr][nc] != 0 && burnt[nr][nc] <= walked[r][c] + 1))
                continue;
            walked[nr][nc] = walked[r][c] + 1;
            walkers.push({nr, nc});
        }
    }
    cout << "IMPOSSIBLE\n";
}
