#include "ui/solution/where-view.h"

#include "ui/draw/scene/painter.h"
#include "ui/widgets/stock.h"
#include "ui/widgets/widgets.h"

struct _GwWhereView {
    GtkBox parent;
    GtkWidget *status, *blame, *line, *says, *look, *proof, *mend, *change;
};

G_DEFINE_FINAL_TYPE(GwWhereView, gw_where_view, GTK_TYPE_BOX)

static gboolean has_own_line(const GwWhere *where)
{
    return where->line.source != NULL && !where->is_the_advice;
}

static void show_line(GwWhereView *self, const GwWhere *where)
{
    gtk_widget_set_visible(self->line, has_own_line(where));
    if (!has_own_line(where))
        return;
    g_autofree char *sentence = g_strdup_printf(_("Line %d: %s"), where->line.number, where->says);
    gw_label_show(self->says, sentence);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->line), "(^ayi)", where->line.source->path,
                                     where->line.number);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->line), "solution.go-to");
}

/* The rest of its lines spell a proof out, and the picture does that better. */
static void show_blame(GwWhereView *self, const GwWhere *where)
{
    const char *says = where->blame.says != NULL ? where->blame.says : "";
    g_autofree char *first_line = g_strndup(says, strcspn(says, "\n"));
    const GwProof *proof = where->blame.proof;
    gw_label_show(self->blame, first_line);
    gtk_widget_set_visible(self->proof, proof != NULL);
    if (proof != NULL)
        gtk_button_set_label(GTK_BUTTON(self->proof), _(gw_painter_for(proof->cases->problem)->proof->show));
}

static char *describe_change(const GwWhere *where)
{
    g_autofree char *before = gw_source_line_text(where->line);
    g_autofree char *after = g_strdup(where->mended_line);
    return g_strdup_printf("− %s\n+ %s", g_strstrip(before), g_strstrip(after));
}

void gw_where_view_show(GwWhereView *self, GwLocator *locator)
{
    const GwWhere *where =
        gw_locator_where(locator) != NULL ? gw_locator_where(locator) : &(GwWhere){.step = -1};
    const GwLocatorState state = gw_locator_state(locator);
    g_autofree char *change = state == GW_LOCATOR_SHOWS_MEND ? describe_change(where) : NULL;
    gtk_widget_set_visible(self->status, state == GW_LOCATOR_LOOKING);
    show_blame(self, where);
    show_line(self, where);
    gw_label_show(self->change, change);
    gtk_widget_set_visible(self->look, where->step >= 0);
    gtk_widget_set_visible(self->mend, state >= GW_LOCATOR_OFFERS_MEND);
    gtk_button_set_label(GTK_BUTTON(self->mend), change != NULL ? _("Make This Change") : _("Show a Fix"));
    gtk_widget_set_visible(GTK_WIDGET(self), state == GW_LOCATOR_LOOKING || has_own_line(where) ||
                                                 where->blame.says != NULL || where->step >= 0);
}

static void gw_where_view_class_init(GwWhereViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_ICON_BUTTON);
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/where-view.ui"));
    GW_BIND_CHILDREN(widget_class, GwWhereView, status, blame, line, says);
    GW_BIND_CHILDREN(widget_class, GwWhereView, look, proof, mend, change);
}

static void gw_where_view_init(GwWhereView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
