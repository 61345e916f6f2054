// The knight: the fewest moves from the knight's square to each target.
#include <stdio.h>

typedef struct {
    int row, column;
} Square;

static int distance[501][501];

/* Fills in the distance of every square. */
static void search(int n, Square knight)
{
    // Write your search here. Rows and columns count from 1.
    // To watch it on the board, print each square that you visit:
    //     fprintf(stderr, "%d %d d = %d\n", row, column, moves);
}

int main(void)
{
    int n = 0, m = 0;
    Square knight, target;
    if (scanf("%d %d %d %d", &n, &m, &knight.row, &knight.column) != 4)
        return 1;
    search(n, knight);
    while (m-- > 0 && scanf("%d %d", &target.row, &target.column) == 2)
        printf("%d ", distance[target.row][target.column]);
    printf("\n");
    return 0;
}
