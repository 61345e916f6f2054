#include <bits/stdc++.h>
using namespace std;

struct P { int x, y; };
int par[105];

int Find(int a) {
    while (par[a] != a)
        a = par[a];
    return a;
}

void Union(int a, int b) {
    a = Find(a);
    b = Find(b);
    if (a != b) par[b] = a;
}

void solve() {
    int n;
    cin >> n;
    vector<P> v(n + 2);
    for (auto &p : v) cin >> p.x >> p.y;
    for (int i = 0; i < n + 2; i++) par[i] = i;
    for (int i = 0; i < n + 2; i++) {
        for (int j = 0; j < i; j++) {
            int w = abs(v.at(i).x - v.at(j).x);
            int h = abs(v.at(i).y - v.at(j).y);
            if (w + h > 1000) continue;
            Union(i, j);
        }
    }
    if (Find(0) == Find(n + 1)) puts("happy");
    else puts("sad");
}

int main() {
    int t;
    cin >> t;
    for (int tc = 1; tc <= t; tc++) solve();
}
