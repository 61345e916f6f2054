#include "ui/draw/scene/inside.h"

#include <math.h>

#include "core/inside/story.h"
#include "ui/draw/scene/legend.h"
#include "ui/draw/scene/listing.h"
#include "ui/draw/scene/queue-parts.h"
#include "ui/draw/tools/lettering.h"

enum {
    HALO = 19,
    CELL_FOR_TEXT = 15,
    CELL_FOR_BADGES = 30,
    CELL_FOR_LABELS_BETWEEN = 70,
    LONGEST_VALUE = 10,
    MOST_WORDS = 400,
    MOST_LABELS = 60
};

/* Of the font's size, for a letter of any width. */
static const double letter_width = 0.66;
static const double smallest_text = 7;

typedef struct {
    GwPen *pen;
    const GwCase *test_case;
    GwMoment moment;              /* borrowed */
    const GwDeparture *departure; /* NULL at any step but its own */
    double cell;                  /* 0 on a plane */
    double radius;
    int states;
} Board;

static Board board_of(GwPen *pen, const GwScene *scene)
{
    const GwInside *inside = gw_query_inside(scene->query);
    const GwCase *test_case = scene->query->test_case;
    const double cell = gw_problem_geometry(test_case->problem)->place_width * pen->viewport.camera.scale;
    return (Board){pen,
                   test_case,
                   *(const GwMoment *)scene->prepared,
                   gw_inside_departs_at(inside, scene->step) ? &inside->departure : NULL,
                   cell,
                   cell > 0 ? fmax(0.42 * cell, 6) : HALO,
                   inside->reading->ground.right != NULL ? inside->reading->ground.right->graph.n_states : 1};
}

static gpointer prepare(const GwScene *scene)
{
    const GwInside *inside = gw_query_inside(scene->query);
    const GwMoment moment = gw_reading_moment(inside->reading, gw_inside_recorded(inside, scene->step));
    return g_memdup2(&moment, sizeof moment);
}

static void moment_free(gpointer moment)
{
    gw_moment_clear(moment);
    g_free(moment);
}

static GwPixel pixel_of(const Board *board, GwPoint point)
{
    return gw_viewport_project(&board->pen->viewport, point);
}

static gboolean is_in_view(const Board *board, GwPoint point)
{
    return gw_point_exists(point) &&
           gw_rect_holds(gw_rect_grown(board->pen->viewport.area, board->radius), pixel_of(board, point));
}

static gboolean is_on_board(const GwCase *test_case, GwPoint point)
{
    return gw_region_holds(gw_case_region(test_case), point);
}

static GwPiece piece_on(const GwCase *test_case, GwPoint point)
{
    for (int role = 0; role < test_case->problem->n_roles; role++) {
        const int index = gw_case_find(test_case, role, point);
        if (index >= 0)
            return (GwPiece){role, index};
    }
    return GW_NO_PIECE;
}

static GwPhrase name_of(const GwCase *test_case, GwPoint point)
{
    const GwProblem *problem = test_case->problem;
    const GwPiece piece =
        gw_problem_geometry(problem)->place_width == 0 ? piece_on(test_case, point) : GW_NO_PIECE;
    return gw_piece_exists(piece) ? gw_problem_piece_name(problem, piece)
                                  : gw_problem_point_name(problem, point);
}

static const GwEntry *entry_at(const Board *board, guint index)
{
    return &g_array_index(board->moment.table, GwEntry, index);
}

static GwColour colour_of_written(const GwPalette *palette)
{
    return gw_colour_mix(gw_colour_of_mine(palette), palette->paper, 0.62);
}

static void path_place(const Board *board, GwPoint point, double inset)
{
    if (!is_in_view(board, point))
        return;
    if (board->cell > 0)
        gw_path_rect(board->pen, gw_rect_about(pixel_of(board, point), fmax(board->cell / 2 - inset, 0.7)));
    else
        gw_path_circle(board->pen, pixel_of(board, point), HALO - inset);
}

static void paint_stores(const Board *board)
{
    GwPen *pen = board->pen;
    for (guint i = 0; i < board->moment.table->len; i++)
        if (entry_at(board, i)->is_written)
            path_place(board, entry_at(board, i)->point, 0);
    const double opacity =
        board->test_case->tiles != NULL ? gw_opacity_over(board->test_case, board->cell) : 1;
    gw_pen_tint(pen, colour_of_written(pen->palette), opacity);
    cairo_fill(pen->cr);

    const gboolean is_roomy = board->cell == 0 || board->cell >= CELL_FOR_TEXT;
    for (guint i = 0; i < board->moment.queue->len; i++)
        path_place(board, g_array_index(board->moment.queue, GwPoint, i), is_roomy ? 2.5 : 0);
    gw_pen_tint(pen, gw_colour_of_queued(pen->palette), fmax(opacity, 0.6));
    cairo_fill_preserve(pen->cr);
    gw_stroke(pen, pen->palette->ink, is_roomy ? 1.2 : 0);
}

static GwHop look_of(const Board *board)
{
    return (GwHop){board->moment.here, board->moment.next, board->radius,
                   gw_colour_of_mine(board->pen->palette), TRUE};
}

/* Where both go the same way, they run side by side. */
static void lay_out_departure(const Board *board, GwHop *wrong, GwHop *right)
{
    const GwDeparture *departure = board->departure;
    *wrong =
        (GwHop){departure->wrong_from, departure->wrong_to, board->radius, board->pen->palette->bad, TRUE};
    *right = (GwHop){departure->right_from, departure->right_to, board->radius, board->pen->palette->good};
    /* Where it made no move at all, the place that it should have left is ringed. */
    if (!gw_point_exists(wrong->to))
        wrong->to = gw_point_exists(wrong->from) ? wrong->from : right->from;
    if (!gw_point_exists(right->to))
        right->to = right->from;
    if (gw_point_equal(wrong->to, right->to)) {
        right->radius += 5;
        wrong->shift = gw_point_equal(wrong->from, right->from) ? 7 : 0;
        right->shift = -wrong->shift;
    }
}

static gboolean shows_departure(const Board *board)
{
    const GwDeparture *departure = board->departure;
    return departure != NULL &&
           (gw_point_exists(departure->wrong_from) || gw_point_exists(departure->wrong_to) ||
            gw_point_exists(departure->right_from) || gw_point_exists(departure->right_to));
}

static void paint_ground(GwPen *pen, const GwScene *scene)
{
    const Board board = board_of(pen, scene);
    paint_stores(&board);
    if (is_in_view(&board, board.moment.here))
        gw_draw_spotlight(pen, pixel_of(&board, board.moment.here), board.radius - 5 * (board.radius > 25));
    if (shows_departure(&board)) {
        GwHop wrong;
        GwHop right;
        lay_out_departure(&board, &wrong, &right);
        gw_paint_hop(pen, right);
        gw_paint_hop(pen, wrong);
    } else {
        gw_paint_hop(pen, look_of(&board));
    }
}

/* In the corner of a square that a piece or a tile fills, or in its state's part of the square. */
static void write_badge(const Board *board, const GwEntry *entry, const char *text)
{
    GwPen *pen = board->pen;
    const GwColour ground = entry->is_fresh ? pen->palette->ink : pen->palette->card;
    const GwSpot spot =
        gw_spot_of_mark(pen, entry->point, MAX(entry->state, 0), entry->state >= 0 ? board->states : 1);
    const double letters = (double)g_utf8_strlen(text, -1);
    const double room = entry->state >= 0 ? 1.8 * spot.radius : 0.8 * board->cell;
    const double wanted = CLAMP((board->test_case->tiles != NULL ? 0.24 : 0.16) * board->cell, 9, 20);
    const GwFont font = {fmin(wanted, room / (letter_width * fmax(letters, 2))), entry->is_written,
                         entry->is_fresh     ? pen->palette->paper
                         : entry->is_written ? pen->palette->ink
                                             : pen->palette->faint_ink};
    if (font.size < smallest_text)
        return;
    const GwPixel size = gw_text_size(pen, text, font, 0);
    const double width = fmax(size.x + (entry->state >= 0 ? 2 : 6), size.y);
    const GwRect badge = {spot.centre.x + spot.radius - width, spot.centre.y + spot.radius - size.y, width,
                          size.y};
    gw_path_rounded(pen, badge, 4);
    gw_fill_and_stroke(pen, ground, pen->palette->faint_ink, 0.8);
    gw_text(pen, text, font, gw_rect_centre(badge), GW_CENTRED);
    gw_label_avoid(pen, badge);
}

static void write_in_square(const Board *board, const GwEntry *entry, const char *text, GwNumbers *numbers)
{
    GwPen *pen = board->pen;
    const GwPixel at = pixel_of(board, entry->point);
    const double letters = (double)g_utf8_strlen(text, -1);
    GwFont font = {fmin(numbers->font.size * (entry->is_written ? 1 : 0.7),
                        0.7 * board->cell / (letter_width * letters)),
                   entry->is_written, entry->is_written ? pen->palette->ink : pen->palette->faint_ink};
    const GwRect box = {at.x - letter_width * letters * font.size / 2, at.y - font.size / 2,
                        letter_width * letters * font.size, font.size};
    if (font.size < smallest_text)
        return;
    if (entry->is_fresh || board->cell >= CELL_FOR_LABELS_BETWEEN)
        gw_label_avoid(pen, box);
    guint64 number = 0;
    if (entry->is_fresh) {
        gw_path_rounded(pen, gw_rect_grown(box, font.size / 5), font.size / 4);
        gw_fill(pen, pen->palette->ink);
        font.colour = pen->palette->paper;
        gw_text(pen, text, font, at, GW_CENTRED);
    } else if (font.size == numbers->font.size &&
               g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT32, &number, NULL)) {
        gw_numbers_add(numbers, (guint32)number, at);
    } else {
        gw_text(pen, text, font, at, GW_CENTRED);
    }
}

/* A table's filling is written out only while there is little of it in view, and no terrain under it. */
static void write_in_squares(const Board *board)
{
    GwNumbers numbers =
        gw_numbers(board->pen, (GwFont){fmin(CLAMP(0.3 * board->cell, 9, 44), 0.5 * board->cell), TRUE,
                                        board->pen->palette->ink});
    const gboolean has_terrain = board->test_case->problem->board.n_tiles > 1;
    int words_left = has_terrain ? 0 : MOST_WORDS;
    for (guint i = 0; i < board->moment.table->len; i++)
        words_left -= is_in_view(board, entry_at(board, i)->point);
    for (guint i = 0; i < board->moment.table->len; i++) {
        const GwEntry *entry = entry_at(board, i);
        if (!is_in_view(board, entry->point) ||
            (!entry->is_written && (words_left < 0 || !is_on_board(board->test_case, entry->point))))
            continue;
        g_autofree char *text = gw_value_text(entry->value, LONGEST_VALUE);
        if (entry->state >= 0 || (board->cell >= CELL_FOR_BADGES &&
                                  (has_terrain || gw_piece_exists(piece_on(board->test_case, entry->point)))))
            write_badge(board, entry, text);
        else
            write_in_square(board, entry, text, &numbers);
    }
    gw_numbers_flush(board->pen, &numbers);
}

/* What has just been written comes first, so that it finds room. */
static void write_beside_places(const Board *board)
{
    const GwPalette *palette = board->pen->palette;
    int left = MOST_LABELS;
    for (int rank = 2; rank >= 0; rank--) {
        for (guint i = 0; i < board->moment.table->len && left > 0; i++) {
            const GwEntry *entry = entry_at(board, i);
            if ((entry->is_fresh ? 2 : entry->is_written) != rank || !is_in_view(board, entry->point))
                continue;
            g_autofree char *value = gw_value_text(entry->value, LONGEST_VALUE);
            g_autofree char *text =
                g_strconcat("= ", value, NULL); /* or it could be the place's own number */
            gw_label(board->pen, text, pixel_of(board, entry->point), HALO,
                     entry->is_fresh     ? palette->ink
                     : entry->is_written ? colour_of_written(palette)
                                         : palette->card);
            left--;
        }
    }
}

/* One that finds no room beside its place moves in toward the middle. */
static void label_hop(const Board *board, GwHop hop, const char *text, GwColour ground)
{
    enum { TRIES = 4 };
    if (!gw_point_exists(hop.to) || gw_label_hop(board->pen, hop, text, ground))
        return;
    const GwRect area = board->pen->viewport.area;
    const GwPixel near =
        pixel_of(board, is_in_view(board, hop.to) || !gw_point_exists(hop.from) ? hop.to : hop.from);
    for (int i = 0; i <= TRIES && gw_rect_holds(area, near); i++)
        if (gw_label(board->pen, text, gw_pixel_between(near, gw_rect_centre(area), (double)i / TRIES),
                     board->radius / 2, ground))
            return;
}

/* On a grid it stands on its own arrow or ring, so that it cannot be taken for the other's. */
static void label_departure(const Board *board, GwHop hop, const char *text, GwColour ground)
{
    if (board->cell >= CELL_FOR_LABELS_BETWEEN && is_in_view(board, hop.to)) {
        const GwPixel to = pixel_of(board, hop.to);
        const gboolean has_arrow = gw_point_exists(hop.from) && !gw_point_equal(hop.from, hop.to);
        const GwPixel spots[] = {has_arrow ? gw_pixel_between(pixel_of(board, hop.from), to, 0.5)
                                           : (GwPixel){to.x, to.y - hop.radius},
                                 {to.x, to.y + hop.radius},
                                 to};
        for (gsize i = 0; i < G_N_ELEMENTS(spots); i++)
            if (gw_label(board->pen, text, spots[i], 0, ground))
                return;
    }
    label_hop(board, hop, text, ground);
}

static void label_moves(const Board *board)
{
    const GwPoint next = board->moment.next;
    if (shows_departure(board)) {
        GwHop wrong;
        GwHop right;
        lay_out_departure(board, &wrong, &right);
        label_departure(board, wrong, _("✗ Your program"), wrong.colour);
        label_departure(board, right, _("✓ A right search"), right.colour);
    } else if (gw_point_exists(next) && !is_on_board(board->test_case, next)) {
        label_hop(board, look_of(board),
                  gw_phrase(_("%s is off the board"), name_of(board->test_case, next).text).text,
                  board->pen->palette->card);
    }
}

static void paint_marks(GwPen *pen, const GwScene *scene)
{
    const Board board = board_of(pen, scene);
    if (board.cell >= CELL_FOR_TEXT)
        write_in_squares(&board);
    label_moves(&board);
    if (board.cell == 0)
        write_beside_places(&board);
}

static GwPhrase name_waiting(gconstpointer data, int index)
{
    const Board *board = data;
    return name_of(board->test_case, g_array_index(board->moment.queue, GwPoint, index));
}

static char *name_stores(const GwReading *reading)
{
    const char *table = gw_reading_choices(reading, GW_STORE_TABLE)[0];
    const char *queue = gw_reading_choices(reading, GW_STORE_QUEUE)[0];
    if (table == NULL && queue == NULL)
        return g_strdup(_("No table or queue was recognised in your program."));
    GString *out = g_string_new(NULL);
    if (queue != NULL)
        gw_append_sentence(out, _("Your queue is “%s”."), gw_excerpt(queue, strlen(queue)).text);
    if (reading->is_recursive)
        gw_append_sentence(out, _("It has no queue. These calls are still open."));
    if (table != NULL)
        gw_append_sentence(out, _("The board shows “%s”."), gw_excerpt(table, strlen(table)).text);
    return g_string_free(out, FALSE);
}

static void paint_strip(GwPen *pen, const GwScene *scene, GwRect area)
{
    if (scene->step == GW_STEP_RESULT)
        return;
    const GwInside *inside = gw_query_inside(scene->query);
    g_autofree char *heading = name_stores(inside->reading);
    if (gw_reading_choices(inside->reading, GW_STORE_QUEUE)[0] == NULL && !inside->reading->is_recursive) {
        gw_paragraph(pen, heading, (GwFont){11, FALSE, pen->palette->faint_ink},
                     (GwPixel){area.x, area.y + 4}, area.width);
        return;
    }
    const Board board = board_of(pen, scene);
    const GwCase *test_case = board.test_case;
    const int last = test_case->problem->usual_role;
    const GwQueueRow row = {
        .heading = heading,
        .taken = gw_point_exists(board.moment.here) ? name_of(test_case, board.moment.here) : (GwPhrase){""},
        .widest = board.cell > 0 ? name_of(test_case, (GwPoint){test_case->columns, test_case->size})
                                 : gw_problem_piece_name(test_case->problem,
                                                         (GwPiece){last, gw_case_count(test_case, last)}),
        .count = (int)board.moment.queue->len,
        .name = name_waiting,
        .data = &board,
    };
    gw_paint_queue_row(pen, &row, area);
}

static void sketch_written(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_rounded(pen, gw_rect_about(at, radius - 1), 3);
    gw_fill(pen, colour_of_written(pen->palette));
}

static void sketch_fresh(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_rounded(pen, gw_rect_about(at, radius - 1), 3);
    gw_fill(pen, pen->palette->ink);
    gw_text(pen, "1", (GwFont){10, TRUE, pen->palette->paper}, at, GW_CENTRED);
}

static void sketch_look(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_circle(pen, at, radius - 2);
    gw_stroke(pen, gw_colour_of_mine(pen->palette), 2);
}

static int legend(const GwQuery *query, GwLegendItem *items)
{
    items[0] = (GwLegendItem){_("Just taken"), gw_sketch_spotlight};
    items[1] = (GwLegendItem){_("Looking at"), sketch_look};
    items[2] = (GwLegendItem){_("In the queue"), gw_sketch_queued};
    items[3] = (GwLegendItem){_("Written"), sketch_written};
    items[4] = (GwLegendItem){_("Just now"), sketch_fresh};
    return 5;
}

const GwStoryPainter gw_inside_painter = {.paint_ground = paint_ground,
                                          .paint_marks = paint_marks,
                                          .legend = legend,
                                          .paint_aside = gw_paint_listing,
                                          .aside_is_source = TRUE,
                                          .paint_strip = paint_strip,
                                          .prepare = prepare,
                                          .free_prepared = moment_free};
