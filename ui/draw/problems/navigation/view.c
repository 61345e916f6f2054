#include "ui/draw/problems/navigation/view.h"

#include <math.h>

#include "core/problems/navigation/solver.h"
#include "ui/draw/problems/navigation/pieces.h"
#include "ui/draw/problems/navigation/readings.h"
#include "ui/draw/tools/lettering.h"

enum { HEADING = 20, ACTION_ROWS = 46, GAP = 10 };

static void draw_use(GwPen *pen, GwPixel at, double cell, const GwFlagUse *use, int party)
{
    if (use->name != NULL) {
        gw_text(pen, _(use->name), (GwFont){round(0.175 * cell), FALSE, pen->palette->ink}, at, GW_CENTRED);
        return;
    }
    const double pitch = 0.33 * cell;
    at.x -= pitch * (__builtin_popcount(use->candidates) - 1) / 2;
    for (int i = 0; i < GW_MAX_CANDIDATES; i++) {
        if (gw_flag_tells_of(use, i)) {
            gw_draw_candidate(pen, at, 0.135 * cell, i, i == party);
            at.x += pitch;
        }
    }
}

/* From three flags to a step, a line at a time. Returns the height it took. */
static double draw_look_up(GwPen *pen, GwRect area, const GwView *view, const GwExplanation *why, int party)
{
    enum { LINE = 15, ENTRY = 28, HEIGHT = HEADING + 3 * LINE + 2 * ENTRY };
    const GwPalette *palette = pen->palette;
    const GwLookUp *look_up = &why->look_up;
    const GwFont note = {11, FALSE, palette->faint_ink};
    const GwPixel flush_left = {0, 0.5};
    const double pitch = area.width / 7.5;
    const double right = area.x + area.width - pitch / 2;
    if (HEIGHT > area.height)
        return 0;
    gw_text(pen, _("The party’s row"), (GwFont){12, TRUE, palette->ink}, (GwPixel){area.x, area.y},
            (GwPixel){0, 0});

    const char *const names[] = {_("flags"), _("less the lowest"), _("digits")};
    double y = area.y + HEADING + LINE / 2.0;
    for (int line = 0; line < 3; line++) {
        gw_text(pen, names[line], note, (GwPixel){area.x, y}, flush_left);
        for (int i = 0; i < 3; i++) {
            const gint32 flag = view->flags[3 * look_up->row + i];
            const int numbers[] = {flag, flag - look_up->digits[i], look_up->digits[i]};
            gw_draw_number(pen, (guint32)numbers[line],
                           line == 1 ? note : (GwFont){12, line == 2, palette->ink},
                           (GwPixel){right - (2 - i) * pitch, y});
        }
        y += LINE;
    }
    gw_path_rect(pen, (GwRect){right - 2.5 * pitch, round(y - 1.5 * LINE), 3 * pitch, 1});
    gw_fill(pen, palette->faint_ink);

    y += (ENTRY - LINE) / 2.0;
    gw_text(pen, look_up->table.text, note, (GwPixel){area.x, y}, flush_left);
    for (int i = 0; i < 2; i++) {
        const int candidate = look_up->candidates[i];
        const double x = right - 2.1 * pitch * (1 - i);
        gw_draw_candidate(pen, (GwPixel){x - 20, y}, 7, candidate, candidate == party);
        gw_draw_reading(pen, (GwPixel){x, y}, 10, look_up->entry[i], candidate, candidate == party);
    }
    y += ENTRY - 2;
    gw_text(pen, look_up->meaning.text, (GwFont){11, TRUE, palette->ink}, (GwPixel){area.x, y}, flush_left);
    gw_draw_action(pen, (GwPixel){right, y}, 9, why->action, palette->ink);
    return HEIGHT;
}

/* The strategy's code for one candidate. A blank is an offset that Anna has ruled out. Returns the height it
 * took. */
static double draw_near_flags(GwPen *pen, GwRect area, const GwExplanation *why, int candidate)
{
    const double cell = area.width / 7;
    const GwFont note = {10, FALSE, pen->palette->faint_ink};
    const char *text =
        _("In the middle is the party’s near cell. Each number is its flag if the party is there.");
    const double text_width = area.width - 3 * cell - GAP / 2.0;
    const double height = HEADING + fmax(3 * cell, gw_text_size(pen, text, note, text_width).y);
    if (height > area.height)
        return 0;

    gw_text(pen, _("Near flags"), (GwFont){12, TRUE, pen->palette->ink}, (GwPixel){area.x, area.y},
            (GwPixel){0, 0});
    for (int i = 0; i < GW_VIEW_CELLS; i++) {
        const GwPixel at = {area.x + (gw_view_offset(i).x + 1.5) * cell,
                            area.y + HEADING + (gw_view_offset(i).y + 1.5) * cell};
        const int flag = why->near_flags[i];
        const gboolean is_possible = flag > 0;
        gw_path_rounded(pen, gw_rect_about(at, cell / 2 - 1), 3);
        gw_fill_and_stroke(pen, is_possible ? pen->palette->series[candidate] : pen->palette->paper,
                           pen->palette->rule, 1);
        if (is_possible)
            gw_draw_number(pen, (guint32)flag,
                           (GwFont){round(cell / 2), TRUE, gw_colour_ink_on(pen->palette->series[candidate])},
                           at);
    }
    gw_paragraph(pen, text, note, (GwPixel){area.x + area.width - text_width, area.y + HEADING}, text_width);
    return height + GAP;
}

void gw_draw_view(GwPen *pen, GwRect square, const GwView *view, const GwExplanation *why, int party)
{
    const GwPalette *palette = pen->palette;
    const double cell = square.width / 3;
    for (int i = 0; i < GW_VIEW_CELLS; i++) {
        const GwPoint offset = gw_view_offset(i);
        const GwPixel at = {square.x + (offset.x + 1.5) * cell, square.y + (offset.y + 1.5) * cell};
        const GwFlagUse *use = why != NULL && why->uses[i].job != GW_FLAG_SPARE ? &why->uses[i] : NULL;
        const GwColour cloth =
            gw_cloth_colour(palette, use != NULL ? gw_cloth_if_read(use, party) : GW_CLOTH_PLAIN);
        gw_path_rounded(pen, gw_rect_about(at, cell / 2 - 1), cell / 12);
        if (i == GW_VIEW_CENTRE)
            gw_fill_and_stroke(pen, palette->grass, palette->ink, 2);
        else
            gw_fill(pen, palette->grass);

        gw_sketch_flag(pen, at, cell / 2, &cloth);
        const double size = gw_number_size((guint32)view->flags[i], GW_FLAG_WIDTH * cell, 0.28 * cell);
        if (size > 0)
            gw_draw_number(pen, (guint32)view->flags[i], (GwFont){size, TRUE, gw_colour_ink_on(cloth)},
                           (GwPixel){at.x, at.y - GW_FLAG_RISE * cell});
        else /* A user's flag can have ten digits, which fit only under the cloth. */
            gw_draw_number(pen, (guint32)view->flags[i], (GwFont){cell / 6.8, FALSE, palette->ink},
                           (GwPixel){at.x, at.y + 0.37 * cell});

        if (use != NULL)
            draw_use(pen, (GwPixel){at.x + 0.09 * cell, at.y + 0.26 * cell}, cell, use, party);
        else if (i == GW_VIEW_CENTRE && size > 0)
            gw_sketch_bruno(pen, (GwPixel){at.x + 0.06 * cell, at.y + 0.23 * cell}, 0.2 * cell, NULL);
    }
    if (why != NULL && why->look_up.entry[0] != '\0') {
        gw_path_rounded(pen, (GwRect){square.x, square.y + why->look_up.row * cell, square.width, cell},
                        cell / 10);
        gw_stroke(pen, palette->series[party], fmax(cell / 22, 3));
    }
}

static void draw_actions(GwPen *pen, const GwNavigationResult *result, GwPoint cell, GwRect area)
{
    const GwActions answer = gw_navigation_actions(result, cell);
    const double pitch = area.width / GW_MAX_CANDIDATES;
    for (int i = 0; i < result->island.count; i++) {
        if (!gw_point_exists(result->island.candidates[i]))
            continue;
        const double x = area.x + (i + 0.5) * pitch;
        const GwAction action = answer.length == result->island.count ? answer.toward[i] : GW_N_ACTIONS;
        const gboolean right = gw_action_is_right(action, cell, result->island.candidates[i]);
        gw_draw_candidate(pen, (GwPixel){x, area.y + 11}, 9, i, i == result->base.query.focus);
        gw_draw_action(pen, (GwPixel){x, area.y + 35}, 8, action,
                       right ? pen->palette->ink : pen->palette->bad);
        if (!right) {
            gw_path_rounded(pen, gw_rect_about((GwPixel){x, area.y + 35}, 11), 3);
            gw_stroke(pen, pen->palette->bad, 1.5);
        }
    }
}

/* Each paragraph is there whole, or not at all. */
static void draw_decoding(GwPen *pen, const GwExplanation *why, GwRect area)
{
    const char *const paragraphs[] = {why->bearings, why->reading};
    const GwFont font = {11, FALSE, pen->palette->faint_ink};
    double y = area.y;
    for (gsize i = 0; i < G_N_ELEMENTS(paragraphs); i++) {
        g_autofree char *sentence = g_strconcat(paragraphs[i], ".", NULL);
        sentence[0] = g_ascii_toupper(sentence[0]);
        if (y + gw_text_size(pen, sentence, font, area.width).y > area.y + area.height)
            return;
        y += gw_paragraph(pen, sentence, font, (GwPixel){area.x, y}, area.width) + GAP / 2.0;
    }
}

void gw_navigation_paint_aside(GwPen *pen, const GwScene *scene, GwRect area)
{
    const GwNavigationResult *result = (const GwNavigationResult *)scene->result;
    const GwFont heading = {12, TRUE, pen->palette->ink};
    gw_text(pen, _("Bruno sees"), heading, (GwPixel){area.x, area.y}, (GwPixel){0, 0});
    const GwRect square = {area.x, area.y + HEADING, area.width, area.width};
    if (result == NULL || !gw_point_exists(result->bruno) || result->grade.largest_flag == 0 ||
        result->island.count == 0) {
        gw_path_rounded(pen, gw_rect_grown(square, -1), 5);
        gw_stroke(pen, pen->palette->rule, 1);
        return;
    }

    const GwPoint cell = gw_navigation_position(result, scene->step);
    const GwView view = gw_view_at(result->flags, result->island.size, cell);
    g_auto(GwExplanation) why = {0};
    const gboolean decoded = gw_navigation_explain(result, cell, &why);
    gw_draw_view(pen, square, &view, decoded ? &why : NULL, result->base.query.focus);
    double y = square.y + square.height + GAP;
    gw_text(pen, _("His actions"), heading, (GwPixel){area.x, y}, (GwPixel){0, 0});
    draw_actions(pen, result, cell, (GwRect){area.x, y + HEADING, area.width, ACTION_ROWS});
    y += HEADING + ACTION_ROWS + GAP;
    if (!decoded)
        return;
    const GwRect rest = {area.x, y, area.width, area.y + area.height - y};
    y += why.look_up.entry[0] != '\0' ? draw_look_up(pen, rest, &view, &why, result->base.query.focus)
                                      : draw_near_flags(pen, rest, &why, result->base.query.focus);
    draw_decoding(pen, &why, (GwRect){area.x, y, area.width, area.y + area.height - y});
}
