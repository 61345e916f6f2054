#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct Node {
    int r, c, cnt;
    bool operator<(const Node& o) const {
        return cnt > o.cnt;
    }
};

int main()
{
    const int jump[8][2] = {{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{-1,2}};
    int n, m, x, y;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    vector<vector<int>> best(n, vector<int>(n, -1));
    priority_queue<Node> pq;
    pq.push({x - 1, y - 1, 0});
    while (!pq.empty())
    {
        Node cur = pq.top();
        pq.pop();
        if (best[cur.r][cur.c] >= 0)
            continue;
        best[cur.r][cur.c] = cur.cnt;
        for (auto& j : jump)
        {
            Node nx = {cur.r + j[0], cur.c + j[1], cur.cnt + 1};
            if (nx.r >= 0 && nx.r < n && nx.c >= 0 && nx.c < n)
                pq.push(nx);
        }
    }
    for (int i = 0; i < m; i++)
    {
        scanf("%d %d", &x, &y);
        printf("%d ", best[x - 1][y - 1]);
    }
}
