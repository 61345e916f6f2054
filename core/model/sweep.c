#include "core/model/sweep.h"

GwPiece gw_swept_piece(const GwProblem *problem, int focus)
{
    if (problem->swept_role < 0)
        return GW_NO_PIECE;
    return (GwPiece){problem->swept_role, problem->swept_role == problem->focus_role ? focus : 0};
}

int gw_flipped_tile(const GwCase *test_case, GwPoint cell)
{
    g_return_val_if_fail(test_case->tiles != NULL, 0);
    return test_case->tiles[gw_case_index(test_case, cell)] == 0 ? test_case->problem->board.n_tiles - 1 : 0;
}

GwCase *gw_sweep_case_at(const GwSweep *sweep, GwPoint place)
{
    const GwCase *old = sweep->test_case;
    const gboolean moves = gw_piece_exists(sweep->piece);
    if (!gw_region_holds(gw_case_open_region(old), place) ||
        (old->tiles != NULL &&
         (moves ? gw_case_refusal(old, sweep->piece, place) != NULL : gw_case_footing(old, place) != NULL)))
        return NULL;
    GwCase *changed = gw_case_copy(old);
    if (moves)
        gw_case_put(changed, sweep->piece, place);
    else if (changed->tiles != NULL)
        changed->tiles[gw_case_index(changed, place)] = (guint8)gw_flipped_tile(old, place);
    return changed;
}

GwSweep *gw_sweep_new(GwCase *test_case, int focus, GwRegion region)
{
    GwSweep *self = g_atomic_rc_box_new(GwSweep);
    *self = (GwSweep){
        gw_case_ref(test_case), gw_swept_piece(test_case->problem, focus),           focus, region, .step = 1,
        .division = 1,          .probes = g_array_new(FALSE, FALSE, sizeof(GwProbe))};
    return self;
}

GwSweep *gw_sweep_copy(const GwSweep *sweep)
{
    GwSweep *self = g_atomic_rc_box_dup(sizeof *sweep, (GwSweep *)sweep);
    gw_case_ref(self->test_case);
    self->probes = g_array_copy(sweep->probes);
    self->nearest = g_memdup2(sweep->nearest, sizeof(int) * sweep->columns * sweep->rows);
    self->remark = g_strdup(sweep->remark);
    return self;
}

GwSweep *gw_sweep_ref(GwSweep *sweep)
{
    return g_atomic_rc_box_acquire(sweep);
}

static void clear(gpointer data)
{
    GwSweep *self = data;
    gw_case_unref(self->test_case);
    g_array_unref(self->probes);
    g_free(self->nearest);
    g_free(self->remark);
}

void gw_sweep_unref(GwSweep *sweep)
{
    g_atomic_rc_box_release_full(sweep, clear);
}

gboolean gw_sweep_is_about(const GwSweep *sweep, const GwCase *test_case, int focus)
{
    return sweep != NULL && sweep->focus == focus &&
           gw_case_equal_but(sweep->test_case, test_case, sweep->piece);
}

GwPoint gw_sweep_place(const GwSweep *sweep, GwPoint node)
{
    return (GwPoint){sweep->origin.x + node.x * sweep->step / sweep->division,
                     sweep->origin.y + node.y * sweep->step / sweep->division};
}

const GwProbe *gw_sweep_at_node(const GwSweep *sweep, GwPoint node)
{
    const gboolean exists = node.x >= 0 && node.x < sweep->columns && node.y >= 0 && node.y < sweep->rows;
    const int index = exists ? sweep->nearest[node.y * sweep->columns + node.x] : -1;
    return index >= 0 ? &g_array_index(sweep->probes, GwProbe, index) : NULL;
}

static gint32 nearest_node(const GwSweep *sweep, gint64 offset)
{
    const gint64 twice = 2 * offset * sweep->division + sweep->step;
    return twice < 0 ? -1 : (gint32)MIN(twice / (2 * sweep->step), G_MAXINT32);
}

const GwProbe *gw_sweep_at(const GwSweep *sweep, GwPoint place)
{
    if (sweep == NULL)
        return NULL;
    return gw_sweep_at_node(sweep, (GwPoint){nearest_node(sweep, (gint64)place.x - sweep->origin.x),
                                             nearest_node(sweep, (gint64)place.y - sweep->origin.y)});
}

GwPhrase gw_probe_describe(const GwProbe *probe)
{
    return gw_phrase(_("yours %s, right %s"), probe->yours, probe->right);
}

char *gw_sweep_describe(const GwSweep *sweep)
{
    GString *out = g_string_new(NULL);
    if (!sweep->is_finished)
        gw_append_sentence(out, _("Sweeping: wrong at %s of %s places so far…"), gw_number(sweep->wrong).text,
                           gw_number(sweep->asked).text);
    else if (sweep->wrong > 0)
        gw_append_sentence(out, _("Wrong at %s of %s places. Click one to go there."),
                           gw_number(sweep->wrong).text, gw_number(sweep->asked).text);
    else if (sweep->asked > 0 && !sweep->fails_on_many)
        gw_append_sentence(out, _("Right at all %s places that were asked."), gw_number(sweep->asked).text);
    if (sweep->remark != NULL)
        gw_append_sentence(out, "%s", sweep->remark);
    return g_string_free(out, FALSE);
}
