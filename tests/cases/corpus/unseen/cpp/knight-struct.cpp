#include <cstdio>
#include <deque>
#include <vector>
using namespace std;

struct Node {
    int r, c, cnt;
};

const int mv[8][2] = {
    {1, 2}, {2, 1}, {2, -1}, {1, -2},
    {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}
};

bool isOut(int r, int c, int n)
{
    return r < 0 || c < 0 || r >= n || c >= n;
}

vector<vector<int>> solve(int n, int sr, int sc)
{
    vector<vector<int>> ans(n, vector<int>(n, -1));
    vector<vector<bool>> chk(n, vector<bool>(n, false));
    deque<Node> dq;
    dq.push_back({sr, sc, 0});
    chk[sr][sc] = true;
    while (dq.size())
    {
        Node now = dq.front();
        dq.pop_front();
        ans[now.r][now.c] = now.cnt;
        for (int i = 0; i < 8; i++)
        {
            Node nxt = {now.r + mv[i][0], now.c + mv[i][1], now.cnt + 1};
            if (isOut(nxt.r, nxt.c, n))
                continue;
            if (chk[nxt.r][nxt.c])
                continue;
            chk[nxt.r][nxt.c] = true;
            dq.push_back(nxt);
        }
    }
    return ans;
}

int main()
{
    int n, m, r, c;
    scanf("%d %d", &n, &m);
    scanf("%d %d", &r, &c);
    vector<vector<int>> ans = solve(n, r - 1, c - 1);
    for (int i = 0; i < m; i++)
    {
        scanf("%d %d", &r, &c);
        printf("%d ", ans[r - 1][c - 1]);
    }
    return 0;
}
