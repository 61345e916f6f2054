#include <stdio.h>

int map[505][505];
int qx[250010], qy[250010];
int front, rear;
int ax[] = {2, 1, -1, -2, -2, -1, 1, 2};
int ay[] = {1, 2, 2, 1, -1, -2, -2, -1};

void push(int x, int y)
{
    qx[rear] = x;
    qy[rear] = y;
    rear++;
}

int main(void)
{
    int n, m, x, y, i, tx, ty;
    scanf("%d %d", &n, &m);
    scanf("%d %d", &x, &y);
    map[y][x] = 1;
    push(x, y);
    while (front < rear) {
        x = qx[front];
        y = qy[front];
        front++;
        for (i = 0; i < 8; i++) {
            tx = x + ax[i];
            ty = y + ay[i];
            if (tx > 0 && ty > 0 && tx <= n && ty <= n && map[ty][tx] == 0) {
                map[ty][tx] = map[y][x] + 1;
                push(tx, ty);
            }
        }
    }
    for (i = 0; i < m; i++) {
        scanf("%d %d", &x, &y);
        printf("%d ", map[y][x] - 1);
    }
    return 0;
}
