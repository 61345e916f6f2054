#include "core/model/case.h"

GwCase *gw_case_new(const GwProblem *problem, int size)
{
    GwCase *board = g_new0(GwCase, 1);
    g_atomic_ref_count_init(&board->references);
    board->problem = problem;
    board->size = size;
    for (int role = 0; role < problem->n_roles; role++)
        board->pieces[role] = g_array_new(FALSE, FALSE, sizeof(GwPoint));
    return board;
}

GwCase *gw_case_copy(const GwCase *board)
{
    GwCase *copy = gw_case_new(board->problem, board->size);
    for (int role = 0; role < board->problem->n_roles; role++)
        g_array_append_vals(copy->pieces[role], board->pieces[role]->data, board->pieces[role]->len);
    return copy;
}

GwCase *gw_case_ref(GwCase *board)
{
    g_atomic_ref_count_inc(&board->references);
    return board;
}

void gw_case_unref(GwCase *board)
{
    if (!g_atomic_ref_count_dec(&board->references))
        return;
    for (int role = 0; role < board->problem->n_roles; role++)
        g_array_unref(board->pieces[role]);
    g_free(board);
}

GwCase *gw_case_unshare(GwCase *board)
{
    if (g_atomic_ref_count_compare(&board->references, 1))
        return board;
    GwCase *copy = gw_case_copy(board);
    gw_case_unref(board);
    return copy;
}

int gw_case_count_present(const GwCase *board, int role)
{
    if (board->problem->roles[role].kind != GW_ROLE_NUMBERED)
        return gw_case_count(board, role);
    int present = 0;
    for (int i = 0; i < gw_case_count(board, role); i++)
        present += gw_point_exists(gw_case_points(board, role)[i]);
    return present;
}

int gw_case_find(const GwCase *board, int role, GwPoint point)
{
    const GwPoint *points = gw_case_points(board, role);
    for (int i = 0; i < gw_case_count(board, role); i++)
        if (gw_point_equal(points[i], point))
            return i;
    return -1;
}

gboolean gw_case_bounds(const GwCase *board, GwPoint *low, GwPoint *high)
{
    *low = (GwPoint){G_MAXINT32, G_MAXINT32};
    *high = GW_NOWHERE;
    for (int role = 0; role < board->problem->n_roles; role++) {
        for (int i = 0; i < gw_case_count(board, role); i++) {
            const GwPoint point = gw_case_points(board, role)[i];
            if (!gw_point_exists(point))
                continue;
            *low = (GwPoint){MIN(low->x, point.x), MIN(low->y, point.y)};
            *high = (GwPoint){MAX(high->x, point.x), MAX(high->y, point.y)};
        }
    }
    return gw_point_exists(*high);
}

gboolean gw_case_equal(const GwCase *a, const GwCase *b)
{
    if (a->problem != b->problem || a->size != b->size)
        return FALSE;
    for (int role = 0; role < a->problem->n_roles; role++) {
        const int count = gw_case_count(a, role);
        if (count != gw_case_count(b, role))
            return FALSE;
        if (count > 0 &&
            memcmp(gw_case_points(a, role), gw_case_points(b, role), count * sizeof(GwPoint)) != 0)
            return FALSE;
    }
    return TRUE;
}

gboolean gw_case_is_finished(const GwCase *board)
{
    g_autofree char *missing = gw_case_missing(board);
    return missing == NULL;
}

char *gw_case_missing(const GwCase *board)
{
    GString *sentences = NULL;
    for (int role = 0; role < board->problem->n_roles; role++) {
        const char *missing = board->problem->roles[role].missing;
        if (missing == NULL || gw_case_count(board, role) > 0)
            continue;
        if (sentences == NULL)
            sentences = g_string_new(NULL);
        gw_append_sentence(sentences, "%s", _(missing));
    }
    return sentences != NULL ? g_string_free(sentences, FALSE) : NULL;
}

void gw_case_append(GwCase *board, int role, GwPoint point)
{
    g_array_append_val(board->pieces[role], point);
}

void gw_case_put(GwCase *board, GwPiece piece, GwPoint point)
{
    GArray *points = board->pieces[piece.role];
    while ((int)points->len <= piece.index)
        gw_case_append(board, piece.role, GW_NOWHERE);
    g_array_index(points, GwPoint, piece.index) = point;
    while (points->len > 0 && !gw_point_exists(g_array_index(points, GwPoint, points->len - 1)))
        g_array_set_size(points, points->len - 1);
}
