#include <stdio.h>
#include <string.h>
#define ABS(a) ((a) < 0 ? -(a) : (a))

int conv[100][2], gone[100];
int cnt, ex, ey;

int len(int x1, int y1, int x2, int y2) {
	return ABS(x1 - x2) + ABS(y1 - y2);
}

int walk(int x, int y) {
	if (len(x, y, ex, ey) <= 1000) return 1;
	for (int k = 0; k < cnt; k++) {
		if (gone[k]) continue;
		if (len(x, y, conv[k][0], conv[k][1]) <= 1000) {
			gone[k] = 1;
			if (walk(conv[k][0], conv[k][1])) return 1;
		}
	}
	return 0;
}

int main() {
	int tc, sx, sy;
	scanf("%d", &tc);
	for (int z = 0; z < tc; z++) {
		scanf("%d %d %d", &cnt, &sx, &sy);
		for (int k = 0; k < cnt; k++)
			scanf("%d %d", &conv[k][0], &conv[k][1]);
		scanf("%d %d", &ex, &ey);
		memset(gone, 0, sizeof(gone));
		if (walk(sx, sy)) printf("happy\n");
		else printf("sad\n");
	}
	return 0;
}
