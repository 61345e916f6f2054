#include <cstring>
#include <iostream>
using namespace std;

int N;
char grid[101][101];
bool visited[101][101];
int dr[] = {-1, 1, 0, 0};
int dc[] = {0, 0, -1, 1};

bool same(char a, char b, bool weak) {
    if (weak) return (a == 'B') == (b == 'B');
    return a == b;
}

void dfs(int r, int c, bool weak) {
    visited[r][c] = true;
    for (int i = 0; i < 4; i++) {
        int nr = r + dr[i], nc = c + dc[i];
        if (nr < 0 || nr >= N || nc < 0 || nc >= N || visited[nr][nc]) continue;
        if (same(grid[r][c], grid[nr][nc], weak)) dfs(nr, nc, weak);
    }
}

int main() {
    cin >> N;
    for (int i = 0; i < N; i++) cin >> grid[i];
    for (int weak = 0; weak < 2; weak++) {
        memset(visited, 0, sizeof visited);
        int areas = 0;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                if (!visited[i][j]) {
                    dfs(i, j, weak);
                    areas++;
                }
        cout << areas << ' ';
    }
}
