#include <cstdio>
#include <queue>
using namespace std;
int n, m, a[101][101], d[101][101];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%1d", &a[i][j]);
    queue<pair<int, int>> q;
    q.push({0, 0});
    d[0][0] = 1;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m || !a[nx][ny] || d[nx][ny]) continue;
            d[nx][ny] = d[x][y] + 1;
            q.push({nx, ny});
        }
    }
    printf("%d", d[n - 1][m - 1]);
}
