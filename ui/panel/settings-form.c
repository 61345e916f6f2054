/* The board's size, and the problem's settings. */
#include "ui/panel/panel.h"

#include "ui/document/document-edits.h"
#include "ui/widgets/widgets.h"

enum { MOST_CHOICES = 8 };

typedef struct {
    GwPart part;
    GtkWidget *size;
    GtkWidget *spins[GW_MAX_SETTINGS];
    GtkWidget *choices[GW_MAX_SETTINGS][MOST_CHOICES];
} Form;

static void size_changed(Form *self)
{
    if (!self->part.updating)
        gw_document_resize(self->part.document,
                           gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->size)));
}

static void setting_changed(Form *self, GtkWidget *control)
{
    const GwProblem *problem = gw_document_problem(self->part.document);
    for (int i = 0; i < problem->n_settings && !self->part.updating; i++) {
        if (control == self->spins[i])
            gw_document_set_setting(self->part.document, i,
                                    gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(control)));
        for (int k = 0; k < MOST_CHOICES; k++)
            if (control == self->choices[i][k] && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(control)))
                gw_document_set_setting(self->part.document, i, problem->settings[i].choices[k]);
    }
}

static void show_value(GtkWidget *spin, int value)
{
    if (spin != NULL && gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin)) != value)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
}

static void update(gpointer data, GwChanges changes)
{
    Form *self = data;
    const GwScenario *scenario = gw_document_scenario(self->part.document);
    show_value(self->size, gw_document_case(self->part.document)->size);
    for (int i = 0; i < scenario->problem->n_settings; i++) {
        show_value(self->spins[i], scenario->settings[i]);
        for (int k = 0; self->choices[i][k] != NULL; k++)
            if (scenario->problem->settings[i].choices[k] == scenario->settings[i])
                gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->choices[i][k]), TRUE);
    }
}

static GtkWidget *make_choices(Form *self, int index, const GwSetting *setting)
{
    GtkWidget *group = gw_styled(gw_row_new(0), "linked");
    GtkWidget **buttons = self->choices[index];
    for (int k = 0; setting->choices[k] != 0; k++) {
        g_assert(k + 1 < MOST_CHOICES);
        buttons[k] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", gw_number(setting->choices[k]).text,
                                  "group", k > 0 ? buttons[0] : NULL, "focus-on-click", FALSE, NULL);
        gw_pack_wide(group, gw_named(gw_styled(buttons[k], "small"),
                                     gw_phrase("%s %d", _(setting->name), setting->choices[k]).text));
        g_signal_connect_swapped(buttons[k], "toggled", G_CALLBACK(setting_changed), self);
    }
    return group;
}

GtkWidget *gw_settings_form_new(GwDocument *document)
{
    const GwProblem *problem = gw_document_problem(document);
    Form *self = gw_part_new(Form, gw_form_new(), document);
    if (problem->board.size.max > 0) {
        self->size = gw_form_add(self->part.widget, _("Size N"),
                                 gw_spin_new(_("Size N"), problem->board.size.min, problem->board.size.max));
        g_signal_connect_swapped(self->size, "value-changed", G_CALLBACK(size_changed), self);
    }
    for (int i = 0; i < problem->n_settings; i++) {
        const GwSetting *setting = &problem->settings[i];
        if (setting->choices == NULL) {
            self->spins[i] = gw_spin_new(_(setting->name), setting->range.min, setting->range.max);
            g_signal_connect_swapped(self->spins[i], "value-changed", G_CALLBACK(setting_changed), self);
        }
        gw_form_add(self->part.widget, _(setting->name),
                    setting->choices == NULL ? self->spins[i] : make_choices(self, i, setting));
    }
    return gw_part_start(&self->part, update);
}
