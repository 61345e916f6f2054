#include "ui/draw/scene/listing.h"

#include <math.h>

#include "core/inside/story.h"
#include "ui/draw/scene/legend.h"
#include "ui/draw/tools/lettering.h"

enum { HEADING = 20, GUTTER = 36, ROW = 15, LONGEST_LINE = 240, LONGEST_VALUE = 24, MOST_VARIABLE_ROWS = 6 };

static GwFont code_font(GwColour colour)
{
    return (GwFont){10, FALSE, colour, .is_fixed = TRUE};
}

static char *shown_text(GwSourceLine line)
{
    g_autofree char *whole = gw_source_line_text(line);
    g_autoptr(GString) text = g_string_new(g_strchomp(whole));
    g_string_replace(text, "\t", "    ", 0);
    if (g_utf8_strlen(text->str, -1) > LONGEST_LINE)
        g_string_append(
            g_string_truncate(text, g_utf8_offset_to_pointer(text->str, LONGEST_LINE) - text->str), "…");
    return gw_one_line(text->str);
}

static double measure_line(GwPen *pen, GwSourceLine line, double width)
{
    g_autofree char *text = shown_text(line);
    return ceil(gw_text_size(pen, text, code_font(0), width - GUTTER).y) + 2;
}

static int count_lines(const GwSource *source)
{
    int count = 1;
    for (const char *at = source->text; (at = strchr(at, '\n')) != NULL && *++at != '\0';)
        count++;
    return count;
}

/* The listing turns by half pages, so that it stands still while a loop goes round. */
static int choose_first_line(GwPen *pen, GwSourceLine current, GwRect area)
{
    const int rows = MAX((int)(area.height / ROW), 2);
    const int half = MAX(rows / 2, 1);
    int first =
        CLAMP((current.number - rows / 4) / half * half, 0, MAX(count_lines(current.source) - rows + 2, 0)) +
        1;
    double height = 0;
    for (int number = current.number; number >= first; number--) {
        height += measure_line(pen, (GwSourceLine){current.source, number}, area.width);
        if (height > area.height)
            first = MIN(number + 1, current.number);
    }
    return MIN(first, current.number);
}

static void paint_source(GwPen *pen, GwSourceLine current, const char *sign, GwColour ground, GwRect area)
{
    const int count = count_lines(current.source);
    double y = area.y;
    for (GwSourceLine line = {current.source, choose_first_line(pen, current, area)}; line.number <= count;
         line.number++) {
        g_autofree char *text = shown_text(line);
        const double height = measure_line(pen, line, area.width);
        const gboolean is_marked = line.number == current.number && sign != NULL;
        const GwColour ink = is_marked ? gw_colour_ink_on(ground) : pen->palette->ink;
        if (y + height > area.y + area.height)
            break;
        if (is_marked) {
            gw_path_rounded(pen, (GwRect){area.x, y, area.width, height}, 3);
            gw_fill(pen, ground);
            gw_text(pen, sign, code_font(ink), (GwPixel){area.x + 2, y + 1}, (GwPixel){0, 0});
        }
        gw_text(pen, gw_phrase("%d", line.number).text, code_font(is_marked ? ink : pen->palette->faint_ink),
                (GwPixel){area.x + GUTTER - 7, y + 1}, (GwPixel){1, 0});
        gw_paragraph(pen, text, code_font(ink), (GwPixel){area.x + GUTTER, y + 1}, area.width - GUTTER);
        y += height;
    }
}

/* Returns how many found no room. */
static int flow_variables(GwPen *pen, const GArray *variables, gboolean only_changed, GwRect area,
                          GwPixel *next)
{
    int left_out = 0;
    for (guint i = 0; i < variables->len; i++) {
        const GwInScope *variable = &g_array_index(variables, GwInScope, i);
        if (variable->has_just_changed != only_changed)
            continue;
        g_autofree char *value = gw_value_text(variable->value, LONGEST_VALUE);
        g_autofree char *text =
            g_strconcat(only_changed ? GW_CHANGED_SIGN : "", variable->name, " = ", value, NULL);
        GwFont font = code_font(pen->palette->ink);
        font.bold = only_changed;
        const double width = gw_text_size(pen, text, font, 0).x;
        const GwPixel at = next->x + width > area.width ? (GwPixel){0, next->y + ROW} : *next;
        if (width > area.width || at.y + ROW > area.height) {
            left_out++;
            continue;
        }
        gw_text(pen, text, font, (GwPixel){area.x + at.x, area.y + at.y}, (GwPixel){0, 0});
        *next = (GwPixel){at.x + width + 16, at.y};
    }
    return left_out;
}

/* Those that have just changed have the first row, so that the others keep their places. */
static void paint_variables(GwPen *pen, const GwInside *inside, int step, GwRect area)
{
    g_autoptr(GArray) variables = gw_inside_list_variables(inside, step);
    const GwRect rows = {area.x, area.y + HEADING, area.width, area.height - HEADING};
    GwPixel next = {0, 0};
    int left_out = flow_variables(pen, variables, TRUE, rows, &next);
    next = (GwPixel){0, next.y + ROW};
    left_out += flow_variables(pen, variables, FALSE, rows, &next);
    gw_text(pen, _("Variables"), (GwFont){12, TRUE, pen->palette->ink}, (GwPixel){area.x, area.y + 2},
            (GwPixel){0, 0});
    if (left_out > 0)
        gw_text(pen, gw_phrase(_("%s more"), gw_number(left_out).text).text,
                (GwFont){11, FALSE, pen->palette->faint_ink}, (GwPixel){area.x + area.width, area.y + 2},
                (GwPixel){1, 0});
}

void gw_paint_listing(GwPen *pen, const GwScene *scene, GwRect area)
{
    const GwInside *inside = gw_query_inside(scene->query);
    if (inside == NULL || scene->result == NULL)
        return;
    const gboolean is_result = scene->step == GW_STEP_RESULT;
    const int step = is_result ? gw_inside_step(inside, GW_INSIDE_OPENING) : scene->step;
    const gboolean is_blamed =
        inside->departure.line.source != NULL && (is_result || gw_inside_departs_at(inside, step));
    const GwSourceLine line = is_blamed ? inside->departure.line : gw_inside_line(inside, step);
    const double variables =
        is_result ? 0 : HEADING + ROW * fmin(floor(area.height / 4 / ROW), MOST_VARIABLE_ROWS);
    g_autofree char *name = g_filename_display_basename(line.source->path);

    gw_text(pen, gw_excerpt(name, strlen(name)).text, (GwFont){12, TRUE, pen->palette->ink},
            (GwPixel){area.x, area.y}, (GwPixel){0, 0});
    paint_source(pen, line,
                 is_blamed   ? "✗"
                 : is_result ? NULL
                             : "▶",
                 is_blamed ? pen->palette->bad : gw_colour_of_mine(pen->palette),
                 (GwRect){area.x, area.y + HEADING, area.width, area.height - HEADING - variables});
    if (!is_result)
        paint_variables(pen, inside, step,
                        (GwRect){area.x, area.y + area.height - variables, area.width, variables});
}
