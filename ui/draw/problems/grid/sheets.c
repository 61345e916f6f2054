#include "ui/draw/problems/grid/sheets.h"

#include <math.h>

#include "ui/draw/problems/grid/sheet.h"

enum { TITLE = 17, GAP = 8, NOTE = 18, SMALLEST = 30, MOST_SHEETS = 64 };

typedef struct {
    int columns;
    GwPixel room; /* for each board */
    double cell;
} Plan;

/* As many columns as make the boards largest. */
static Plan plan_for(const GwCase *test_case, int count, GwRect area)
{
    Plan best = {1};
    for (int columns = 1; columns <= count; columns++) {
        const int rows = (count + columns - 1) / columns;
        const GwPixel room = {floor((area.width + GAP) / columns - GAP),
                              floor((area.height + GAP) / rows - GAP - TITLE)};
        const double cell = fmin(room.x / test_case->columns, room.y / test_case->size);
        if (cell > best.cell && room.x >= SMALLEST && room.y >= SMALLEST / 2.0)
            best = (Plan){columns, room, cell};
    }
    return best;
}

/* With no room for the words, the state's number stands alone. Returns whether they fitted. */
static gboolean paint_title(GwPen *pen, const GwSheet *sheet, GwPixel at, double width)
{
    const GwPhrase title = gw_call_title(sheet->call, sheet->state);
    GwFont font = {12, TRUE, pen->palette->ink};
    while (font.size > 9 && gw_text_size(pen, title.text, font, 0).x > width)
        font.size--;
    const gboolean fits = gw_text_size(pen, title.text, font, 0).x <= width || sheet->state < 0;
    cairo_save(pen->cr);
    gw_path_rect(pen, (GwRect){at.x, at.y - TITLE, width + 2, TITLE});
    cairo_clip(pen->cr);
    gw_text(pen, fits ? title.text : gw_number(sheet->state).text, font, at, (GwPixel){0, 1});
    cairo_restore(pen->cr);
    return fits;
}

static void keep_as_it_is(cairo_surface_t *image)
{
}

static void paint_small_board(GwPen *pen, const GwSheet *sheet, GwRect frame)
{
    void (*const embed_cells)(cairo_surface_t *) = pen->embed_cells;
    /* A shape for each cell of each sheet would make a huge file. */
    if (pen->is_vector && embed_cells == NULL &&
        frame.width < GW_SMALLEST_SHAPE_WHEN_SMALL * sheet->scene->query->test_case->columns)
        pen->embed_cells = keep_as_it_is;
    const GwViewport whole = pen->viewport;
    pen->viewport.area = frame;
    gw_viewport_fit(&pen->viewport, gw_grid_extent(sheet->scene->query->test_case, 0), 0);
    const double cell = pen->viewport.camera.scale;
    gw_path_rect(pen, gw_rect_grown(frame, 0.5));
    gw_stroke(pen, pen->palette->faint_ink, 1);
    gw_sheet_paint(pen, sheet);
    gw_sheet_paint_pieces(pen, sheet, fmax(0.42 * cell, 3));
    if (gw_region_holds(gw_case_region(sheet->scene->query->test_case), sheet->scene->pointer))
        gw_draw_spotlight(pen, gw_viewport_project(&pen->viewport, sheet->scene->pointer), fmax(cell / 2, 4));
    pen->viewport = whole;
    pen->embed_cells = embed_cells;
}

void gw_grid_paint_sheets(GwPen *pen, const GwScene *scene, GwRect area)
{
    const GwGridResult *result = gw_grid_result_of(scene);
    const GwCase *test_case = scene->query->test_case;
    int all = 0;
    for (int i = 0; result != NULL && i < result->evaluation.n_shown; i++)
        all += result->evaluation.shown[i]->n_states;
    area.height -= all > GW_MOST_SHOWN_CALLS ? NOTE : 0;
    int count = MIN(all, MOST_SHEETS);
    while (count > 0 && plan_for(test_case, count, area).cell == 0)
        count--;
    const Plan plan = plan_for(test_case, count, area);
    const GwPixel size = {plan.cell * test_case->columns, plan.cell * test_case->size};
    const double pitch = plan.columns > 1 ? plan.room.x + GAP : area.width;
    GwPhrase note =
        count < all ? gw_phrase(_("The first %s of %s sheets"), gw_number(count).text, gw_number(all).text)
                    : (GwPhrase){""};
    GwRect frame = {0};
    for (int i = 0, call = 0, state = 0; i < count; i++, state++) {
        if (state == result->evaluation.shown[call]->n_states) {
            call++;
            state = 0;
        }
        const GwCall *shown = result->evaluation.shown[call];
        const GwSheet sheet = {scene, result, shown, shown->n_states > 1 ? state : -1, .is_small = TRUE};
        const int row = i / plan.columns;
        frame = (GwRect){area.x + 1 + i % plan.columns * pitch,
                         area.y + TITLE + row * (ceil(size.y) + TITLE + GAP), size.x, size.y};
        if (!paint_title(pen, &sheet, (GwPixel){frame.x, frame.y - 2}, plan.room.x) && count == all)
            note = gw_phrase("%s … %d", gw_call_title(shown, 0).text, shown->n_states - 1);
        paint_small_board(pen, &sheet, frame);
    }
    if (count > 0)
        gw_text(pen, note.text, (GwFont){11, FALSE, pen->palette->faint_ink},
                (GwPixel){area.x, frame.y + frame.height + 4}, (GwPixel){0, 0});
}
