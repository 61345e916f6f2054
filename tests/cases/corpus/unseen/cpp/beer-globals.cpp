#include <iostream>
#include <queue>
#include <vector>
#include <cstdlib>
#include <cstring>
using namespace std;

int N;
vector<pair<int, int>> pos;
bool visited[102];

int getDist(int a, int b) {
	return abs(pos[a].first - pos[b].first) + abs(pos[a].second - pos[b].second);
}

bool BFS() {
	queue<int> q;
	q.push(0);
	visited[0] = true;
	while (!q.empty()) {
		int cur = q.front();
		q.pop();
		if (cur == N + 1) return true;
		for (int next = 1; next < N + 2; next++) {
			if (!visited[next] && getDist(cur, next) <= 1000) {
				visited[next] = true;
				q.push(next);
			}
		}
	}
	return false;
}

int main() {
	int T;
	cin >> T;
	while (T--) {
		cin >> N;
		pos.clear();
		memset(visited, false, sizeof(visited));
		for (int i = 0; i < N + 2; i++) {
			int x, y;
			cin >> x >> y;
			pos.push_back(make_pair(x, y));
		}
		cout << (BFS() ? "happy" : "sad") << "\n";
	}
	return 0;
}
