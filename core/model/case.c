#include "core/model/case.h"

#include "core/base/random.h"

GwCase *gw_case_new_oblong(const GwProblem *problem, int rows, int columns)
{
    GwCase *test_case = g_new(GwCase, 1);
    *test_case = (GwCase){.problem = problem, .size = rows, .columns = columns};
    g_atomic_ref_count_init(&test_case->references);
    for (int role = 0; role < problem->n_roles; role++)
        test_case->pieces[role] = g_array_new(FALSE, FALSE, sizeof(GwPoint));
    for (int i = 0; i < problem->n_numbers; i++)
        test_case->numbers[i] = problem->numbers[i].range.min;
    if (problem->board.n_tiles > 0) {
        test_case->tiles = g_malloc0((gsize)gw_case_cells(test_case));
        gw_case_settle(test_case);
    }
    return test_case;
}

GwCase *gw_case_new(const GwProblem *problem, int size)
{
    return gw_case_new_oblong(problem, size, size);
}

GwCase *gw_case_new_like(const GwCase *test_case)
{
    GwCase *like = gw_case_new_oblong(test_case->problem, test_case->size, test_case->columns);
    memcpy(like->numbers, test_case->numbers, sizeof like->numbers);
    return like;
}

GwCase *gw_case_copy(const GwCase *test_case)
{
    GwCase *copy = gw_case_new_like(test_case);
    if (test_case->tiles != NULL)
        memcpy(copy->tiles, test_case->tiles, (gsize)gw_case_cells(test_case));
    for (int role = 0; role < test_case->problem->n_roles; role++)
        g_array_append_vals(copy->pieces[role], test_case->pieces[role]->data, test_case->pieces[role]->len);
    return copy;
}

GwCase *gw_case_ref(GwCase *test_case)
{
    g_atomic_ref_count_inc(&test_case->references);
    return test_case;
}

void gw_case_unref(GwCase *test_case)
{
    if (!g_atomic_ref_count_dec(&test_case->references))
        return;
    for (int role = 0; role < test_case->problem->n_roles; role++)
        g_array_unref(test_case->pieces[role]);
    g_free(test_case->tiles);
    g_free(test_case);
}

GwCase *gw_case_unshare(GwCase *test_case)
{
    if (g_atomic_ref_count_compare(&test_case->references, 1))
        return test_case;
    GwCase *copy = gw_case_copy(test_case);
    gw_case_unref(test_case);
    return copy;
}

GwRegion gw_case_region(const GwCase *test_case)
{
    const GwBoard *board = &test_case->problem->board;
    return (GwRegion){gw_board_span(board, test_case->columns), gw_board_span(board, test_case->size)};
}

GwRegion gw_case_open_region(const GwCase *test_case)
{
    const GwBoard *board = &test_case->problem->board;
    return (GwRegion){gw_board_open_span(board, test_case->columns),
                      gw_board_open_span(board, test_case->size)};
}

GwPhrase gw_case_size_name(const GwCase *test_case)
{
    const GwBoard *board = &test_case->problem->board;
    const GwPhrase rows = gw_phrase("%s = %d", gw_board_rows_name(board), test_case->size);
    return board->has_two_sizes ? gw_phrase("%s, %s = %d", rows.text, board->columns_name, test_case->columns)
                                : rows;
}

GwPoint gw_case_corner(const GwCase *test_case, const GwCorner *corner)
{
    const GwRegion all = gw_case_region(test_case);
    return (GwPoint){corner->is_right ? all.x.max : all.x.min, corner->is_bottom ? all.y.max : all.y.min};
}

const GwTile *gw_case_footing(const GwCase *test_case, GwPoint cell)
{
    const GwProblem *problem = test_case->problem;
    for (int i = 0; i < problem->board.n_corners; i++) {
        const GwCorner *corner = &problem->board.corners[i];
        if (corner->footing != NULL && gw_point_equal(gw_case_corner(test_case, corner), cell))
            return corner->footing;
    }
    for (int role = 0; role < problem->n_roles; role++)
        if (problem->roles[role].footing != NULL && gw_case_find(test_case, role, cell) >= 0)
            return problem->roles[role].footing;
    return NULL;
}

static void settle_cell(GwCase *test_case, GwPoint cell)
{
    const GwTile *footing =
        gw_region_holds(gw_case_region(test_case), cell) ? gw_case_footing(test_case, cell) : NULL;
    if (footing != NULL)
        test_case->tiles[gw_case_index(test_case, cell)] =
            (guint8)(footing - test_case->problem->board.tiles);
}

void gw_case_settle(GwCase *test_case)
{
    const GwProblem *problem = test_case->problem;
    for (int i = 0; i < problem->board.n_corners; i++)
        settle_cell(test_case, gw_case_corner(test_case, &problem->board.corners[i]));
    for (int role = 0; role < problem->n_roles; role++)
        settle_cell(test_case, gw_case_single(test_case, role));
}

const char *gw_case_refusal(const GwCase *test_case, GwPiece piece, GwPoint point)
{
    const GwRole *roles = test_case->problem->roles;
    const GwRole *role = &roles[piece.role];
    if (!gw_region_holds(gw_case_open_region(test_case), point))
        return _(role->off_limits);
    if (role->footing != NULL && gw_case_tile(test_case, point) != role->footing)
        return _("This piece cannot stand on that tile");
    for (int other = 0; role->mark != NULL && other < test_case->problem->n_roles; other++)
        if (other != piece.role && roles[other].mark != NULL && gw_case_find(test_case, other, point) >= 0)
            return _("These pieces cannot share a cell");
    return role->crowded != NULL && gw_case_find(test_case, piece.role, point) >= 0 ? _(role->crowded) : NULL;
}

int gw_case_count_present(const GwCase *test_case, int role)
{
    if (test_case->problem->roles[role].kind != GW_ROLE_NUMBERED)
        return gw_case_count(test_case, role);
    int present = 0;
    for (int i = 0; i < gw_case_count(test_case, role); i++)
        present += gw_point_exists(gw_case_points(test_case, role)[i]);
    return present;
}

int gw_case_find(const GwCase *test_case, int role, GwPoint point)
{
    const GwPoint *points = gw_case_points(test_case, role);
    for (int i = 0; i < gw_case_count(test_case, role); i++)
        if (gw_point_equal(points[i], point))
            return i;
    return -1;
}

gboolean gw_case_bounds(const GwCase *test_case, GwPoint *low, GwPoint *high)
{
    *low = (GwPoint){G_MAXINT32, G_MAXINT32};
    *high = GW_NOWHERE;
    for (int role = 0; role < test_case->problem->n_roles; role++) {
        for (int i = 0; i < gw_case_count(test_case, role); i++) {
            const GwPoint point = gw_case_points(test_case, role)[i];
            if (!gw_point_exists(point))
                continue;
            *low = (GwPoint){MIN(low->x, point.x), MIN(low->y, point.y)};
            *high = (GwPoint){MAX(high->x, point.x), MAX(high->y, point.y)};
        }
    }
    return gw_point_exists(*high);
}

gboolean gw_case_equal_but(const GwCase *a, const GwCase *b, GwPiece piece)
{
    if (a->problem != b->problem || a->size != b->size || a->columns != b->columns ||
        memcmp(a->numbers, b->numbers, sizeof a->numbers) != 0 ||
        (a->tiles != b->tiles && memcmp(a->tiles, b->tiles, (gsize)gw_case_cells(a)) != 0))
        return FALSE;
    for (int role = 0; a != b && role < a->problem->n_roles; role++) {
        if (gw_case_count(a, role) != gw_case_count(b, role))
            return FALSE;
        for (int i = 0; i < gw_case_count(a, role); i++)
            if (!gw_point_equal(gw_case_points(a, role)[i], gw_case_points(b, role)[i]) &&
                !gw_piece_equal(piece, (GwPiece){role, i}))
                return FALSE;
    }
    return TRUE;
}

gboolean gw_case_equal(const GwCase *a, const GwCase *b)
{
    return gw_case_equal_but(a, b, GW_NO_PIECE);
}

gboolean gw_case_has_gap(const GwCase *test_case)
{
    for (int role = 0; role < test_case->problem->n_roles; role++)
        if (gw_case_count_present(test_case, role) != gw_case_count(test_case, role))
            return TRUE;
    return FALSE;
}

gboolean gw_case_is_finished(const GwCase *test_case)
{
    g_autofree char *missing = gw_case_missing(test_case);
    return missing == NULL;
}

char *gw_case_missing(const GwCase *test_case)
{
    GString *sentences = NULL;
    for (int role = 0; role < test_case->problem->n_roles; role++) {
        const char *missing = test_case->problem->roles[role].missing;
        if (missing == NULL || gw_case_count(test_case, role) > 0)
            continue;
        if (sentences == NULL)
            sentences = g_string_new(NULL);
        gw_append_sentence(sentences, "%s", _(missing));
    }
    return sentences != NULL ? g_string_free(sentences, FALSE) : NULL;
}

void gw_case_append(GwCase *test_case, int role, GwPoint point)
{
    g_array_append_val(test_case->pieces[role], point);
}

void gw_case_put(GwCase *test_case, GwPiece piece, GwPoint point)
{
    GArray *points = test_case->pieces[piece.role];
    while ((int)points->len <= piece.index)
        gw_case_append(test_case, piece.role, GW_NOWHERE);
    g_array_index(points, GwPoint, piece.index) = point;
    while (points->len > 0 && !gw_point_exists(g_array_index(points, GwPoint, points->len - 1)))
        g_array_set_size(points, points->len - 1);
}

static gboolean is_free(const GwCase *test_case, GwPoint point)
{
    for (int role = 0; role < test_case->problem->n_roles; role++)
        if (gw_case_find(test_case, role, point) >= 0)
            return FALSE;
    return TRUE;
}

void gw_case_add_apart(GwCase *test_case, int role, int count, GwRange range, GRand *random)
{
    const gint64 side = (gint64)range.max - range.min + 1;
    gint64 room = side * side;
    for (int other = 0; other < test_case->problem->n_roles; other++)
        for (int i = 0; i < gw_case_count(test_case, other); i++)
            room -= gw_range_holds_point(range, gw_case_points(test_case, other)[i]);

    for (gint64 left = MIN(count, room); left > 0;) {
        const GwPoint point = gw_random_point(random, range);
        if (is_free(test_case, point)) {
            gw_case_append(test_case, role, point);
            left--;
        }
    }
}
