#include <bits/stdc++.h>
using namespace std;

struct Node {
    int r, c, cnt;
};

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    Node start;
    scanf("%d %d", &start.r, &start.c);
    start.r--; start.c--;
    start.cnt = 0;

    const vector<pair<int, int>> jump = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
    vector<vector<bool>> chk(n, vector<bool>(n, false));
    vector<vector<int>> ans(n, vector<int>(n, -1));
    auto ok = [&](const Node &p) { return p.r >= 0 && p.r < n && p.c >= 0 && p.c < n; };

    deque<Node> dq;
    dq.push_back(start);
    chk[start.r][start.c] = true;
    while (dq.size()) {
        Node cur = dq.front(); dq.pop_front();
        ans.at(cur.r)[cur.c] = cur.cnt;
        for (auto [dr, dc] : jump) {
            Node nxt = {cur.r + dr, cur.c + dc, cur.cnt + 1};
            if (ok(nxt) && !chk[nxt.r][nxt.c]) {
                chk[nxt.r][nxt.c] = true;
                dq.push_back(nxt);
            }
        }
    }

    for (int i = 0; i < m; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        printf("%d ", ans[a - 1][b - 1]);
    }
}
