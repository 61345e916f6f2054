#include "core/problems/beer/mistakes.h"

#include "core/problems/beer/beer.h"

enum { REACH = 1000, METRES = 50, MOST_PLACES = 102 };

enum {
    LESS_THAN,
    ROUNDS_DOWN,
    STRAIGHT_LINE,
    NO_ABSOLUTE,
    NO_ABSOLUTE_REVERSED,
    ABSOLUTE_OF_SUM,
    KEEPS_HAPPY,
    KEEPS_SAD,
    KEEPS_MARKS,
    KEEPS_MARKS_TO_THE_END,
    STOPS_AT_SAD,
    COMPULSORY,
    IN_ORDER,
    IN_ORDER_WITH_SKIPS,
    /* A greedy walk is this plus any of the choices below. */
    GREEDY,
};

enum {
    AIMS_AT_FESTIVAL = 1 << 0, /* and not at where it stands */
    LAST_OF_EQUALS = 1 << 1,
    FESTIVAL_IS_A_STOP = 1 << 2,  /* taken only when it is the nearest */
    FESTIVAL_COMES_LAST = 1 << 3, /* tried only when no store is left within reach */
    GREEDY_VARIANTS = 12,
};

/* One sad town: these stores, so many metres apart in so many rows, and a festival far away. */
static void write_town(GString *text, int stores, int metres, int rows)
{
    g_string_append_printf(text, "1 %d -25000 0", stores);
    for (int i = 0; i < stores; i++)
        g_string_append_printf(text, " %d %d", -25000 + metres * (1 + i / rows), i % rows);
    g_string_append(text, " 30000 30000");
}

/* A heap has countless walks through it, and a line only one. */
static void write_heap_or_line(GString *text, gboolean slow)
{
    write_town(text, 30, slow ? 1 : 990, 1);
}

/* Each rung of a ladder doubles the repeats, and a line of as many stores has none. */
static void write_ladder_or_line(GString *text, gboolean slow)
{
    write_town(text, 100, slow ? 990 : 510, slow ? 2 : 1);
}

const GwMistake gw_beer_mistakes[GW_BEER_MISTAKES] = {
    {N_("“<” in place of “≤”"), N_("A full box lasts exactly 1,000 m, so a leg of 1,000 m can be walked."),
     LESS_THAN, 1},
    {N_("bottles rounded down"),
     N_("A started 50 m takes a whole bottle. Compare the metres with 1,000 instead of dividing."),
     ROUNDS_DOWN, 1},
    {N_("straight-line distance"), N_("The friends follow the streets: a leg is |Δx| + |Δy|."), STRAIGHT_LINE,
     1},
    {N_("a missing absolute value"),
     N_("Take the absolute value of Δx and of Δy, each on its own, and then add."), NO_ABSOLUTE, 3},
    {N_("a verdict kept from the case before"), N_("Set the verdict afresh at the start of each case."),
     KEEPS_HAPPY, 2},
    {N_("visited marks kept from the case before"),
     N_("Clear the marks and the queue at the start of each case."), KEEPS_MARKS, 2},
    {N_("a program that stops after the first “sad”"),
     N_("Print a line for every case: go on to the next one instead of returning."), STOPS_AT_SAD, 1},
    {N_("a walk that must visit every store"),
     N_("Stores may be skipped. Only the festival has to be reached."), COMPULSORY, 1},
    {N_("a walk that takes the stores in input order"),
     N_("Stores may be visited in any order, so search the graph of places within reach."), IN_ORDER, 2},
    {N_("a greedy walk with no way back"),
     N_("The nearest store can be a dead end. A breadth-first search tries them all."), GREEDY,
     GREEDY_VARIANTS},
    {N_("backtracking that clears its visited marks"),
     N_("It tries every walk, but a place that led nowhere once never will. Mark a place, and never take the mark away."),
     .write_probe = write_heap_or_line},
    {N_("a search that marks a place only when it leaves the queue"),
     N_("The same place is then queued again and again. Mark it when it is added."),
     .write_probe = write_ladder_or_line},
};

typedef struct {
    GwPoint places[MOST_PLACES];
    int festival;
    gboolean seen[MOST_PLACES];
    int variant;
} Town;

static gboolean can_walk(const Town *town, int from, int to)
{
    const gint64 dx = town->places[to].x - town->places[from].x;
    const gint64 dy = town->places[to].y - town->places[from].y;
    const gint64 metres = ABS(dx) + ABS(dy);
    switch (town->variant) {
    case LESS_THAN:
        return metres < REACH;
    case ROUNDS_DOWN:
        return metres / METRES <= REACH / METRES;
    case STRAIGHT_LINE:
        return dx * dx + dy * dy <= (gint64)REACH * REACH;
    case NO_ABSOLUTE:
        return dx + dy <= REACH;
    case NO_ABSOLUTE_REVERSED:
        return -dx - dy <= REACH;
    case ABSOLUTE_OF_SUM:
        return ABS(dx + dy) <= REACH;
    default:
        return metres <= REACH;
    }
}

static gboolean search(Town *town)
{
    int queue[MOST_PLACES + 1] = {0};
    town->seen[0] = TRUE;
    for (int head = 0, queued = 1; head < queued; head++) {
        if (queue[head] == town->festival && town->variant != KEEPS_MARKS_TO_THE_END)
            return TRUE;
        for (int to = 0; to <= town->festival; to++) {
            if (!town->seen[to] && can_walk(town, queue[head], to)) {
                town->seen[to] = TRUE;
                queue[queued++] = to;
            }
        }
    }
    return town->variant == KEEPS_MARKS_TO_THE_END && town->seen[town->festival];
}

static gboolean walk_in_order(const Town *town)
{
    for (int at = 0, next = 1; next <= town->festival; next++) {
        if (town->variant != COMPULSORY && can_walk(town, at, town->festival))
            return TRUE;
        if (can_walk(town, at, next))
            at = next;
        else if (town->variant != IN_ORDER_WITH_SKIPS || next == town->festival)
            return FALSE;
    }
    return TRUE;
}

static gboolean walk_greedily(Town *town)
{
    const int choices = town->variant - GREEDY;
    const int last = town->festival - !(choices & FESTIVAL_IS_A_STOP);
    for (int at = 0;;) {
        const gboolean is_near = can_walk(town, at, town->festival);
        if (at == town->festival || (is_near && !(choices & (FESTIVAL_IS_A_STOP | FESTIVAL_COMES_LAST))))
            return TRUE;
        const GwPoint aim = town->places[choices & AIMS_AT_FESTIVAL ? town->festival : at];
        int best = -1;
        town->seen[at] = TRUE;
        for (int to = 1; to <= last; to++)
            if (!town->seen[to] && can_walk(town, at, to) &&
                (best < 0 || gw_point_distance(town->places[to], aim) <
                                 gw_point_distance(town->places[best], aim) + !!(choices & LAST_OF_EQUALS)))
                best = to;
        if (best < 0)
            return is_near;
        at = best;
    }
}

gboolean gw_beer_imitate(const GwScenario *scenario, int variant, GString *out)
{
    Town town = {.variant = variant};
    gboolean happy = variant == KEEPS_SAD;
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        const GwCase *test_case = gw_scenario_case(scenario, i);
        town.festival = -1;
        for (int role = GW_ROLE_HOME; role <= GW_ROLE_FESTIVAL; role++)
            for (int k = 0; k < gw_case_count(test_case, role); k++)
                town.places[++town.festival] = gw_case_points(test_case, role)[k];
        if (variant != KEEPS_MARKS && variant != KEEPS_MARKS_TO_THE_END)
            memset(town.seen, 0, sizeof town.seen);

        const gboolean found = variant >= GREEDY       ? walk_greedily(&town)
                               : variant >= COMPULSORY ? walk_in_order(&town)
                                                       : search(&town);
        happy = variant == KEEPS_HAPPY ? happy || found : variant == KEEPS_SAD ? happy && found : found;
        g_string_append(out, happy ? "happy\n" : "sad\n");
        if (variant == STOPS_AT_SAD && !happy)
            break;
    }
    return TRUE;
}
