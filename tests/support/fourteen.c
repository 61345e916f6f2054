#include "tests/support/fourteen.h"

#include <stdlib.h>
#include <string.h>

enum { ROWS_FIRST, COLUMNS_FIRST };

static Grid read_sizes(Run *run, int order, int least, int most)
{
    const int first = read_number(run, least, most, ' '), second = read_number(run, least, most, '\n');
    return order == ROWS_FIRST ? new_grid(run, first, second, most) : new_grid(run, second, first, most);
}

static Grid read_side(Run *run, int least, int most)
{
    const int side = read_number(run, least, most, '\n');
    return new_grid(run, side, side, most);
}

static Place last_corner(const Grid *grid)
{
    return (Place){.row = grid->rows - 1, .column = grid->columns - 1};
}

static bool same_cell(Place a, Place b)
{
    return a.row == b.row && a.column == b.column;
}

static void promise_corners(Run *run, const Grid *grid, int open)
{
    promise(run, *cell(grid, (Place){0}) == open && *cell(grid, last_corner(grid)) == open);
}

/* Goes on from what is queued, over the cells whose value is in the mask. Gives the last distance. */
static int spread(Search *search, unsigned mask)
{
    Place from = {0}, to;
    while (take(search, &from))
        for (int move = 0; move < (search->run->slips.diagonals ? AROUND : SIDES); move++)
            if (make_move(search, from, move, &to) && mask >> (*cell(search->grid, to) + 1) & 1)
                visit(search, to);
    return from.distance;
}
#define OVER(value) (1U << ((value) + 1))

/* Walks */

static void maze(Run *run)
{
    Grid grid = read_sizes(run, ROWS_FIRST, 2, 100);
    read_packed(run, &grid, "01");
    promise_corners(run, &grid, 1);
    Search search = new_search(run, &grid, 1);
    start_at(&search, (Place){0});
    const int last = spread(&search, OVER(1)), moves = distance_to(&search, last_corner(&grid));
    promise(run, moves >= 0);
    print(run, "%d\n", (slips(run, "farthest cell") ? last : moves) + !slips(run, "counts moves"));
}

static void tomatoes(Run *run)
{
    Grid grid = read_sizes(run, COLUMNS_FIRST, 2, 1000);
    read_spaced(run, &grid, -1, 1);
    Search search = new_search(run, &grid, 1);
    const bool first_only = slips(run, "first source"), in_turn = slips(run, "sources in turn");
    int ripe = 0, unripe = 0, left = 0, days = 0;
    EACH_PLACE(place, grid)
    {
        unripe += *cell(&grid, place) == 0;
        if (*cell(&grid, place) == 1 && !(ripe++ && first_only))
            start_at(&search, place);
        const int last = in_turn ? spread(&search, OVER(0)) : 0;
        days = MAX(days, last);
    }
    promise(run, ripe + unripe > 0);
    const int last = spread(&search, OVER(0) | (slips(run, "through empty cells") ? OVER(-1) : 0));
    days = MAX(days, last);
    const bool wants_empty = slips(run, "empty cells must ripen"),
               local = slips(run, "never only if walled in alone");
    EACH_PLACE(place, grid)
    {
        bool counts = distance_to(&search, place) < 0 && (*cell(&grid, place) == 0 || wants_empty);
        Place to;
        for (int move = 0; local && move < SIDES; move++)
            counts &= !make_move(&search, place, move, &to) || *cell(&grid, to) == -1;
        left += counts;
    }
    run->died |= slips(run, "a scan each day") && (gint64)days * grid.rows * grid.columns > 20e9;
    run->died |= slips(run, "a search for each source") && (gint64)ripe * (unripe - left) > 20e9;
    if ((slips(run, "no source gives 0") && ripe == 0) || (slips(run, "no spread gives 0") && days == 0))
        left = 0;
    if (slips(run, "all ripe gives -1") && unripe == 0)
        left = 1;
    print(run, "%d\n", left && !slips(run, "never -1") ? -1 : days);
}

static void knight_moves(Run *run)
{
    int stale = 0;
    for (int cases = read_number(run, 1, G_MAXINT, '\n'); cases > 0 && !run->illegal; cases--) {
        const Grid grid = read_side(run, 4, 300);
        Place ends[2] = {0}, from, to;
        for (int i = 0; i < 2; i++) {
            ends[i].row = read_number(run, 0, grid.rows - 1, ' ');
            ends[i].column = read_number(run, 0, grid.rows - 1, '\n');
        }
        if (slips(run, "goal's x and y swapped"))
            ends[1] = (Place){.row = ends[1].column, .column = ends[1].row};
        const Grid board = slips(run, "always 300 wide") ? new_grid(run, 300, 300, 0) : grid;
        Search search = new_search(run, &board, 1);
        start_at(&search, ends[0]);
        while (distance_to(&search, ends[1]) < 0 && take(&search, &from))
            for (int move = AROUND; move < ALL_MOVES; move++)
                if (make_move(&search, from, move, &to))
                    visit(&search, to);
        const int moves = distance_to(&search, ends[1]);
        if (moves > 0 || !slips(run, "answer kept"))
            stale = moves;
        if (moves > 0 || !slips(run, "goal seen on arrival"))
            print(run, "%d\n", stale);
    }
}

static void distances(Run *run)
{
    Grid grid = read_sizes(run, ROWS_FIRST, 2, 1000);
    read_spaced(run, &grid, 0, 2);
    Search search = new_search(run, &grid, 1);
    int goals = 0;
    EACH_PLACE(place, grid)
    if (*cell(&grid, place) == 2 && goals++ == 0)
        start_at(&search, slips(run, "starts in the corner") ? (Place){0} : place);
    promise(run, goals == 1);
    spread(&search, OVER(1) | OVER(2));
    const bool zero = slips(run, "never -1"), one = slips(run, "unreached stays 1"),
               far = slips(run, "far walls are -1");
    EACH_PLACE(place, grid)
    {
        int value = *cell(&grid, place) ? distance_to(&search, place) : -far;
        Place to;
        for (int move = 0; far && !*cell(&grid, place) && move < SIDES; move++)
            if (make_move(&search, place, move, &to) && distance_to(&search, to) >= 0)
                value = 0;
        if (value < 0 && (zero || one))
            value = one;
        print(run, "%d%c", value, place.column + 1 < grid.columns ? ' ' : '\n');
    }
}

/* Regions */

/* The sizes of the regions of cells that are not 0. */
static GArray *regions(Run *run, const Grid *grid, int moves)
{
    GArray *sizes = g_array_new(FALSE, FALSE, sizeof(int));
    Search search = new_search(run, grid, 1);
    const bool needs_two = slips(run, "lone cells missed"), stops_short = slips(run, "last row not scanned");
    EACH_PLACE(place, *grid)
    if (*cell(grid, place) && distance_to(&search, place) < 0 &&
        !(stops_short && place.row == grid->rows - 1)) {
        const int size = fill(&search, place, moves);
        if (size > needs_two)
            g_array_append_val(sizes, size);
    }
    return sizes;
}

static int count_regions(Run *run, const Grid *grid, int moves)
{
    g_autoptr(GArray) sizes = regions(run, grid, moves);
    return (int)sizes->len;
}

static void cabbages(Run *run)
{
    const Grid field = new_grid(run, 50, 50, 0);
    int count = 0;
    for (int cases = read_number(run, 1, G_MAXINT, '\n'); cases > 0 && !run->illegal; cases--) {
        const int columns = read_number(run, 1, 50, ' '), rows = read_number(run, 1, 50, ' ');
        const Grid grid = new_grid(run, rows, columns, 50);
        const int planted = read_number(run, 1, 2500, '\n');
        run->died |= slips(run, "room for 2499") && planted == 2500;
        for (int i = 0; i < planted; i++) {
            Place place = {.column = read_number(run, 0, columns - 1, ' ')};
            place.row = read_number(run, 0, rows - 1, '\n');
            if (place.row >= grid.rows || place.column >= grid.columns)
                continue;
            promise(run, !*cell(&grid, place));
            *cell(&grid, place) = *cell(&field, place) = 1;
        }
        if (slips(run, "field kept"))
            EACH_PLACE(place, grid)
        *cell(&grid, place) = *cell(&field, place);
        count = (slips(run, "count kept") ? count : 0) + count_regions(run, &grid, SIDES);
        print(run, "%d\n", count);
    }
}

static int by_value(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int by_text(const void *a, const void *b)
{
    g_autofree char *first = g_strdup_printf("%d", *(const int *)a),
                    *second = g_strdup_printf("%d", *(const int *)b);
    return strcmp(first, second);
}

static void estates(Run *run)
{
    Grid grid = read_side(run, 5, 25);
    read_packed(run, &grid, "01");
    g_autoptr(GArray) sizes = regions(run, &grid, SIDES);
    if (!slips(run, "unsorted"))
        g_array_sort(sizes, slips(run, "sorted as text") ? by_text : by_value);
    run->died |= slips(run, "room for 300 regions") && sizes->len > 300;
    print(run, "%u\n", sizes->len);
    if (slips(run, "a size for no region") && sizes->len == 0)
        print(run, "0\n");
    for (guint i = 0; i < sizes->len; i++)
        if (i == 0 || !slips(run, "sizes in a set") ||
            g_array_index(sizes, int, i - 1) != g_array_index(sizes, int, i))
            print(run, "%d\n", g_array_index(sizes, int, i));
}

static void paintings(Run *run)
{
    Grid grid = read_sizes(run, ROWS_FIRST, 1, 500);
    read_spaced(run, &grid, 0, 1);
    g_autoptr(GArray) sizes = regions(run, &grid, SIDES);
    if (!slips(run, "last for largest"))
        g_array_sort(sizes, by_value);
    run->died |= slips(run, "max of nothing") && sizes->len == 0;
    run->died |= slips(run, "room for 100000 regions") && sizes->len > 100000;
    const int largest = sizes->len ? g_array_index(sizes, int, sizes->len - 1) : 0;
    print(run, "%u\n%d\n", sizes->len, slips(run, "lone cell has size 0") && largest == 1 ? 0 : largest);
}

static void islands(Run *run)
{
    int count = 0;
    while (strcmp(run->at, "0 0\n") != 0 && !run->illegal) {
        Grid grid = read_sizes(run, COLUMNS_FIRST, 1, 50);
        read_spaced(run, &grid, 0, 1);
        run->illegal &= !run->slips.sizes;
        count = (slips(run, "count kept") ? count : 0) +
                count_regions(run, &grid, slips(run, "sides only") ? SIDES : AROUND);
        if (count > 0 || !slips(run, "nothing for no land"))
            print(run, "%d\n", count);
        promise(run, *run->at != '\0');
    }
    run->at += strlen(run->at);
    if (slips(run, "answers 0 0"))
        print(run, "0\n");
}

static void colour_blind(Run *run)
{
    enum { RED = 1, GREEN, BLUE };
    Grid grid = read_side(run, 1, 100);
    read_packed(run, &grid, "?RGB");
    const int seeing = count_regions(run, &grid, SIDES);
    const int merged = slips(run, "blue for green") ? BLUE : GREEN;
    const bool no_blue = slips(run, "blue not counted again");
    bool any_red = false;
    EACH_PLACE(place, grid)
    {
        int *colour = cell(&grid, place);
        promise(run, *colour != 0);
        any_red |= *colour == RED;
        *colour = *colour == merged ? RED : *colour == BLUE && no_blue ? 0 : *colour;
    }
    const int blind = count_regions(run, &grid, SIDES);
    print(run, "%d %d\n", seeing, blind - (slips(run, "merged regions start at red") && !any_red));
}

static void flood(Run *run)
{
    Grid heights = read_side(run, 2, 100);
    read_spaced(run, &heights, 1, 100);
    const Grid dry = new_grid(run, heights.rows, heights.columns, 0);
    bool occurs[101] = {[0] = true};
    int lowest = 100, most = 0, count = 0;
    EACH_PLACE(place, heights)
    {
        occurs[*cell(&heights, place)] = true;
        lowest = MIN(lowest, *cell(&heights, place));
    }
    const int first = slips(run, "rain from 1") ? 1 : slips(run, "rain from the lowest") ? lowest : 0;
    const int last = slips(run, "rain up to N") ? heights.rows : slips(run, "rain up to 98") ? 98 : 100;
    for (int level = first; level <= last; level++) {
        if (!occurs[level] && level > first)
            continue;
        EACH_PLACE(place, dry)
        *cell(&dry, place) = *cell(&heights, place) > level;
        count = count_regions(run, &dry, SIDES);
        if (count < most && slips(run, "stops at the first fall"))
            break;
        most = MAX(most, count);
    }
    print(run, "%d\n", most);
}

/* Walks with more to remember */

static void one_wall(Run *run)
{
    Grid grid = read_sizes(run, ROWS_FIRST, 1, 1000);
    read_packed(run, &grid, "01");
    promise_corners(run, &grid, 0);
    const int breaks = slips(run, "breaks none") ? 0 : slips(run, "breaks two") ? 2 : 1;
    const bool forgets = slips(run, "forgets the break"), must = slips(run, "must break"),
               spares = slips(run, "prefers no break");
    Search search = new_search(run, &grid, 3);
    start_at(&search, (Place){0});
    int cells = -1;
    for (Place from, to; take(&search, &from);) {
        if (same_cell(from, last_corner(&grid)) && (from.state || !must) &&
            (cells < 0 || (spares && !from.state)))
            cells = from.distance + 1;
        for (int move = 0; move < SIDES; move++)
            if (make_move(&search, from, move, &to)) {
                to.state = forgets && !*cell(&grid, to) ? 0 : to.state + *cell(&grid, to);
                if (to.state <= breaks)
                    visit(&search, to);
            }
    }
    if (slips(run, "a search for each wall")) {
        gint64 walls = 0;
        EACH_PLACE(place, grid)
        walls += *cell(&grid, place);
        run->died |= walls * search.tail > 20e9;
    }
    if (cells == 1 && slips(run, "goal seen on arrival"))
        cells = -1;
    print(run, "%d\n", cells < 0 && slips(run, "never -1") ? 0 : cells);
}

/* Each round takes all that is free to reach, and leaves the walls that it meets for the next. */
static void fewest_walls(Run *run)
{
    Grid grid = read_sizes(run, COLUMNS_FIRST, 1, 100);
    read_packed(run, &grid, "01");
    promise_corners(run, &grid, 0);
    const bool plain = slips(run, "plain queue");
    Search search = new_search(run, &grid, 1);
    g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(Place));
    start_at(&search, (Place){0});
    while (search.head < search.tail && !run->died) {
        for (Place from, to; take(&search, &from);)
            for (int move = 0; move < (run->slips.diagonals ? AROUND : SIDES); move++)
                if (make_move(&search, from, move, &to)) {
                    to.distance = from.distance + *cell(&grid, to);
                    if (*cell(&grid, to) && !plain)
                        g_array_append_val(walls, to);
                    else
                        visit(&search, to);
                }
        for (guint i = 0; i < walls->len; i++)
            visit(&search, g_array_index(walls, Place, i));
        g_array_set_size(walls, 0);
    }
    const bool alone = grid.rows * grid.columns == 1;
    print(run, "%d\n",
          alone && slips(run, "goal seen on arrival") ? -1 : distance_to(&search, last_corner(&grid)));
}

static void monkey(Run *run)
{
    int jumps = read_number(run, 0, 30, '\n');
    Grid grid = read_sizes(run, COLUMNS_FIRST, 1, 200);
    read_spaced(run, &grid, 0, 1);
    promise_corners(run, &grid, 0);
    jumps += slips(run, "a jump too many") || (jumps == 0 && slips(run, "jumps though K is 0"));
    jumps -= (jumps > 0 && slips(run, "a jump too few")) || (jumps == 30 && slips(run, "room for 30 states"));
    const bool must = slips(run, "must use every jump"), early = slips(run, "jumps only at first");
    const bool lands = slips(run, "lands on obstacles"), flag = slips(run, "a flag for the third index");
    const bool blocked = slips(run, "cannot jump over");
    Search search = new_search(run, &grid, jumps + 1), flags = new_search(run, &grid, 2);
    start_at(&search, (Place){0});
    int moves = -1;
    for (Place from, to; moves < 0 && take(&search, &from);) {
        if (same_cell(from, last_corner(&grid)) && (from.state == jumps || !must))
            moves = from.distance;
        for (int move = 0; move < ALL_MOVES; move = move + 1 == SIDES ? AROUND : move + 1) {
            const bool jump = move >= AROUND;
            if (!make_move(&search, from, move, &to) || (*cell(&grid, to) && !(jump && lands)))
                continue;
            const Place over = {.row = from.row + (to.row - from.row) / 2,
                                .column = from.column + (to.column - from.column) / 2};
            if (jump && (to.state++ == jumps || (early && from.distance > from.state) ||
                         (blocked && *cell(&grid, over))))
                continue;
            const Place flagged = {to.row, to.column, to.state > 0, 0};
            if (flag && distance_to(&flags, flagged) >= 0)
                continue;
            if (flag)
                visit(&flags, flagged);
            visit(&search, to);
        }
    }
    print(run, "%d\n", moves == 0 && slips(run, "goal seen on arrival") ? -1 : moves);
}

static void fire(Run *run)
{
    enum { WALL, OPEN, WALKER, FIRE };
    Grid grid = read_sizes(run, ROWS_FIRST, 1, 1000);
    read_packed(run, &grid, "#.JF");
    Search flames = new_search(run, &grid, 1), walk = new_search(run, &grid, 1);
    const bool first_only = slips(run, "first source"), in_turn = slips(run, "sources in turn");
    const unsigned burns = OVER(OPEN) | OVER(WALKER) | (slips(run, "fire through walls") ? OVER(WALL) : 0);
    int walkers = 0, fires = 0, minutes = -1;
    EACH_PLACE(place, grid)
    {
        if (*cell(&grid, place) == WALKER && walkers++ == 0)
            start_at(&walk, place);
        if (*cell(&grid, place) == FIRE && !(fires++ && first_only))
            start_at(&flames, place);
        if (in_turn)
            spread(&flames, burns);
    }
    promise(run, walkers == 1);
    run->died |= fires == 0 && slips(run, "needs a fire");
    spread(&flames, slips(run, "fire stands still") ? 0 : burns);
    run->died |= slips(run, "a search for each source") && (gint64)fires * (flames.tail - fires) > 20e9;
    const int lead = slips(run, "wins ties") ? 0 : slips(run, "fire a minute early") ? 2 : 1;
    const bool unburnt_is_shut = slips(run, "unburnt counts as burnt"),
               only_no_fire = slips(run, "unburnt only if no fire");
    const bool on_arrival = slips(run, "goal seen on arrival"),
               far_only = slips(run, "leaves by the far edges");
    for (Place from, to; minutes < 0 && take(&walk, &from);) {
        const bool near = from.row == 0 || from.column == 0,
                   far = from.row == grid.rows - 1 || from.column == grid.columns - 1;
        if ((far || (near && !far_only)) && !(on_arrival && from.distance == 0))
            minutes = from.distance + 1;
        for (int move = 0; move < SIDES; move++)
            if (make_move(&walk, from, move, &to) && *cell(&grid, to) == OPEN) {
                const int burnt = distance_to(&flames, to);
                if (burnt < 0 ? !unburnt_is_shut && !(only_no_fire && fires) : to.distance + lead <= burnt)
                    visit(&walk, to);
            }
    }
    if (minutes < 0)
        print(run, "IMPOSSIBLE\n");
    else
        print(run, "%d\n", minutes - slips(run, "counts moves"));
}

#define ANY_SEARCH "no move 0,no move 1,no move 2,no move 3,> 0,index -1,a row short,a column short,"
#define TWO_SIZES "sizes swapped,one size for both,"
#define JUMPS "no move 8,no move 9,no move 10,no move 11,no move 12,no move 13,no move 14,no move 15,"
#define REGIONS ANY_SEARCH "lone cells missed,last row not scanned,marks when taken,"

const PlainSolution plain_solutions[N_PLAIN_SOLUTIONS] = {
    {"maze", maze,
     ANY_SEARCH TWO_SIZES
     "diagonals,stack,marks when taken,counts moves,farthest cell,distances to 255,distances to 2500,queue of 64"},
    {"tomatoes", tomatoes,
     ANY_SEARCH TWO_SIZES
     "<= n,diagonals,stack,marks when taken,first source,sources in turn,through empty cells,"
     "empty cells must ripen,never -1,never only if walled in alone,no source gives 0,no spread gives 0,"
     "all ripe gives -1,distances to 65535,queue of 100000,pop(0),a scan each day,a search for each source"},
    {"knight-moves", knight_moves,
     JUMPS
     "> 0,<= n,index -1,a row short,stack,marks when taken,table kept,answer kept,start unmarked,goal seen on arrival,"
     "goal's x and y swapped,always 300 wide,distances to 127,queue of 1000"},
    {"distances", distances,
     ANY_SEARCH TWO_SIZES
     "diagonals,stack,marks when taken,start unmarked,starts in the corner,never -1,unreached stays 1,"
     "far walls are -1,distances to 65535,queue of 1000"},
    {"cabbages", cabbages,
     REGIONS TWO_SIZES
     "diagonals,table kept,field kept,count kept,room for 2499,depth of 1000,depth of 2000"},
    {"estates", estates,
     REGIONS
     "diagonals,start unmarked,unsorted,sorted as text,sizes in a set,a size for no region,room for 300 regions"},
    {"paintings", paintings,
     REGIONS TWO_SIZES
     "diagonals,start unmarked,last for largest,max of nothing,lone cell has size 0,room for 100000 regions,"
     "depth of 1000,depth of 100000"},
    {"islands", islands,
     REGIONS TWO_SIZES
     "no move 4,no move 5,no move 6,no move 7,sides only,table kept,count kept,nothing for no land,answers 0 0,"
     "depth of 1000"},
    {"colour-blind", colour_blind,
     REGIONS
     "diagonals,table kept,blue for green,blue not counted again,merged regions start at red,depth of 1000,depth of 5000"},
    {"flood", flood,
     REGIONS
     "diagonals,table kept,rain from 1,rain from the lowest,rain up to N,rain up to 98,stops at the first fall,"
     "depth of 1000,depth of 5000"},
    {"one-wall", one_wall,
     ANY_SEARCH TWO_SIZES
     "<= n,stack,marks when taken,no third index,breaks none,breaks two,forgets the break,must break,"
     "prefers no break,goal seen on arrival,never -1,distances to 65535,a search for each wall"},
    {"fewest-walls", fewest_walls,
     ANY_SEARCH TWO_SIZES
     "<= n,diagonals,marks when taken,plain queue,goal seen on arrival,distances to 127"},
    {"monkey", monkey,
     ANY_SEARCH TWO_SIZES JUMPS
     "<= n,stack,marks when taken,no third index,a flag for the third index,a jump too many,"
     "a jump too few,jumps though K is 0,room for 30 states,must use every jump,jumps only at first,"
     "lands on obstacles,cannot jump over,goal seen on arrival,distances to 1000"},
    {"fire", fire,
     ANY_SEARCH TWO_SIZES
     "diagonals,stack,marks when taken,first source,sources in turn,fire through walls,needs a fire,"
     "fire stands still,wins ties,fire a minute early,unburnt counts as burnt,unburnt only if no fire,"
     "goal seen on arrival,leaves by the far edges,counts moves,distances to 65535,queue of 100000,pop(0),"
     "a search for each source"},
};
