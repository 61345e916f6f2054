#include "ui/solution/options.h"

#include <math.h>

#include "ui/widgets/widgets.h"

#define GW_TYPE_SOLUTION_OPTIONS (gw_solution_options_get_type())
G_DECLARE_FINAL_TYPE(GwSolutionOptions, gw_solution_options, GW, SOLUTION_OPTIONS, GtkGrid)

struct _GwSolutionOptions {
    GtkGrid parent;
    GwSolution *solution;
    GtkWidget *language, *command, *extra_time, *sandbox, *input_name, *output_name;
    GtkSpinButton *time, *wall, *memory, *output, *budget;
    GPtrArray *languages; /* in the order of the list, where NULL stands for guessing */
    gboolean listens;     /* so a change in a control is the user's */
};

G_DEFINE_FINAL_TYPE(GwSolutionOptions, gw_solution_options, GTK_TYPE_GRID)

static int value_of(GtkSpinButton *spin, int unit)
{
    return (int)lround(gtk_spin_button_get_value(spin) * unit);
}

static const char *text_or_null(GtkWidget *entry)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));
    return *text != '\0' ? text : NULL;
}

static void show_text(GtkWidget *entry, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(entry), text != NULL ? text : "");
}

static void show_solution(GwSolutionOptions *self)
{
    const GwCheck terms = gw_solution_terms(self->solution);
    guint language = 0;
    self->listens = FALSE;
    g_ptr_array_find(self->languages, gw_solution_choices(self->solution)->language, &language);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->language), language);
    show_text(self->command, gw_solution_choices(self->solution)->command);
    show_text(self->input_name, terms.files.input);
    show_text(self->output_name, terms.files.output);
    gtk_spin_button_set_value(self->time, terms.limits.cpu_ms / 1000.0);
    gtk_spin_button_set_value(self->wall, terms.limits.wall_ms / 1000.0);
    gtk_spin_button_set_value(self->budget, terms.budget_ms / 1000.0);
    gtk_spin_button_set_value(self->memory, terms.limits.memory_mib);
    gtk_spin_button_set_value(self->output, terms.limits.output_mib);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->extra_time), terms.extra_time);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->sandbox), terms.limits.is_confined);
    self->listens = TRUE;
}

static void terms_edited(GwSolutionOptions *self)
{
    if (!self->listens)
        return;
    GwCheck terms = gw_solution_terms(self->solution);
    terms.limits = (GwLimits){value_of(self->time, 1000), value_of(self->wall, 1000),
                              value_of(self->memory, 1), value_of(self->output, 1)};
    terms.limits.is_confined = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->sandbox));
    terms.extra_time = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->extra_time));
    terms.files = (GwFileNames){text_or_null(self->input_name), text_or_null(self->output_name)};
    terms.budget_ms = value_of(self->budget, 1000);
    gw_solution_set_terms(self->solution, terms);
}

static void choices_edited(GwSolutionOptions *self)
{
    if (self->listens)
        gw_solution_set_choices(
            self->solution,
            &(GwSubmission){NULL, (char *)text_or_null(self->command),
                            self->languages->pdata[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->language))],
                            gw_solution_choices(self->solution)->program});
}

GtkWidget *gw_solution_options_new(GwSolution *solution)
{
    GwSolutionOptions *self = g_object_new(GW_TYPE_SOLUTION_OPTIONS, NULL);
    self->solution = g_object_ref(solution);
    return GTK_WIDGET(self);
}

static void gw_solution_options_dispose(GObject *object)
{
    GwSolutionOptions *self = GW_SOLUTION_OPTIONS(object);
    self->listens = FALSE;
    g_clear_object(&self->solution);
    g_clear_pointer(&self->languages, g_ptr_array_unref);
    G_OBJECT_CLASS(gw_solution_options_parent_class)->dispose(object);
}

static void gw_solution_options_class_init(GwSolutionOptionsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gw_solution_options_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/solution-options.ui"));
    GW_BIND_CHILDREN(widget_class, GwSolutionOptions, language, command, extra_time, sandbox, input_name,
                     output_name);
    GW_BIND_CHILDREN(widget_class, GwSolutionOptions, time, wall, memory, output, budget);
    gtk_widget_class_bind_template_callback(widget_class, show_solution);
    gtk_widget_class_bind_template_callback(widget_class, terms_edited);
    gtk_widget_class_bind_template_callback(widget_class, choices_edited);
}

static void gw_solution_options_init(GwSolutionOptions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->languages = g_ptr_array_new();
    g_ptr_array_add(self->languages, NULL);
    for (guint i = 0; i < gw_languages()->len; i++) {
        GwLanguage *language = gw_languages()->pdata[i];
        if (language->run == NULL)
            continue;
        g_ptr_array_add(self->languages, language);
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->language))),
                               language->name);
    }
}
