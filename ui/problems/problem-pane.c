#include "ui/problems/problem-pane.h"

#include "core/model/statement.h"
#include "core/source/starters.h"
#include "ui/widgets/widgets.h"

static GtkWidget *label_new(const char *text, const char *css_class)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE,
                        "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 24, "css-classes",
                        (const char *[]){css_class, NULL}, NULL);
}

/* A line break counts only before an empty line or an item of a list. */
static GtkWidget *paragraph_new(const char *text)
{
    g_autoptr(GRegex) wrap = g_regex_new("(?<=\\S)[ \r]*\n *(?=[^\\s-]|-\\S)", 0, 0, NULL);
    g_autofree char *joined = g_regex_replace_literal(wrap, text, -1, 0, " ", 0, NULL);
    g_autofree char *escaped = g_markup_escape_text(joined, -1);
    g_auto(GStrv) parts = g_strsplit(escaped, "`", -1);
    g_autoptr(GString) markup = g_string_new("\n");
    for (int i = 0; parts[i] != NULL; i++)
        g_string_append_printf(markup, i % 2 == 0 ? "%s" : "<tt>%s</tt>", parts[i]);
    g_string_replace(markup, "\n- ", "\n• ", 0);
    GtkWidget *label = label_new(NULL, NULL);
    gtk_label_set_markup(GTK_LABEL(label), markup->str + 1);
    return label;
}

static GtkWidget *code_new(const char *text)
{
    GtkWidget *label = label_new(text, "code");
    g_object_set(label, "selectable", TRUE, "hexpand", TRUE, "css-classes",
                 (const char *[]){"code", "sheet", NULL}, NULL);
    return label;
}

static GtkWidget *table_new(const char *text)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 16, "row-spacing", 2, "css-classes",
                                 (const char *[]){"sheet", NULL}, NULL);
    g_auto(GStrv) rows = g_strsplit(text, "\n", -1);
    for (int y = 0; rows[y] != NULL; y++) {
        g_auto(GStrv) cells = g_strsplit(rows[y], "|", -1);
        for (int x = 0; cells[x] != NULL; x++) {
            GtkWidget *cell = label_new(cells[x], y == 0 ? "heading" : NULL);
            g_object_set(cell, "wrap", x > 0, "hexpand", x > 0, NULL);
            gtk_grid_attach(grid, cell, x, y, 1, 1);
        }
    }
    return GTK_WIDGET(grid);
}

static GtkWidget *button_new(const char *label, const char *action, GVariant *target)
{
    return g_object_new(GTK_TYPE_BUTTON, "label", label, "halign", GTK_ALIGN_START, "css-classes",
                        (const char *[]){"small", NULL}, "action-target", target, "action-name", action,
                        NULL);
}

static GtkWidget *sample_new(const GwBlock *sample, int number)
{
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 4, "column-homogeneous", TRUE, NULL);
    gtk_grid_attach(grid,
                    button_new(gw_phrase(_("Open Sample %d"), number).text, "win.open-sample",
                               g_variant_new_int32(number)),
                    0, 0, 1, 1);
    gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", _("Answer:"), "xalign", 0.0, NULL), 1, 0, 1,
                    1);
    gtk_grid_attach(grid, code_new(sample->text), 0, 1, 1, 1);
    gtk_grid_attach(grid, code_new(sample->answer), 1, 1, 1, 1);
    return GTK_WIDGET(grid);
}

static GtkWidget *fold_new(const char *title, GtkWidget *content)
{
    gtk_widget_set_margin_top(content, 4);
    return g_object_new(GTK_TYPE_EXPANDER, "label", title, "child", content, NULL);
}

static void add_model_solutions(GtkBox *column, const GwProblem *problem)
{
    for (guint i = 0; i < gw_languages()->len; i++) {
        const GwLanguage *language = gw_languages()->pdata[i];
        const char *source = gw_model_solution(problem, language, NULL);
        if (source == NULL)
            continue;
        GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
        gtk_box_append(GTK_BOX(content), button_new(_("Open It as My Solution"), "win.model-solution",
                                                    g_variant_new_string(language->keyword)));
        gtk_box_append(GTK_BOX(content), code_new(source));
        gtk_box_append(column, fold_new(gw_phrase(_("Model solution in %s"), language->name).text, content));
    }
}

static GtkWidget *statement_new(const GwProblem *problem)
{
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 9,
                                  "css-classes", (const char *[]){"padded", NULL}, NULL);
    gtk_box_append(column, label_new(_(problem->title), "title-3"));
    int samples = 0;
    int hints = 0;
    for (const GwBlock *block = problem->statement; block->kind != GW_BLOCK_END; block++) {
        const char *text = gw_block_text(block);
        if (block->kind == GW_BLOCK_HINT && hints == 0)
            gtk_box_append(column, label_new(_("If you are stuck"), "heading"));
        gtk_box_append(column, block->kind == GW_BLOCK_HEADING  ? label_new(text, "heading")
                               : block->kind == GW_BLOCK_TEXT   ? paragraph_new(text)
                               : block->kind == GW_BLOCK_TABLE  ? table_new(text)
                               : block->kind == GW_BLOCK_CODE   ? code_new(text)
                               : block->kind == GW_BLOCK_SAMPLE ? sample_new(block, ++samples)
                               : block->kind == GW_BLOCK_HINT
                                   ? fold_new(gw_phrase(_("Hint %d"), ++hints).text, paragraph_new(text))
                                   : fold_new(_("The idea"), paragraph_new(text)));
    }
    add_model_solutions(column, problem);
    return GTK_WIDGET(column);
}

/* Laying out so much text would hold up the window's first frame by a fifth. */
static void fill(GtkWidget *pane, gconstpointer problem)
{
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(pane), statement_new(problem));
}

void gw_problem_pane_set_problem(GtkWidget *pane, const GwProblem *problem)
{
    gw_widget_after_first_frame(pane, fill, problem);
}

GtkWidget *gw_problem_pane_new(const GwProblem *problem)
{
    GtkWidget *pane = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "focusable", TRUE, NULL);
    gw_widget_name(pane, _("Problem"));
    gw_problem_pane_set_problem(pane, problem);
    return pane;
}
