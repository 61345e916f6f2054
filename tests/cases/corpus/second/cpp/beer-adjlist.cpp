#include <bits/stdc++.h>
#define X first
#define Y second
using namespace std;
typedef pair<int, int> pii;

vector<pii> v;
vector<int> adj[105];
bool vis[105];

int dist(pii a, pii b) {
    return abs(a.X - b.X) + abs(a.Y - b.Y);
}

void init() {
    v.clear();
    for (int i = 0; i < 105; i++) {
        adj[i].clear();
        vis[i] = false;
    }
}

int main() {
    int tc; cin >> tc;
    for (int z = 0; z < tc; z++) {
        init();
        int n; cin >> n;
        for (int i = 0; i < n + 2; i++) {
            int a, b; cin >> a >> b;
            v.push_back({a, b});
        }
        for (int i = 0; i < n + 2; i++)
            for (int j = i + 1; j < n + 2; j++)
                if (dist(v[i], v[j]) <= 1000) {
                    adj[i].push_back(j);
                    adj[j].push_back(i);
                }
        queue<int> Q;
        Q.push(0);
        vis[0] = true;
        while (Q.size()) {
            int cur = Q.front(); Q.pop();
            for (int nxt : adj[cur]) {
                if (vis[nxt]) continue;
                vis[nxt] = true;
                Q.push(nxt);
            }
        }
        if (vis[n + 1]) cout << "happy\n";
        else cout << "sad\n";
    }
}
