#include <cstdio>
#include <cstring>
#include <deque>
#include <vector>
using namespace std;

class Chess {
public:
    int len;
    int turn[505][505];

    void run(int y0, int x0) {
        static const int mv[8][2] = {{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};
        memset(turn, -1, sizeof(turn));
        deque<int> qy, qx;
        qy.push_back(y0);
        qx.push_back(x0);
        turn[y0][x0] = 0;
        int day = 0;
        while (!qy.empty()) {
            day++;
            int sz = qy.size();
            for (int s = 0; s < sz; s++) {
                int y = qy.front(), x = qx.front();
                qy.pop_front();
                qx.pop_front();
                for (int k = 0; k < 8; k++) {
                    int yy = y + mv[k][0];
                    int xx = x + mv[k][1];
                    if (1 <= yy && yy <= len && 1 <= xx && xx <= len) {
                        if (turn[yy][xx] >= 0)
                            continue;
                        turn[yy][xx] = day;
                        qy.push_back(yy); qx.push_back(xx);
                    }
                }
            }
        }
    }
};

int main() {
    Chess *game = new Chess();
    int m, x, y;
    scanf("%d %d %d %d", &game->len, &m, &x, &y);
    vector<int> ex(m), ey(m);
    for (int i = 0; i < m; i++)
        scanf("%d %d", &ex[i], &ey[i]);
    game->run(y, x);
    for (int i = 0; i < m; i++)
        printf("%d ", game->turn[ey[i]][ex[i]]);
    return 0;
}
