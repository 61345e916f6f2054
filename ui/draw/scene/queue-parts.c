#include "ui/draw/scene/queue-parts.h"

#include <math.h>

#include "ui/draw/tools/lettering.h"
#include "ui/draw/tools/lines.h"

enum { HEADING = 22, INDENT = 11, LINE_GAP = 7, CHIP_HEIGHT = 26, CHIP_GAP = 4, CHIP_PADDING = 6 };
enum { MOST_ARROWS = 40, CELL_FOR_CORNERS = 36 };

GwColour gw_colour_of_queued(const GwPalette *palette)
{
    return gw_colour_mix(palette->highlight, palette->paper, 0.45);
}

double gw_opacity_over(const GwCase *test_case, double cell)
{
    return test_case->problem->board.n_tiles > 1 && cell >= CELL_FOR_CORNERS ? 0.5 : 0.88;
}

GwSpot gw_spot_of_mark(const GwPen *pen, GwPoint cell, int state, int states)
{
    const double side = pen->viewport.camera.scale;
    const GwPixel middle = gw_viewport_project(&pen->viewport, cell);
    if (states == 0 || (states == 1 && side < CELL_FOR_CORNERS))
        return (GwSpot){middle, 0.38 * side};
    /* They are in reading order, in a block at the bottom right. */
    const int across = (int)ceil(sqrt(states));
    const int rows_below = (states - 1) / across - state / across;
    const double pitch = fmin(0.92 * side / MAX(across, 2), fmax(0.3 * side, 24));
    return (GwSpot){{middle.x + 0.46 * side - pitch * (across - state % across - 0.5),
                     middle.y + 0.46 * side - pitch * (rows_below + 0.5)},
                    0.46 * pitch};
}

/* Whether any of what the step added went in by this deed. */
static gboolean adds_so(const GwQueueSearch *search, GwQueueStep step, GwQueueDeed deed)
{
    for (int i = step.added - step.newly_added; i < step.added && gw_queue_deed_adds(deed); i++) {
        const GwQueueEntry *entry = &search->entries[i];
        const gboolean was_free =
            !search->graph.finds_regions && entry->mark == gw_queue_entry(search, entry->parent, i)->mark;
        if (was_free == (deed == GW_QUEUE_ADDS_IN_FRONT))
            return TRUE;
    }
    return FALSE;
}

void gw_paint_pseudocode(GwPen *pen, const GwScene *scene, GwRect area)
{
    const GwQueueSearch *search = scene->result != NULL ? scene->result->telling : NULL;
    if (search == NULL)
        return;
    const GwPalette *palette = pen->palette;
    gw_text(pen, _("The search"), (GwFont){12, TRUE, palette->ink}, (GwPixel){area.x, area.y},
            (GwPixel){0, 0});
    const GwQueueStep step =
        scene->step != GW_STEP_RESULT ? gw_queue_step(scene->result, scene->step) : (GwQueueStep){0};
    double y = area.y + HEADING + LINE_GAP / 2.0;
    for (const GwCodeLine *line = search->graph.code; line < search->graph.code + GW_MOST_CODE_LINES;
         line++) {
        if (line->text == NULL)
            continue;
        const gboolean is_current =
            scene->step != GW_STEP_RESULT &&
            (step.deed == line->deed || (step.newly_taken > 0 && adds_so(search, step, line->deed)));
        const double x = area.x + 4 + INDENT * line->indent;
        const GwFont font = {11.5, FALSE, is_current ? gw_colour_ink_on(palette->accent) : palette->ink};
        const double height = gw_text_size(pen, _(line->text), font, area.x + area.width - x).y;
        if (is_current) {
            gw_path_rounded(pen, (GwRect){area.x, y - LINE_GAP / 2.0, area.width, height + LINE_GAP}, 4);
            gw_fill(pen, palette->accent);
        }
        y += gw_paragraph(pen, _(line->text), font, (GwPixel){x, y}, area.x + area.width - x) + LINE_GAP;
    }
}

static double chip_width(GwPen *pen, const char *text)
{
    return ceil(gw_text_size(pen, text, (GwFont){12}, 0).x) + 2 * CHIP_PADDING;
}

/* Returns where the next one starts. */
static double draw_chip(GwPen *pen, GwPixel left, const char *text, GwColour ground, GwColour edge,
                        double edge_width)
{
    const GwRect chip = {left.x, left.y, chip_width(pen, text), CHIP_HEIGHT};
    gw_path_rounded(pen, chip, 5);
    gw_fill_and_stroke(pen, ground, edge, edge_width);
    gw_text(pen, text, (GwFont){12, FALSE, gw_colour_legible(pen->palette->ink, ground)},
            gw_rect_centre(chip), GW_CENTRED);
    return left.x + chip.width + CHIP_GAP;
}

static void draw_waiting(GwPen *pen, const GwQueueRow *row, GwRect area)
{
    const GwPalette *palette = pen->palette;
    if (row->count == 0) {
        draw_chip(pen, (GwPixel){area.x, area.y}, _("empty"), palette->paper, palette->rule, 1);
        return;
    }
    const double kept = chip_width(pen, row->name(row->data, row->count - 1).text) +
                        chip_width(pen, gw_phrase(_("%s more"), gw_number(row->count).text).text) +
                        2 * CHIP_GAP;
    double x = area.x;
    for (int i = 0; i < row->count; i++) {
        const GwPhrase name = row->name(row->data, i);
        const gboolean is_new = row->is_new != NULL && row->is_new(row->data, i);
        if (i < row->count - 2 && x + chip_width(pen, name.text) + kept > area.x + area.width) {
            x = draw_chip(pen, (GwPixel){x, area.y},
                          gw_phrase(_("%s more"), gw_number(row->count - 1 - i).text).text, palette->paper,
                          palette->paper, 1);
            i = row->count - 2;
        } else {
            x = draw_chip(pen, (GwPixel){x, area.y}, name.text, gw_colour_of_queued(palette),
                          is_new ? palette->ink : palette->faint_ink, is_new ? 2.5 : 0.8);
        }
    }
}

void gw_paint_queue_row(GwPen *pen, const GwQueueRow *row, GwRect area)
{
    const GwFont note = {11, FALSE, pen->palette->faint_ink};
    const double top = area.y + area.height - CHIP_HEIGHT - 2;
    const double indent = fmax(fmax(chip_width(pen, row->widest.text), chip_width(pen, row->taken.text)),
                               chip_width(pen, _("Taken"))) +
                          6 * CHIP_GAP;
    gw_text(pen, _("Taken"), note, (GwPixel){area.x, top - 2}, (GwPixel){0, 1});
    gw_text(pen, row->heading, note, (GwPixel){area.x + indent, top - 2}, (GwPixel){0, 1});
    if (*row->taken.text != '\0')
        draw_chip(pen, (GwPixel){area.x + 1, top}, row->taken.text, pen->palette->card, pen->palette->ink, 2);
    gw_draw_arrow(pen, (GwPixel){area.x + indent - 2.5 * CHIP_GAP, top + CHIP_HEIGHT / 2.0}, 6,
                  (GwPixel){-1, 0}, pen->palette->faint_ink);
    draw_waiting(pen, row, (GwRect){area.x + indent, top, area.width - indent, CHIP_HEIGHT});
}

static GwPhrase name_waiting(gconstpointer data, int index)
{
    const GwScene *scene = data;
    const GwQueueSearch *search = scene->result->telling;
    const int entry = gw_queue_waiting(search, gw_queue_step(scene->result, scene->step), index);
    return search->graph.name(scene->result, search->entries[entry].place);
}

static gboolean is_newly_waiting(gconstpointer data, int index)
{
    const GwScene *scene = data;
    const GwQueueStep step = gw_queue_step(scene->result, scene->step);
    return gw_queue_waiting(scene->result->telling, step, index) >= step.added - step.newly_added;
}

void gw_paint_queue_strip(GwPen *pen, const GwScene *scene, GwRect area)
{
    if (scene->step == GW_STEP_RESULT)
        return;
    const GwGraph *graph = &((const GwQueueSearch *)scene->result->telling)->graph;
    const GwQueueStep step = gw_queue_step(scene->result, scene->step);
    const GwPhrase last[] = {graph->name(scene->result, graph->n_places - 1),
                             graph->name(scene->result, MAX(graph->n_places - 2, 0))};
    const GwQueueRow row = {
        .heading = _("The queue, from front to back"),
        .taken = step.deed != GW_QUEUE_STARTS && step.place >= 0 ? graph->name(scene->result, step.place)
                                                                 : (GwPhrase){""},
        .widest = last[chip_width(pen, last[1].text) > chip_width(pen, last[0].text)],
        .count = step.added - step.taken,
        .name = name_waiting,
        .is_new = is_newly_waiting,
        .data = scene,
    };
    gw_paint_queue_row(pen, &row, area);
}

typedef struct {
    GwPixel from, to, way, start, end;
    gboolean has_arrow;
} Arrow;

static Arrow lay_out_arrow(const GwPen *pen, GwHop hop)
{
    const GwPixel to = gw_viewport_project(&pen->viewport, hop.to);
    const GwPixel from = gw_point_exists(hop.from) ? gw_viewport_project(&pen->viewport, hop.from) : to;
    const double length = hypot(to.x - from.x, to.y - from.y);
    const GwPixel way = {(to.x - from.x) / fmax(length, 1), (to.y - from.y) / fmax(length, 1)};
    const GwPixel aside = {-way.y * hop.shift, way.x * hop.shift};
    Arrow arrow = {from,
                   to,
                   way,
                   {from.x + aside.x + way.x * (hop.radius + 3), from.y + aside.y + way.y * (hop.radius + 3)},
                   {to.x + aside.x - way.x * (hop.radius + 6), to.y + aside.y - way.y * (hop.radius + 6)}};
    arrow.has_arrow = length > 2 * hop.radius + 9 &&
                      gw_segment_clip(&arrow.start, &arrow.end, gw_rect_grown(pen->viewport.area, -9));
    return arrow;
}

void gw_paint_hop(GwPen *pen, GwHop hop)
{
    if (!gw_point_exists(hop.to))
        return;
    const Arrow arrow = lay_out_arrow(pen, hop);
    if (arrow.has_arrow) {
        GwLines line = gw_lines(pen);
        gw_lines_move(&line, arrow.start);
        gw_lines_draw(&line, arrow.end);
        gw_lines_flush(pen, &line, (GwLineStyle){hop.colour, 3, hop.is_dashed, TRUE});
        gw_draw_arrow(pen, arrow.end, 9, arrow.way, hop.colour);
        gw_label_avoid(pen, gw_rect_about(arrow.end, 9));
    }
    if (gw_rect_holds(pen->viewport.area, arrow.to)) {
        gw_path_circle(pen, arrow.to, hop.radius);
        gw_stroke(pen, hop.colour, 2.5);
    }
}

gboolean gw_label_hop(GwPen *pen, GwHop hop, const char *text, GwColour ground)
{
    const Arrow arrow = lay_out_arrow(pen, hop);
    const gboolean is_in_view = gw_rect_holds(pen->viewport.area, arrow.to);
    gw_label_avoid(pen, gw_rect_about(arrow.from, hop.radius));
    return gw_label(pen, text,
                    is_in_view        ? arrow.to
                    : arrow.has_arrow ? arrow.end
                                      : arrow.from,
                    is_in_view || !arrow.has_arrow ? hop.radius : 9, ground);
}

static GwHop hop_of(const GwPen *pen, const GwScene *scene, GwQueueStep step, double radius)
{
    const GwQueueSearch *search = scene->result->telling;
    return (GwHop){search->graph.point(scene->result, step.place), step.neighbour.point, radius,
                   gw_queue_deed_adds(step.deed)    ? pen->palette->accent
                   : step.neighbour.refusal != NULL ? pen->palette->bad
                                                    : pen->palette->faint_ink,
                   !gw_queue_deed_adds(step.deed)};
}

void gw_paint_queue_step(GwPen *pen, const GwScene *scene, double radius)
{
    const GwQueueSearch *search = scene->result->telling;
    const GwQueueStep step = gw_queue_step(scene->result, scene->step);
    for (int i = step.added - step.newly_added;
         i < step.added && step.newly_taken > 0 && step.newly_added <= MOST_ARROWS; i++) {
        const GwQueueStep adding = {
            GW_QUEUE_ADDS, .place = search->entries[i].parent,
            .neighbour = {search->graph.point(scene->result, search->entries[i].place)}};
        gw_paint_hop(pen, hop_of(pen, scene, adding, radius));
    }
    if (step.place < 0)
        return;
    gw_paint_hop(pen, hop_of(pen, scene, step, radius));
    const GwPixel at = gw_viewport_project(&pen->viewport, search->graph.point(scene->result, step.place));
    if (gw_rect_holds(gw_rect_grown(pen->viewport.area, radius), at))
        gw_draw_spotlight(pen, at, radius);
}

void gw_label_queue_step(GwPen *pen, const GwScene *scene, double radius)
{
    const GwQueueStep step = gw_queue_step(scene->result, scene->step);
    if (!gw_point_exists(step.neighbour.point))
        return;
    const GwHop hop = hop_of(pen, scene, step, radius);
    const char *verdict = gw_queue_deed_adds(step.deed)    ? _("added")
                          : step.neighbour.refusal != NULL ? _(step.neighbour.refusal)
                                                           : _("seen");
    gw_label_hop(pen, hop, verdict, step.deed == GW_QUEUE_HAS_SEEN ? pen->palette->card : hop.colour);
}

void gw_sketch_queued(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_rounded(pen, gw_rect_about(at, radius - 1), 3);
    gw_fill_and_stroke(pen, gw_colour_of_queued(pen->palette), pen->palette->ink, 1.5);
}

static void sketch_done(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_rounded(pen, gw_rect_about(at, radius - 1), 3);
    gw_fill(pen, gw_palette_ramp(pen->palette, 0.67));
}

int gw_queue_legend(const GwQuery *query, GwLegendItem *items)
{
    items[0] = (GwLegendItem){_("Just taken"), gw_sketch_spotlight};
    items[1] = (GwLegendItem){_("In the queue"), gw_sketch_queued};
    items[2] = (GwLegendItem){_("Done with"), sketch_done};
    return 3;
}
