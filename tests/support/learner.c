#include "tests/support/learner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int steps[ALL_MOVES][2] = {{-1, 0}, {1, 0}, {0, -1},  {0, 1},  {-1, -1}, {-1, 1},
                                        {1, -1}, {1, 1}, {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                        {1, -2}, {1, 2}, {2, -1},  {2, 1}};

bool slips(const Run *run, const char *slip)
{
    return strcmp(run->slip, slip) == 0;
}

/* The number in a slip such as "queue of 1000". */
static int number_in(const Run *run, const char *prefix)
{
    return g_str_has_prefix(run->slip, prefix) ? (int)strtol(run->slip + strlen(prefix), NULL, 10) : G_MAXINT;
}

char *run_program(Program program, const char *slip, const char *input, bool *legal)
{
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func(g_free);
    Run run = {.at = input, .slip = slip, .out = g_string_new(NULL), .owned = owned};
    run.slips.sizes = slips(&run, "sizes swapped");
    run.slips.diagonals = slips(&run, "diagonals");
    run.slips.low_edge = slips(&run, "> 0");
    run.slips.high_edge = slips(&run, "<= n");
    run.slips.wraps = slips(&run, "index -1");
    run.slips.square = slips(&run, "one size for both");
    run.slips.stack = slips(&run, "stack");
    run.slips.marks_late = slips(&run, "marks when taken");
    run.slips.no_state = slips(&run, "no third index");
    run.slips.start_unmarked = slips(&run, "start unmarked");
    run.slips.keeps_table = slips(&run, "table kept");
    run.slips.shifts = slips(&run, "pop(0)");
    run.slips.queue = number_in(&run, "queue of ");
    run.slips.depth = number_in(&run, "depth of ");
    run.slips.distance = number_in(&run, "distances to ");
    for (int move = 0; move < ALL_MOVES; move++)
        run.slips.left_out[move] = number_in(&run, "no move ") == move;
    program(&run);
    if (legal)
        *legal = !run.illegal && *run.at == '\0';
    return g_string_free(run.out, run.died);
}

void print(Run *run, const char *format, ...)
{
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    g_string_append(run->out, text);
}

static void *allocate(Run *run, size_t count, size_t size)
{
    void *memory = g_malloc0_n(count, size);
    g_ptr_array_add(run->owned, memory);
    return memory;
}

void promise(Run *run, bool kept)
{
    run->illegal |= !kept;
}

int read_number(Run *run, int least, int most, char after)
{
    char *end;
    const int number = (int)strtol(run->at, &end, 10);
    promise(run, !g_ascii_isspace(*run->at) && end > run->at && *end == after && number >= least &&
                     number <= most);
    run->at = end + (*end != '\0');
    return CLAMP(number, least, most);
}

Grid new_grid(Run *run, int rows, int columns, int most)
{
    run->died |= slips(run, "a row short") && rows == most;
    run->died |= slips(run, "a column short") && columns == most;
    Grid grid = {run->slips.sizes ? columns : rows, run->slips.sizes ? rows : columns, NULL};
    grid.cells = allocate(run, (size_t)(rows + 1) * (columns + 1), sizeof(int));
    return grid;
}

void read_spaced(Run *run, Grid *grid, int least, int most)
{
    EACH_PLACE(place, *grid)
    *cell(grid, place) = read_number(run, least, most, place.column + 1 < grid->columns ? ' ' : '\n');
}

void read_packed(Run *run, Grid *grid, const char *symbols)
{
    EACH_PLACE(place, *grid)
    {
        run->at += run->slips.sizes && *run->at == '\n';
        const char *symbol = *run->at ? strchr(symbols, *run->at++) : NULL;
        promise(run, symbol != NULL);
        *cell(grid, place) = symbol ? (int)(symbol - symbols) : 0;
        if (place.column + 1 == grid->columns && !run->slips.sizes)
            promise(run, *run->at && *run->at++ == '\n');
    }
}

enum { KEPT_SIDE = 301, LONGEST_QUEUE = 1 << 21 };

Search new_search(Run *run, const Grid *grid, int states)
{
    const int places = (grid->rows + 1) * (grid->columns + 1) * states;
    Search search = {.run = run, .grid = grid, .room = run->slips.marks_late ? LONGEST_QUEUE : places + 1};
    if (run->slips.keeps_table && !run->kept)
        run->kept = allocate(run, (size_t)KEPT_SIDE * KEPT_SIDE, sizeof(int));
    search.table = run->kept ? run->kept : allocate(run, places, sizeof(int));
    search.queue = g_new(Place, search.room);
    g_ptr_array_add(run->owned, search.queue);
    return search;
}

static int *entry(const Search *search, Place place)
{
    const int state = search->run->slips.no_state ? 0 : place.state;
    const int width = search->run->kept ? KEPT_SIDE : search->grid->columns + 1;
    return &search->table[(state * (search->grid->rows + 1) + place.row) * width + place.column];
}

bool make_move(const Search *search, Place from, int move, Place *to)
{
    const Run *run = search->run;
    const Grid *grid = search->grid;
    *to = (Place){from.row + steps[move][0], from.column + steps[move][1], from.state, from.distance + 1};
    if (run->slips.wraps && to->row == -1)
        to->row = grid->rows - 1;
    if (run->slips.wraps && to->column == -1)
        to->column = grid->columns - 1;
    const int columns = run->slips.square ? MIN(grid->rows, grid->columns) : grid->columns;
    return !run->slips.left_out[move] && MIN(to->row, to->column) >= run->slips.low_edge &&
           to->row < grid->rows + run->slips.high_edge && to->column < columns + run->slips.high_edge;
}

int distance_to(const Search *search, Place place)
{
    return *entry(search, place) - 1;
}

static void enqueue(Search *search, Place place)
{
    Run *run = search->run;
    run->died |= search->tail == search->room || search->tail - search->head >= run->slips.queue;
    if (!run->died)
        search->queue[search->tail++] = place;
}

void start_at(Search *search, Place place)
{
    if (search->run->slips.start_unmarked)
        enqueue(search, place);
    else
        visit(search, place);
}

void visit(Search *search, Place place)
{
    int *seen = entry(search, place);
    if (*seen || place.distance > search->run->slips.distance)
        return;
    if (!search->run->slips.marks_late)
        *seen = place.distance + 1;
    enqueue(search, place);
}

bool take(Search *search, Place *place)
{
    Run *run = search->run;
    /* Python moves about 2,500 million entries of a list in a second. */
    search->shifted += search->tail - search->head;
    run->died |= run->slips.shifts && search->shifted > G_GINT64_CONSTANT(50000000000);
    if (search->head == search->tail || run->died)
        return false;
    *place = search->queue[run->slips.stack ? --search->tail : search->head++];
    if (run->slips.marks_late && !*entry(search, *place))
        *entry(search, *place) = place->distance + 1;
    return true;
}

/* As recursion would. The queue is the stack of calls, and a place's state is the move that it tries next. */
static int fill_deeply(Search *search, Place first, int moves)
{
    int size = 1;
    *entry(search, first) = 1;
    search->queue[0] = first;
    for (int depth = 1; depth > 0;) {
        Place *top = &search->queue[depth - 1], to;
        search->run->died |= depth > search->run->slips.depth;
        if (top->state == moves) {
            depth--;
        } else if (make_move(search, *top, top->state++, &to) &&
                   *cell(search->grid, to) == *cell(search->grid, first)) {
            to.state = 0;
            if (*entry(search, to))
                continue;
            *entry(search, to) = 1;
            search->queue[depth++] = to;
            size++;
        }
    }
    return size;
}

int fill(Search *search, Place first, int moves)
{
    if (search->run->slips.depth < G_MAXINT)
        return fill_deeply(search, first, moves);
    int size = 0;
    search->head = search->tail = 0;
    start_at(search, first);
    for (Place from, to; take(search, &from); size++)
        for (int move = 0; move < (search->run->slips.diagonals ? AROUND : moves); move++)
            if (make_move(search, from, move, &to) && *cell(search->grid, to) == *cell(search->grid, first))
                visit(search, to);
    return size;
}
