#include <stdio.h>

int qx[250010], qy[250010];
int front, rear;
int pan[505][505];
int mx[] = {2, 2, -2, -2, 1, 1, -1, -1};
int my[] = {1, -1, 1, -1, 2, -2, 2, -2};

void enqueue(int x, int y)
{
    qx[rear] = x;
    qy[rear] = y;
    rear++;
}

int main(void)
{
    int n, m, x, y, i, j;
    scanf("%d %d", &n, &m);
    scanf("%d %d", &x, &y);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= n; j++)
            pan[i][j] = -1;
    pan[x][y] = 0;
    enqueue(x, y);
    while (front < rear) {
        x = qx[front];
        y = qy[front];
        front++;
        for (i = 0; i < 8; i++) {
            int xx = x + mx[i];
            int yy = y + my[i];
            if (xx > 0 && xx <= n && yy > 0 && yy <= n) {
                if (pan[xx][yy] < 0) {
                    pan[xx][yy] = pan[x][y] + 1;
                    enqueue(xx, yy);
                }
            }
        }
    }
    for (i = 0; i < m; i++) {
        scanf("%d %d", &x, &y);
        printf("%d ", pan[x][y]);
    }
    printf("\n");
    return 0;
}
