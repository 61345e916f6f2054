#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int m, n;
    cin >> m >> n;
    vector<string> room(n);
    for (int i = 0; i < n; i++) cin >> room[i];
    vector<vector<int>> best(n, vector<int>(m, 1000000));
    int dy[4] = {1, 0, -1, 0}, dx[4] = {0, 1, 0, -1};
    priority_queue<pair<int, pair<int, int>>> pq;
    pq.push({0, {0, 0}});
    best[0][0] = 0;
    while (!pq.empty()) {
        int cost = -pq.top().first;
        int y = pq.top().second.first;
        int x = pq.top().second.second;
        pq.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
            int next = cost + room[ny][nx] - '0';
            if (next < best[ny][nx]) {
                best[ny][nx] = next;
                pq.push({-next, {ny, nx}});
            }
        }
    }
    cout << best[n - 1][m - 1];
}
