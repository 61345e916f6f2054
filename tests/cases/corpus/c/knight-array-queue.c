#include <stdio.h>

typedef struct {
    int x;
    int y;
} Point;

Point queue[250005];
int front, rear;
int map[501][501];
int dx[] = {1, 2, 2, 1, -1, -2, -2, -1};
int dy[] = {2, 1, -1, -2, -2, -1, 1, 2};

void enqueue(int x, int y)
{
    queue[rear].x = x;
    queue[rear].y = y;
    rear++;
}

Point dequeue(void)
{
    return queue[front++];
}

int main(void)
{
    int n, m, x, y, i;
    scanf("%d %d", &n, &m);
    scanf("%d %d", &x, &y);
    map[x][y] = 1;
    enqueue(x, y);
    while (front < rear) {
        Point p = dequeue();
        for (i = 0; i < 8; i++) {
            int tx = p.x + dx[i];
            int ty = p.y + dy[i];
            if (tx > 0 && tx <= n && ty > 0 && ty <= n && map[tx][ty] == 0) {
                map[tx][ty] = map[p.x][p.y] + 1;
                enqueue(tx, ty);
            }
        }
    }
    for (i = 0; i < m; i++) {
        scanf("%d %d", &x, &y);
        printf("%d ", map[x][y] - 1);
    }
    return 0;
}
