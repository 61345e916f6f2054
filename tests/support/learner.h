/* The parts of a learner's grid search, each of which can be told to make a mistake.
 * They share nothing with Gridwalk, and read judge text by themselves. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A run of a program on one input. */
typedef struct {
    const char *at;   /* the input that is left */
    const char *slip; /* the mistake that it makes, or "" */
    GString *out;
    bool illegal; /* the input broke the problem's rules */
    bool died;    /* a real program would have crashed, or run out of time or memory */
    GPtrArray *owned;
    int *kept; /* the table that outlives a case, by mistake */
    struct {
        bool sizes, diagonals, left_out[16], low_edge, high_edge, wraps, square;
        bool stack, marks_late, no_state, start_unmarked, keeps_table, shifts;
        int queue, depth, distance; /* the most that there is room for */
    } slips;                        /* those of the shared parts, looked up once */
} Run;

typedef struct {
    int rows, columns;
    int *cells; /* with a spare row and column of zeros, as a global array has */
} Grid;

typedef struct {
    int row, column, state, distance;
} Place;

typedef struct {
    Run *run;
    const Grid *grid;
    int *table; /* one more than the distance, or 0 */
    Place *queue;
    int head, tail, room;
    gint64 shifted;
} Search;

/* The sides are moves 0 to 3, the diagonals 4 to 7, and a knight's jumps 8 to 15. */
enum { SIDES = 4, AROUND = 8, ALL_MOVES = 16 };

typedef void (*Program)(Run *run);
/* What it prints, or NULL if it dies. */
char *run_program(Program program, const char *slip, const char *input, bool *legal);
bool slips(const Run *run, const char *slip);
void print(Run *run, const char *format, ...) G_GNUC_PRINTF(2, 3);

void promise(Run *run, bool kept);
/* `after` is the space or newline that must follow. */
int read_number(Run *run, int least, int most, char after);
Grid new_grid(Run *run, int rows, int columns, int most);
void read_spaced(Run *run, Grid *grid, int least, int most);
/* A cell is the position of its symbol in `symbols`. */
void read_packed(Run *run, Grid *grid, const char *symbols);

static inline int *cell(const Grid *grid, Place place)
{
    return &grid->cells[place.row * (grid->columns + 1) + place.column];
}

#define EACH_PLACE(place, grid)                                                         \
    for (Place place = {0}; (place).row < (grid).rows;                                  \
         (place).column = (place).column + 1 < (grid).columns ? (place).column + 1 : 0, \
               (place).row += (place).column == 0)

Search new_search(Run *run, const Grid *grid, int states);
/* False if the move leaves the grid. `to` is one further away. */
bool make_move(const Search *search, Place from, int move, Place *to);
/* -1 if it has not been seen. */
int distance_to(const Search *search, Place place);
void start_at(Search *search, Place place);
/* Queues a place, unless it has been seen. */
void visit(Search *search, Place place);
bool take(Search *search, Place *place);
/* Marks the cells with the same value that are joined to this one, and counts them. */
int fill(Search *search, Place first, int moves);
