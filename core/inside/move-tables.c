#include "core/inside/move-tables.h"

enum { MOST_NUMBERS = 50, LONGEST_MOVE = 3 };

/* A list that never changes and has a small number, or two, for each move. */
static gboolean is_a_table_of_moves(const GwGround *ground, int variable)
{
    const GArray *history = gw_recording_variable(ground->recording, variable)->history;
    const GwValue value = g_array_index(history, GwChange, 0).value;
    gint64 numbers[MOST_NUMBERS];
    const int count = history->len == 1 && value.kind != GW_VALUE_STRING
                          ? gw_value_numbers(value, numbers, MOST_NUMBERS)
                          : 0;
    int negatives = 0;
    for (int i = 0; i < count; i++)
        negatives += numbers[i] < -LONGEST_MOVE || numbers[i] > LONGEST_MOVE ? -count : numbers[i] < 0;
    return negatives > 0 && 2 * count > ground->right->graph.n_neighbours;
}

/* Whether its numbers are those of the right moves, along one axis or along both, in any order. */
static gboolean has_the_right_moves(const GwGround *ground, int variable)
{
    const GwGraph *graph = &ground->right->graph;
    gint64 numbers[MOST_NUMBERS];
    const int count = gw_value_numbers(gw_recording_latest(ground->recording, variable, G_MAXINT).value,
                                       numbers, MOST_NUMBERS);
    /* The sum of the numbers, and of their squares. */
    GwPoint own = {0, 0};
    for (int i = 0; i < count; i++)
        own = (GwPoint){own.x + (gint32)numbers[i], own.y + (gint32)(numbers[i] * numbers[i])};
    const GwPoint from = graph->point(ground->result, 0);
    for (int axes = 1; axes <= 3; axes++) {
        GwPoint right = {0, 0};
        for (int i = 0; i < graph->n_neighbours; i++) {
            const GwPoint to = graph->neighbour(ground->result, 0, i).point;
            const GwPoint move = {axes & 1 ? to.x - from.x : 0, axes & 2 ? to.y - from.y : 0};
            right = (GwPoint){right.x + move.x + move.y, right.y + move.x * move.x + move.y * move.y};
        }
        if (gw_point_equal(own, right))
            return TRUE;
    }
    return FALSE;
}

GwSourceLine gw_find_faulty_moves(const GwGround *ground)
{
    GwSourceLine faulty = GW_NO_LINE;
    if (gw_result_problem(ground->result)->board.kind != GW_BOARD_GRID)
        return faulty;
    for (int i = 0; i < (int)ground->recording->variables->len; i++) {
        const GwSourceLine line = is_a_table_of_moves(ground, i) && !has_the_right_moves(ground, i)
                                      ? gw_recording_origin(ground->recording, i)
                                      : GW_NO_LINE;
        /* One that goes on over several lines may be wrong on any. */
        if (line.source != NULL && gw_source_line_matches(line, "(\\d\\W*,.*){3}[^,\\s]\\s*$"))
            faulty = line;
    }
    return faulty;
}
