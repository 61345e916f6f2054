#include "ui/window/gallery.h"

#include "core/problems/catalog.h"
#include "core/problems/grid/shelf.h"
#include "ui/board/sketches.h"
#include "ui/draw/figure.h"
#include "ui/problems/page-kind.h"
#include "ui/widgets/widgets.h"

enum { PICTURE = 128, CARD = PICTURE + 16, MOST_COLUMNS = 6, TALLEST = 600, SMALL_PRINT = 40 };

/* It is drawn at twice the size, so that it has the detail of a board. */
static void draw_example(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer example)
{
    const GwFigureLayout layout = {.board = {0, 0, 2 * width, 2 * height}};
    GwScene scene = gw_scene(gw_document_result(example), GW_STEP_RESULT);
    scene.query = gw_document_query(example);
    cairo_scale(cr, 0.5, 0.5);
    g_auto(GwPen) pen = gw_pen(cr, gw_widget_palette(GTK_WIDGET(area)));
    pen.viewport = gw_figure_fit(&layout, scene.query);
    /* A scale bar and notes, at the foot of the view, would be too small to read. */
    pen.viewport.area.y -= SMALL_PRINT;
    pen.viewport.area.height += 2 * SMALL_PRINT;
    gw_path_rounded(&pen, layout.board, 16);
    cairo_clip(cr);
    gw_painter_for(gw_document_problem(example))->paint(&pen, &scene);
}

static GtkWidget *button_new(GtkMenuButton *opener, GtkWidget *content, const char *name, const char *action,
                             GVariant *target)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, "action-target",
                                     target, "action-name", action, NULL);
    gw_widget_name(button, name);
    g_signal_connect_object(button, "clicked", G_CALLBACK(gtk_menu_button_popdown), opener,
                            G_CONNECT_SWAPPED);
    return button;
}

static GtkWidget *card_new(GtkMenuButton *opener, GtkWidget *picture, const char *title, const char *action,
                           GVariant *target)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    g_object_set(picture, "width-request", PICTURE, "height-request", PICTURE, NULL);
    gtk_box_append(GTK_BOX(content), picture);
    gtk_box_append(GTK_BOX(content), g_object_new(GTK_TYPE_LABEL, "label", title, "ellipsize",
                                                  PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
    return button_new(opener, content, title, action, target);
}

static GtkWidget *problem_card_new(GtkMenuButton *opener, const GwProblem *problem)
{
    GtkWidget *picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GwDocument *example = gw_example_open(problem, 0);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_example, example, g_object_unref);
    g_signal_connect_object(example, "changed", G_CALLBACK(gtk_widget_queue_draw), picture,
                            G_CONNECT_SWAPPED);
    GtkWidget *card =
        card_new(opener, picture, _(problem->title), "win.show-page", g_variant_new_string(problem->id));
    if (problem->number > 0)
        gtk_widget_set_tooltip_text(card, gw_phrase(_("Baekjoon %d"), problem->number).text);
    return card;
}

/* A fault starts with its file's path. */
static GtkWidget *fault_new(GtkMenuButton *opener, const char *fault)
{
    const char *suffix = strstr(fault, GW_PROBLEM_SUFFIX ":");
    g_autofree char *path = g_strndup(fault, suffix != NULL ? suffix - fault + strlen(GW_PROBLEM_SUFFIX) : 0);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", fault, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "css-classes",
                                    (const char *[]){"error", NULL}, NULL);
    return button_new(opener, label, fault, "win.open-problem", g_variant_new_bytestring(path));
}

/* Afresh each time, since the folder of problems may have changed. */
static void make_gallery(GtkMenuButton *button, gpointer data)
{
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) problems = gw_catalog_list(&gw_catalog, faults);
    const int columns =
        CLAMP(gtk_widget_get_width(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(button)))) / CARD - 1, 3,
              MOST_COLUMNS);
    GtkGrid *cards = g_object_new(GTK_TYPE_GRID, "css-classes", (const char *[]){"gallery", NULL}, NULL);
    for (int i = 0; i <= (int)problems->len; i++) {
        GtkWidget *card =
            i < (int)problems->len
                ? problem_card_new(button, problems->pdata[i])
                : card_new(button,
                           g_object_new(GTK_TYPE_IMAGE, "icon-name", "list-add-symbolic", "pixel-size", 32,
                                        "css-classes", (const char *[]){"preview", NULL}, NULL),
                           _("New Problem…"), "win.new-problem", NULL);
        gtk_grid_attach(cards, card, i % columns, i / columns, 1, 1);
    }
    for (guint i = 0; i < faults->len; i++)
        gtk_grid_attach_next_to(cards, fault_new(button, faults->pdata[i]), NULL, GTK_POS_BOTTOM, columns, 1);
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
