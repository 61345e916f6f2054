#include <iostream>
#include <vector>
#include <cstring>
#include <cstdlib>
using namespace std;
#define X first
#define Y second

vector<int> adj[102];
bool vis[102];
pair<int, int> pos[102];

int manhattan(pair<int, int> a, pair<int, int> b) {
    return abs(a.X - b.X) + abs(a.Y - b.Y);
}

void dfs(int cur) {
    vis[cur] = true;
    for (int i = 0; i < (int)adj[cur].size(); i++) {
        int nxt = adj[cur][i];
        if (!vis[nxt]) dfs(nxt);
    }
}

int main() {
    int T;
    cin >> T;
    while (T--) {
        int n;
        cin >> n;
        for (int i = 0; i < n + 2; i++) adj[i].clear();
        memset(vis, false, sizeof(vis));
        for (int i = 0; i < n + 2; i++) cin >> pos[i].X >> pos[i].Y;
        for (int i = 0; i < n + 2; i++) {
            for (int j = i + 1; j < n + 2; j++) {
                if (manhattan(pos[i], pos[j]) <= 1000) {
                    adj[i].push_back(j);
                    adj[j].push_back(i);
                }
            }
        }
        dfs(0);
        cout << (vis[n + 1] ? "happy" : "sad") << "\n";
    }
}
