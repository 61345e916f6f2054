#include <stdio.h>
#include <stdlib.h>

int main()
{
    int t, n, i;
    int px[102], py[102], used[102] = {0}, que[102];
    int head = 0, tail = 0, flag = 0;

    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        n += 2;
        for (i = 0; i < n; i++) {
            scanf("%d %d", &px[i], &py[i]);
            used[i] = 0;
        }
        head = tail = 0;
        flag = 0;
        que[tail++] = 0;
        used[0] = 1;
        while (head != tail) {
            int now = que[head++];
            if (now == n - 1) {
                flag = 1;
                break;
            }
            for (i = 1; i < n; i++) {
                int far = abs(px[now] - px[i]) + abs(py[now] - py[i]);
                if (used[i] || far > 1000)
                    continue;
                used[i] = 1;
                que[tail++] = i;
            }
        }
        printf("%s\n", flag ? "happy" : "sad");
    }
    return 0;
}
