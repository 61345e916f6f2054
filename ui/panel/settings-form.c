#include "ui/panel/settings-form.h"

#include "ui/document/document-edits.h"
#include "ui/widgets/widgets.h"

struct _GwSettingsForm {
    GwPane parent;
    GtkGrid *grid;
    GtkSpinButton *rows, *columns, *numbers[GW_MAX_NUMBERS],
        *spins[GW_MAX_SETTINGS];         /* NULL where there is none */
    GtkWidget *choices[GW_MAX_SETTINGS]; /* likewise; they are about how Gridwalk solves it */
};

G_DEFINE_FINAL_TYPE(GwSettingsForm, gw_settings_form, GW_TYPE_PANE)

static void spin_changed(GtkSpinButton *spin, GwSettingsForm *self)
{
    const int value = gtk_spin_button_get_value_as_int(spin);
    if (gw_pane_is_updating(self))
        return;
    const GwCase *test_case = gw_document_case(gw_pane_document(self));
    if (spin == self->rows)
        gw_document_resize(gw_pane_document(self), value, self->columns != NULL ? test_case->columns : value);
    else if (spin == self->columns)
        gw_document_resize(gw_pane_document(self), test_case->size, value);
    for (int i = 0; i < GW_MAX_NUMBERS; i++)
        if (spin == self->numbers[i])
            gw_document_set_number(gw_pane_document(self), i, value);
    for (int i = 0; i < GW_MAX_SETTINGS; i++)
        if (spin == self->spins[i])
            gw_document_set_setting(gw_pane_document(self), i, value);
}

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwSettingsForm *self = GW_SETTINGS_FORM(pane);
    const GwCase *test_case = gw_document_case(document);
    if (self->rows != NULL)
        gw_spin_show(self->rows, test_case->size);
    if (self->columns != NULL)
        gw_spin_show(self->columns, test_case->columns);
    for (int i = 0; i < test_case->problem->n_numbers; i++)
        gw_spin_show(self->numbers[i], test_case->numbers[i]);
    for (int i = 0; i < GW_MAX_SETTINGS; i++) {
        if (self->spins[i] != NULL)
            gw_spin_show(self->spins[i], gw_document_scenario(document)->settings[i]);
        if (self->choices[i] != NULL)
            gtk_widget_set_visible(self->choices[i], !gw_query_is_mine(gw_document_query(document)));
    }
}

static void add_row(GwSettingsForm *self, const char *name, GtkWidget *control)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "mnemonic-widget", control,
                                    "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 22, NULL);
    g_object_bind_property(control, "visible", label, "visible", G_BINDING_DEFAULT);
    gtk_grid_attach_next_to(self->grid, label, NULL, GTK_POS_BOTTOM, 1, 1);
    gtk_grid_attach_next_to(self->grid, control, label, GTK_POS_RIGHT, 1, 1);
}

static GtkSpinButton *add_spin(GwSettingsForm *self, const char *name, GwRange range)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(range.min, range.max, 1);
    g_object_set(spin, "width-chars", 4, "max-width-chars", 7, "hexpand", TRUE, NULL);
    gw_widget_name(spin, name);
    gw_spin_share_undo(GTK_SPIN_BUTTON(spin), "doc.undo", "doc.redo");
    g_signal_connect_object(spin, "value-changed", G_CALLBACK(spin_changed), self, 0);
    add_row(self, name, spin);
    return GTK_SPIN_BUTTON(spin);
}

static void add_choices(GwSettingsForm *self, int index, const GwSetting *setting)
{
    GtkWidget *group = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(group, "linked");
    for (const int *choice = setting->choices; *choice != 0; choice++)
        gtk_box_append(GTK_BOX(group), gw_number_radio_new(gw_phrase("%s %d", _(setting->name), *choice).text,
                                                           gw_phrase("doc.setting-%d", index).text, *choice));
    add_row(self, _(setting->name), self->choices[index] = group);
}

static void set_up(GwPane *pane, GwDocument *document)
{
    GwSettingsForm *self = GW_SETTINGS_FORM(pane);
    const GwProblem *problem = gw_document_problem(document);
    const GwBoard *board = &problem->board;
    if (gw_problem_geometry(problem)->has_size)
        self->rows = add_spin(
            self,
            gw_phrase(board->has_two_sizes ? _("Rows %s") : _("Size %s"), gw_board_rows_name(board)).text,
            board->size);
    if (board->has_two_sizes)
        self->columns = add_spin(self, gw_phrase(_("Columns %s"), board->columns_name).text, board->size);
    for (int i = 0; i < problem->n_numbers; i++) {
        const GwNumber *number = &problem->numbers[i];
        self->numbers[i] =
            add_spin(self, gw_phrase("%s: %s", number->keyword, _(number->name)).text, number->range);
    }
    for (int i = 0; i < problem->n_settings; i++) {
        const GwSetting *setting = &problem->settings[i];
        if (setting->choices != NULL)
            add_choices(self, i, setting);
        else
            self->spins[i] = add_spin(self, _(setting->name), setting->range);
    }
}

static void gw_settings_form_class_init(GwSettingsFormClass *class)
{
    GW_PANE_CLASS(class)->set_up = set_up;
    GW_PANE_CLASS(class)->update = update;
}

static void gw_settings_form_init(GwSettingsForm *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->grid));
}
