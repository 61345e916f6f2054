/* Every piece with its place and its answer, and exact entry for the selected one or a new one. */
#include "ui/panel/panel.h"

#include "ui/document/document-edits.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

typedef struct {
    GwPart part;
    GwCanvas *canvas;
    GtkWidget *table, *name, *add, *remove, *coordinates[2];
} List;

/* Rows run through the roles in order. A gap keeps its row, and says that its number is free. */
static GwPiece piece_of_row(const GwCase *test_case, int row)
{
    for (int role = 0; role < test_case->problem->n_roles; role++) {
        if (row < gw_case_count(test_case, role))
            return (GwPiece){role, row};
        row -= gw_case_count(test_case, role);
    }
    return GW_NO_PIECE;
}

static int row_of_piece(const GwCase *test_case, GwPiece piece)
{
    int row = piece.index;
    for (int role = 0; role < piece.role; role++)
        row += gw_case_count(test_case, role);
    return row;
}

static void fill_row(gpointer data, int row, char **texts)
{
    const List *self = data;
    const GwCase *test_case = gw_document_case(self->part.document);
    const GwResult *result = gw_document_result(self->part.document);
    const GwPiece piece = piece_of_row(test_case, row);
    if (!gw_piece_exists(piece))
        return;
    const GwPoint point = gw_case_get(test_case, piece);
    texts[0] = g_strdup(gw_problem_piece_name(test_case->problem, piece).text);
    texts[1] = g_strdup(gw_point_exists(point) ? gw_problem_point_name(test_case->problem, point).text
                                               : _("not placed"));
    texts[2] = result != NULL && gw_point_exists(point) ? gw_result_piece_note(result, piece) : NULL;
}

static void choose_row(gpointer data, int row)
{
    const List *self = data;
    const GwCase *test_case = gw_document_case(self->part.document);
    const GwPiece piece = piece_of_row(test_case, row);
    const GwPoint point = gw_case_get(test_case, piece);
    gw_document_select(self->part.document, gw_point_exists(point) ? piece : GW_NO_PIECE);
    gw_canvas_reveal(self->canvas, point);
}

static GwPoint entered_point(const List *self)
{
    return gw_problem_point(gw_document_problem(self->part.document),
                            gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->coordinates[0])),
                            gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->coordinates[1])));
}

static void show_point(List *self, GwPoint point)
{
    const GwPoint written = gw_problem_point(gw_document_problem(self->part.document), point.x, point.y);
    const int values[] = {written.x, written.y};
    const gboolean was_updating = self->part.updating;
    self->part.updating = TRUE;
    for (int i = 0; i < 2; i++)
        if (gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->coordinates[i])) != values[i])
            gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->coordinates[i]), values[i]);
    self->part.updating = was_updating;
}

static void coordinate_changed(List *self)
{
    GwDocument *document = self->part.document;
    const GwPiece selected = gw_document_view_state(document).selected;
    if (self->part.updating || !gw_piece_exists(selected))
        return;
    g_autoptr(GError) refusal = NULL;
    const GwPoint point = entered_point(self);
    if (gw_document_move(document, selected, point, &refusal))
        gw_canvas_reveal(self->canvas, point);
    else
        show_point(self, gw_case_get(gw_document_case(document), selected));
    gw_canvas_refuse(self->canvas, point, refusal);
}

static void add_clicked(List *self)
{
    if (gw_piece_exists(gw_document_view_state(self->part.document).selected)) {
        gw_document_select(self->part.document, GW_NO_PIECE);
        gtk_widget_grab_focus(self->coordinates[0]);
        return;
    }
    g_autoptr(GError) refusal = NULL;
    gw_document_place(self->part.document, entered_point(self), &refusal);
    gw_canvas_refuse(self->canvas, entered_point(self), refusal);
}

static void update(gpointer data, GwChanges changes)
{
    List *self = data;
    if (!(changes & (GW_CHANGED_RESULT | GW_CHANGED_VIEW)))
        return;
    const GwCase *test_case = gw_document_case(self->part.document);
    const GwProblem *problem = test_case->problem;
    const GwViewState view = gw_document_view_state(self->part.document);
    const gboolean has_selection = gw_piece_exists(view.selected);
    gw_table_update(self->table, row_of_piece(test_case, (GwPiece){problem->n_roles, 0}),
                    row_of_piece(test_case, view.selected));

    const GwRole *role = &problem->roles[view.tool != GW_TOOL_ERASE ? view.tool : problem->usual_role];
    gtk_inscription_set_text(GTK_INSCRIPTION(self->name),
                             (has_selection ? gw_problem_piece_name(problem, view.selected)
                                            : gw_phrase(_("New: %s"), _(role->name)))
                                 .text);
    if (gtk_widget_get_visible(self->remove) != has_selection)
        gtk_button_set_label(GTK_BUTTON(self->add), has_selection ? _("New") : _("Place"));
    gtk_widget_set_visible(self->remove, has_selection);
    if (has_selection)
        show_point(self, gw_case_get(test_case, view.selected));
}

GtkWidget *gw_piece_list_new(GwCanvas *canvas)
{
    static const GwTableKind kind = {{11, 12, 15}, 1, fill_row, choose_row};
    GwDocument *document = gw_canvas_document(canvas);
    const gboolean is_grid = gw_document_problem(document)->board.size.max > 0;
    List *self = gw_part_new(List, gw_column_new(0), document);
    self->canvas = canvas;
    self->table = gw_pack_wide(self->part.widget, gw_table_new(_("Pieces"), &kind, self));

    GtkWidget *entry = gw_pack(self->part.widget, gw_styled(gw_column_new(4), "footer"));
    GtkWidget *heading = gw_pack(entry, gw_row_new(4));
    self->name = gw_pack_wide(heading, gw_styled(gw_readout_new(1), "strong"));
    self->add =
        gw_pack(heading, gw_on_click(gw_styled(gtk_button_new(), "small"), G_CALLBACK(add_clicked), self));
    self->remove = gw_pack(heading, gw_styled(g_object_new(GTK_TYPE_BUTTON, "label", _("Remove"),
                                                           "action-name", "win.remove-piece", NULL),
                                              "small"));
    gtk_button_set_label(GTK_BUTTON(self->add), _("Place"));
    GtkWidget *row = gw_pack(entry, gw_row_new(6));
    const char *const axes[2][2] = {{"x", "y"}, {_("row"), _("column")}};
    for (int i = 0; i < 2; i++) {
        gw_pack(row, gtk_label_new(axes[is_grid][i]));
        self->coordinates[i] = gw_pack_wide(
            row, gw_spin_new(axes[is_grid][i], is_grid ? 0 : -GW_MAX_COORDINATE, GW_MAX_COORDINATE));
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->coordinates[i]), is_grid);
        g_signal_connect_swapped(self->coordinates[i], "value-changed", G_CALLBACK(coordinate_changed), self);
    }
    return gw_part_start(&self->part, update);
}
