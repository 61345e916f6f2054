#include "ui/window/gallery.h"

#include "core/problems/catalog.h"
#include "ui/board/sketches.h"
#include "ui/draw/figure.h"
#include "ui/problems/page-kind.h"
#include "ui/widgets/widgets.h"

enum { PICTURE = 168, MOST_COLUMNS = 4, TALLEST = 480, SMALL_PRINT = 40 };

/* It is drawn at twice the size, so that it has the detail of a board. */
static void draw_example(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const GwResult *result = data;
    const GwFigureLayout layout = {.board = {0, 0, 2 * width, 2 * height}};
    const GwScene scene = gw_scene(result, GW_STEP_RESULT);
    cairo_scale(cr, 0.5, 0.5);
    g_auto(GwPen) pen = gw_pen(cr, gw_widget_palette(GTK_WIDGET(area)));
    pen.viewport = gw_figure_fit(&layout, scene.query);
    /* A scale bar and notes, at the foot of the view, would be too small to read. */
    pen.viewport.area.y -= SMALL_PRINT;
    pen.viewport.area.height += 2 * SMALL_PRINT;
    gw_path_rounded(&pen, layout.board, 16);
    cairo_clip(cr);
    gw_painter_for(gw_result_problem(result))->paint(&pen, &scene);
}

static GtkWidget *card_new(int index, GtkMenuButton *opener)
{
    const GwProblem *problem = gw_catalog.problems[index];
    g_autoptr(GwDocument) example = gw_example_open(&gw_page_kind_for(problem)->examples[0]);
    GtkDrawingArea *picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE, "content-height", PICTURE,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(picture, draw_example, gw_solve(gw_document_query(example), NULL),
                                   (GDestroyNotify)gw_result_free);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_box_append(GTK_BOX(content), GTK_WIDGET(picture));
    gtk_box_append(GTK_BOX(content), gtk_label_new(_(problem->title)));
    GtkWidget *card = g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, "action-target",
                                   g_variant_new_int32(index), "action-name", "win.show-page", NULL);
    gw_widget_name(card, _(problem->title));
    g_signal_connect_object(card, "clicked", G_CALLBACK(gtk_menu_button_popdown), opener, G_CONNECT_SWAPPED);
    return card;
}

static void make_gallery(GtkMenuButton *button, gpointer data)
{
    if (gtk_menu_button_get_popover(button) != NULL)
        return;
    GtkGrid *cards = g_object_new(GTK_TYPE_GRID, "css-classes", (const char *[]){"gallery", NULL}, NULL);
    for (int i = 0; i < gw_catalog.count; i++)
        gtk_grid_attach(cards, card_new(i, button), i % MOST_COLUMNS, i / MOST_COLUMNS, 1, 1);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", cards, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", TALLEST, NULL);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", scroller, "halign",
                                                     GTK_ALIGN_START, "has-arrow", FALSE, NULL));
}

void gw_gallery_attach(GtkMenuButton *button)
{
    gtk_menu_button_set_create_popup_func(button, make_gallery, NULL, NULL);
}
