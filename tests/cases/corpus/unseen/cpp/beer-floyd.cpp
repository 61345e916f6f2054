#include <iostream>
#include <cstdlib>
using namespace std;

struct P { int y, x; } p[105];
bool can[105][105];

void solve() {
    int n;
    cin >> n;
    n += 2;
    for (int i = 1; i <= n; i++) cin >> p[i].y >> p[i].x;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            int d = abs(p[i].y - p[j].y) + abs(p[i].x - p[j].x);
            can[i][j] = (d <= 1000);
        }
    }
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                if (can[i][k] && can[k][j])
                    can[i][j] = true;
    cout << (can[1][n] ? "happy\n" : "sad\n");
}

int main() {
    int t;
    cin >> t;
    while (t--) solve();
}
