#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int farm[50][50];
bool vis[50][50];
int M, N, K;
const int dy[] = {-1, 0, 1, 0};
const int dx[] = {0, 1, 0, -1};

void bfs(int sy, int sx) {
    queue<pair<int, int>> q;
    q.push(make_pair(sy, sx));
    vis[sy][sx] = true;
    while (!q.empty()) {
        int y = q.front().first;
        int x = q.front().second;
        q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= N || nx >= M) continue;
            if (farm[ny][nx] && !vis[ny][nx]) {
                vis[ny][nx] = true;
                q.push(make_pair(ny, nx));
            }
        }
    }
}

int main() {
    int T;
    cin >> T;
    while (T--) {
        cin >> M >> N >> K;
        memset(farm, 0, sizeof(farm));
        memset(vis, false, sizeof(vis));
        for (int i = 0; i < K; i++) {
            int x, y;
            cin >> x >> y;
            farm[y][x] = 1;
        }
        int worms = 0;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                if (farm[i][j] && !vis[i][j]) {
                    bfs(i, j);
                    worms++;
                }
        cout << worms << "\n";
    }
}
