// The beer walk: can the friends get from home to the festival?
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int x, y;
} Place;

static bool can_walk(const Place *places, int count)
{
    // Write your search here. Home is first and the festival last. A full box lasts 1,000 m.
    // To watch it on the board, print the index of each place that you visit:
    //     fprintf(stderr, "%d reached\n", index);
    return false;
}

int main(void)
{
    int cases = 0, stores = 0;
    Place places[102];
    if (scanf("%d", &cases) != 1)
        return 1;
    while (cases-- > 0 && scanf("%d", &stores) == 1) {
        for (int i = 0; i < stores + 2; i++)
            if (scanf("%d %d", &places[i].x, &places[i].y) != 2)
                return 1;
        puts(can_walk(places, stores + 2) ? "happy" : "sad");
    }
    return 0;
}
