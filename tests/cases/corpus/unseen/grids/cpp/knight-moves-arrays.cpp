#include <cstdio>
#include <queue>
using namespace std;

int d[301][301];
int mx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int my[8] = {2, 1, -1, -2, -2, -1, 1, 2};

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int l, sx, sy, ex, ey;
        scanf("%d %d %d %d %d", &l, &sx, &sy, &ex, &ey);
        for (int i = 0; i < l; i++)
            for (int j = 0; j < l; j++) d[i][j] = -1;
        queue<pair<int, int>> q;
        q.push({sx, sy});
        d[sx][sy] = 0;
        while (!q.empty()) {
            int x = q.front().first, y = q.front().second;
            q.pop();
            for (int k = 0; k < 8; k++) {
                int nx = x + mx[k], ny = y + my[k];
                if (nx >= 0 && nx < l && ny >= 0 && ny < l && d[nx][ny] == -1) {
                    d[nx][ny] = d[x][y] + 1;
                    q.push({nx, ny});
                }
            }
        }
        printf("%d\n", d[ex][ey]);
    }
}
