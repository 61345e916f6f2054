#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int n, cnt;
int a[27][27];
bool chk[27][27];
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};

void dfs(int x, int y) {
    chk[x][y] = true;
    cnt++;
    for (int k = 0; k < 4; k++) {
        int nx = x + dx[k];
        int ny = y + dy[k];
        if (a[nx][ny] == 1 && !chk[nx][ny])
            dfs(nx, ny);
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            scanf("%1d", &a[i][j]);
    vector<int> v;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            if (a[i][j] == 1 && !chk[i][j]) {
                cnt = 0;
                dfs(i, j);
                v.push_back(cnt);
            }
        }
    }
    sort(v.begin(), v.end());
    printf("%d\n", (int)v.size());
    for (int s : v) printf("%d\n", s);
}
