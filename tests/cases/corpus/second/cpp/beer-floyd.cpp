#include <cstdio>
#include <cstdlib>
#include <cstring>

int px[102], py[102];
bool can[102][102];

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        n += 2;
        memset(can, 0, sizeof(can));
        for (int i = 0; i < n; i++)
            scanf("%d %d", &px[i], &py[i]);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int d = abs(px[i] - px[j]) + abs(py[i] - py[j]);
                if (d <= 1000) can[i][j] = true;
            }
        }
        for (int k = 0; k < n; k++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    if (can[i][k] && can[k][j])
                        can[i][j] = true;
        puts(can[0][n - 1] ? "happy" : "sad");
    }
    return 0;
}
