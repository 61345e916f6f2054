#include "ui/draw/scene/sweep-painter.h"

#include <math.h>

#include "ui/draw/tools/lettering.h"
#include "ui/draw/tools/mask.h"
#include "ui/draw/tools/outline.h"

enum { HATCH_PITCH = 5, CELL_FOR_WORDS = 15, MOST_LABELS = 3, PURPLE = 6 };

const GwSweep *gw_scene_sweep(const GwScene *scene)
{
    return scene->result != NULL && scene->step == GW_STEP_RESULT ? scene->result->query.sweep : NULL;
}

static void add_stop(cairo_pattern_t *pattern, double at, GwColour colour, double opacity)
{
    cairo_pattern_add_color_stop_rgba(pattern, at, (colour >> 16 & 0xFF) / 255.0,
                                      (colour >> 8 & 0xFF) / 255.0, (colour & 0xFF) / 255.0, opacity);
}

/* Uses the path up. The stripes lean one way for a wrong answer and the other for none. A gradient stays
 * sharp in any format. */
static void hatch(GwPen *pen, GwProbeKind kind, double strength)
{
    const GwColour colour = kind == GW_PROBE_WRONG ? pen->palette->bad : pen->palette->series[PURPLE];
    const double tint = 0.2;
    cairo_pattern_t *stripes =
        cairo_pattern_create_linear(0, 0, kind == GW_PROBE_WRONG ? HATCH_PITCH : 0, HATCH_PITCH);
    cairo_pattern_set_extend(stripes, CAIRO_EXTEND_REPEAT);
    const double stops[][2] = {{0, 0}, {0.1, 1}, {0.25, 1}, {0.35, 0}, {1, 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(stops); i++)
        add_stop(stripes, stops[i][0], colour, tint + strength * stops[i][1]);
    cairo_set_source(pen->cr, stripes);
    cairo_fill_preserve(pen->cr);
    cairo_pattern_destroy(stripes);
    gw_stroke(pen, colour, 1.5);
}

static GwRange nodes_in_view(const GwSweep *sweep, double start, double length, int origin, int count)
{
    const double per_unit = (double)sweep->division / sweep->step;
    return (GwRange){(gint32)CLAMP(floor((start - origin) * per_unit) - 1, 0, count),
                     (gint32)CLAMP(ceil((start + length - origin) * per_unit) + 1, -1, count - 1)};
}

static gboolean is_of_cells(const GwSweep *sweep)
{
    return gw_problem_geometry(sweep->test_case->problem)->place_width > 0;
}

static void paint_kind(GwPen *pen, const GwSweep *sweep, GwProbeKind kind)
{
    const GwViewport *viewport = &pen->viewport;
    const GwRect visible = gw_viewport_visible(viewport);
    const GwRange columns = nodes_in_view(sweep, visible.x, visible.width, sweep->origin.x, sweep->columns);
    const GwRange rows = nodes_in_view(sweep, visible.y, visible.height, sweep->origin.y, sweep->rows);
    const double unit = (double)sweep->step / sweep->division;
    const double pitch = unit * viewport->camera.scale;
    GwLattice lattice = {NULL,
                         MAX(columns.max - columns.min + 1, 0),
                         MAX(rows.max - rows.min + 1, 0),
                         gw_viewport_project_exact(viewport, sweep->origin.x + columns.min * unit,
                                                   sweep->origin.y + rows.min * unit),
                         {pitch, viewport->y_upward ? -pitch : pitch},
                         !is_of_cells(sweep)};
    g_autofree guint8 *inside = g_new(guint8, (gsize)lattice.columns * lattice.rows);
    const GwProbe *probes = (const GwProbe *)sweep->probes->data;
    for (int y = 0; y < lattice.rows; y++) {
        const int *nearest = &sweep->nearest[(rows.min + y) * sweep->columns + columns.min];
        for (int x = 0; x < lattice.columns; x++)
            inside[y * lattice.columns + x] = nearest[x] >= 0 && probes[nearest[x]].kind == kind;
    }
    lattice.inside = inside;
    gw_path_outline(pen, &lattice);
    /* Numbers must be read through it there. */
    hatch(pen, kind, is_of_cells(sweep) && viewport->camera.scale >= CELL_FOR_WORDS ? 0.1 : 0.45);
}

/* So that a program that is right everywhere is seen to have been asked. */
static void dot_right_places(GwPen *pen, const GwSweep *sweep)
{
    GwMask mask = gw_mask(pen);
    for (guint i = 0; i < sweep->probes->len; i++) {
        const GwProbe *probe = &g_array_index(sweep->probes, GwProbe, i);
        const GwPixel at = gw_viewport_project(&pen->viewport, probe->place);
        if (probe->kind == GW_PROBE_RIGHT && !probe->is_on_an_edge && gw_rect_holds(pen->viewport.area, at))
            gw_mask_dot(&mask, at, 2);
    }
    gw_mask_flush(pen, &mask, gw_colour_mix(pen->palette->faint_ink, pen->palette->paper, 0.55));
}

void gw_paint_sweep(GwPen *pen, const GwScene *scene)
{
    const GwSweep *sweep = gw_scene_sweep(scene);
    if (sweep->step > 1 || !is_of_cells(sweep))
        dot_right_places(pen, sweep);
    paint_kind(pen, sweep, GW_PROBE_WRONG);
    paint_kind(pen, sweep, GW_PROBE_UNANSWERED);
}

/* Each different thing that the program says gets one label. On a grid, the cells have room to say it
 * themselves. */
void gw_label_sweep(GwPen *pen, const GwScene *scene)
{
    enum { MOST_TRIES = 40 };
    const GwSweep *sweep = gw_scene_sweep(scene);
    g_autoptr(GPtrArray) said = g_ptr_array_new();
    for (guint i = 0, tries = 0;
         !is_of_cells(sweep) && i < sweep->probes->len && said->len < MOST_LABELS && tries < MOST_TRIES;
         i++) {
        GwProbe *probe = &g_array_index(sweep->probes, GwProbe, i);
        if (!gw_probe_failed(probe) ||
            g_ptr_array_find_with_equal_func(said, probe->yours, g_str_equal, NULL))
            continue;
        const GwPixel at = gw_viewport_project(&pen->viewport, probe->place);
        tries++;
        if (!gw_label(pen, gw_phrase(_("it says %s here"), probe->yours).text, at, 4, pen->palette->card))
            continue;
        gw_path_circle(pen, at, 3);
        gw_fill_and_stroke(pen, pen->palette->ink, pen->palette->card, 1);
        g_ptr_array_add(said, probe->yours);
    }
}

static void sketch_wrong(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_rect(pen, gw_rect_about(at, radius - 1));
    hatch(pen, GW_PROBE_WRONG, 0.45);
}

static void sketch_unanswered(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_rect(pen, gw_rect_about(at, radius - 1));
    hatch(pen, GW_PROBE_UNANSWERED, 0.45);
}

int gw_sweep_legend(const GwQuery *query, GwLegendItem *items)
{
    const gboolean flips = query->test_case->problem->swept_role < 0;
    items[0] =
        (GwLegendItem){flips ? _("Wrong if this cell is flipped") : _("Wrong if moved here"), sketch_wrong};
    items[1] = (GwLegendItem){_("No answer"), sketch_unanswered};
    return 2;
}
