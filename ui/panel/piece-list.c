#include "ui/panel/piece-list.h"

#include "ui/document/document-edits.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

struct _GwPieceList {
    GwPane parent;
    GwTableView *table;
    GtkWidget *name, *add, *remove;
    GtkLabel *first_axis, *second_axis;
    GtkSpinButton *first, *second;
};

G_DEFINE_FINAL_TYPE(GwPieceList, gw_piece_list, GW_TYPE_PANE)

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
    GwPieceList *self = data;
    const GwCase *test_case = gw_document_case(gw_pane_document(self));
    const GwResult *result = gw_document_shown_result(gw_pane_document(self));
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
    GwPieceList *self = data;
    const GwCase *test_case = gw_document_case(gw_pane_document(self));
    const GwPiece piece = piece_of_row(test_case, row);
    const GwPoint point = gw_case_get(test_case, piece);
    gw_document_select(gw_pane_document(self), gw_point_exists(point) ? piece : GW_NO_PIECE);
    gw_document_point_out(gw_pane_document(self), point, NULL);
}

static GwPoint entered_point(GwPieceList *self)
{
    return gw_problem_point(gw_document_problem(gw_pane_document(self)),
                            gtk_spin_button_get_value_as_int(self->first),
                            gtk_spin_button_get_value_as_int(self->second));
}

static void show_point(GwPieceList *self, GwPoint point)
{
    const GwPoint written = gw_problem_point(gw_document_problem(gw_pane_document(self)), point.x, point.y);
    gw_spin_show(self->first, written.x);
    gw_spin_show(self->second, written.y);
}

static void coordinate_changed(GwPieceList *self)
{
    GwDocument *document = gw_pane_document(self);
    const GwPiece selected = gw_document_view_state(document).selected;
    if (gw_pane_is_updating(self) || !gw_piece_exists(selected))
        return;
    g_autoptr(GError) refusal = NULL;
    const GwPoint point = entered_point(self);
    if (!gw_document_move(document, selected, point, &refusal))
        gw_pane_refresh(self);
    gw_document_point_out(document, point, refusal);
}

static void add_clicked(GwPieceList *self)
{
    if (gw_piece_exists(gw_document_view_state(gw_pane_document(self)).selected)) {
        gw_document_select(gw_pane_document(self), GW_NO_PIECE);
        gtk_widget_grab_focus(GTK_WIDGET(self->first));
        return;
    }
    g_autoptr(GError) refusal = NULL;
    gw_document_place(gw_pane_document(self), entered_point(self), &refusal);
    gw_document_point_out(gw_pane_document(self), entered_point(self), refusal);
}

static int longer_written(int a, int b)
{
    return strlen(gw_phrase("%d", a).text) > strlen(gw_phrase("%d", b).text) ? a : b;
}

/* A name or a note can be read when it is cut short, but a place cannot. */
static void keep_room_for_places(GwPieceList *self, const GwCase *test_case)
{
    GwPoint low;
    GwPoint high;
    if (!gw_case_bounds(test_case, &low, &high))
        return;
    const GwPoint widest = {longer_written(low.x, high.x), longer_written(low.y, high.y)};
    gw_table_view_keep_room(self->table, 1, gw_problem_point_name(test_case->problem, widest).text);
}

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwPieceList *self = GW_PIECE_LIST(pane);
    if (!(changes & (GW_CHANGED_RESULT | GW_CHANGED_VIEW)) || gw_document_role_in_hand(document) < 0)
        return;
    const GwCase *test_case = gw_document_case(document);
    const GwProblem *problem = test_case->problem;
    const GwViewState view = gw_document_view_state(document);
    const gboolean has_selection = gw_piece_exists(view.selected);
    keep_room_for_places(self, test_case);
    gw_table_view_update(self->table, row_of_piece(test_case, (GwPiece){problem->n_roles, 0}),
                         row_of_piece(test_case, view.selected));

    const GwRole *role = &problem->roles[gw_document_role_in_hand(document)];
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

static void set_up(GwPane *pane, GwDocument *document)
{
    static const GwTableKind kinds[] = {
        [GW_BOARD_GRID] = {{10, 9, 24}, 1, fill_row, choose_row},
        [GW_BOARD_PLANE] = {{8, 11, 24}, 1, fill_row, choose_row},
    };
    GwPieceList *self = GW_PIECE_LIST(pane);
    const GwProblem *problem = gw_document_problem(document);
    gw_table_view_set_up(self->table, _("Pieces"), &kinds[problem->board.kind], self);
    GtkLabel *const labels[] = {self->first_axis, self->second_axis};
    GtkSpinButton *const spins[] = {self->first, self->second};
    for (int i = 0; i < 2; i++) {
        const char *axis = _(gw_problem_geometry(problem)->axes[i].name);
        gtk_label_set_text(labels[i], axis);
        gw_widget_name(GTK_WIDGET(spins[i]), axis);
        /* Wider than the board, so that a place just off it is refused with the reason. */
        gtk_spin_button_set_range(spins[i], MIN(gw_board_span(&problem->board, 0).min, 0), GW_MAX_COORDINATE);
        gtk_spin_button_set_value(spins[i], MAX(gw_board_open_span(&problem->board, 0).min, 0));
        gw_spin_share_undo(spins[i], "doc.undo", "doc.redo");
    }
}

static void gw_piece_list_class_init(GwPieceListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_TABLE_VIEW);
    GW_PANE_CLASS(class)->set_up = set_up;
    GW_PANE_CLASS(class)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/piece-list.ui"));
    GW_BIND_CHILDREN(widget_class, GwPieceList, table, name, add, remove, first_axis, second_axis, first,
                     second);
    gtk_widget_class_bind_template_callback(widget_class, coordinate_changed);
    gtk_widget_class_bind_template_callback(widget_class, add_clicked);
}

static void gw_piece_list_init(GwPieceList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
