#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node {
    int y, x, used;
};
string board[1000];
int dist[1000][1000][2];
int dy[4] = {0, 0, 1, -1};
int dx[4] = {1, -1, 0, 0};

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> board[i];
    queue<Node> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    while (!q.empty()) {
        Node now = q.front();
        q.pop();
        if (now.y == n - 1 && now.x == m - 1) {
            cout << dist[now.y][now.x][now.used] << endl;
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int ny = now.y + dy[i];
            int nx = now.x + dx[i];
            if (ny < 0 || ny >= n || nx < 0 || nx >= m) continue;
            int used = now.used + (board[ny][nx] == '1');
            if (used > 1 || dist[ny][nx][used] != 0) continue;
            dist[ny][nx][used] = dist[now.y][now.x][now.used] + 1;
            q.push({ny, nx, used});
        }
    }
    cout << -1 << endl;
}
