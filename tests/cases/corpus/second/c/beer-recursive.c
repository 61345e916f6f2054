#include <stdio.h>
#define ABS(a) ((a) < 0 ? -(a) : (a))

typedef struct {
    int x, y;
    int used;
} Place;

Place p[103];
int n;

int dfs(int now)
{
    int i;
    if (now == n + 1) return 1;
    p[now].used = 1;
    for (i = 1; i <= n + 1; i++) {
        int len = ABS(p[now].x - p[i].x) + ABS(p[now].y - p[i].y);
        if (p[i].used || len > 1000) continue;
        if (dfs(i)) return 1;
    }
    return 0;
}

int main()
{
    int t, i;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (i = 0; i < n + 2; i++) {
            scanf("%d%d", &p[i].x, &p[i].y);
            p[i].used = 0;
        }
        printf("%s\n", dfs(0) ? "happy" : "sad");
    }
    return 0;
}
