#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int x;
    int y;
    int used;
} Place;

Place arr[102];
int n, flag;

void dfs(int now)
{
    int i;
    if (now == n + 1) {
        flag = 1;
        return;
    }
    arr[now].used = 1;
    for (i = 0; i <= n + 1; i++) {
        int w = abs(arr[i].x - arr[now].x);
        int h = abs(arr[i].y - arr[now].y);
        if (arr[i].used)
            continue;
        if (w + h > 1000)
            continue;
        dfs(i);
    }
}

int main()
{
    int t, i;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (i = 0; i < n + 2; i++) {
            scanf("%d %d", &arr[i].x, &arr[i].y);
            arr[i].used = 0;
        }
        flag = 0;
        dfs(0);
        puts(flag ? "happy" : "sad");
    }
    return 0;
}
