#include <stdio.h>
int n, m, paper[500][500];
int dfs(int x, int y) {
    if (x < 0 || y < 0 || x >= n || y >= m || !paper[x][y]) return 0;
    paper[x][y] = 0;
    return 1 + dfs(x + 1, y) + dfs(x - 1, y) + dfs(x, y + 1) + dfs(x, y - 1);
}
int main(void) {
    int count = 0, best = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &paper[i][j]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            int size = dfs(i, j);
            count += size > 0;
            if (size > best) best = size;
        }
    printf("%d\n%d\n", count, best);
}
