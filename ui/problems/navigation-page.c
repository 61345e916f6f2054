#include "core/problems/navigation/solver.h"
#include "ui/board/part.h"
#include "ui/problems/navigation-game.h"
#include "ui/problems/page-kind.h"
#include "ui/widgets/widgets.h"
#include "ui/window/document-view.h"

static const GwExample examples[] = {
    {N_("An island"), "navigation-island.gridwalk"},
    {N_("The statement’s first sample"), "navigation-sample-1.txt"},
    {N_("The statement’s second sample"), "navigation-sample-2.txt"},
    {N_("Two tens in one view"), "navigation-two-tens.txt"},
    {NULL},
};

/* The idea behind the strategy, the choice of the party, and the way into the game. */
typedef struct {
    GwPart part;
    GtkWidget *idea, *parties[GW_MAX_CANDIDATES], *play;
    int strategy;
} Controls;

static void party_toggled(Controls *self, GtkWidget *button)
{
    for (int i = 0; i < GW_MAX_CANDIDATES && !self->part.updating; i++)
        if (button == self->parties[i] && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
            gw_document_select(self->part.document, (GwPiece){GW_ROLE_CANDIDATE, i});
}

static void play(Controls *self)
{
    GwDocumentView *editor =
        GW_DOCUMENT_VIEW(gtk_widget_get_ancestor(self->part.widget, GW_TYPE_DOCUMENT_VIEW));
    gw_document_view_cover(editor, gw_navigation_game_new(gw_document_query(self->part.document)));
}

static void update(gpointer data, GwChanges changes)
{
    Controls *self = data;
    const GwQuery *query = gw_document_query(self->part.document);
    const GwStrategy *strategy = gw_strategy(query->settings[GW_SETTING_STRATEGY]);
    if (strategy->largest_flag != self->strategy) {
        g_autofree char *idea = g_strdup_printf(_("%s Score: %d."), _(strategy->idea),
                                                gw_navigation_score(strategy->largest_flag));
        gtk_label_set_text(GTK_LABEL(self->idea), idea);
        self->strategy = strategy->largest_flag;
    }
    for (int i = 0; i < GW_MAX_CANDIDATES; i++) {
        gtk_widget_set_sensitive(self->parties[i], gw_point_exists(gw_case_get(
                                                       query->test_case, (GwPiece){GW_ROLE_CANDIDATE, i})));
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->parties[i]), i == query->focus);
    }
    gtk_widget_set_sensitive(self->play, gw_case_count(query->test_case, GW_ROLE_CANDIDATE) > 0);
}

static GtkWidget *controls_new(GwDocument *document)
{
    Controls *self = gw_part_new(Controls, gw_column_new(6), document);
    self->idea = gw_pack(self->part.widget, gw_styled(gw_label_new("", "faint"), "fine"));
    GtkWidget *group = gw_form_add(gw_pack(self->part.widget, gw_form_new()), _("Party at"),
                                   gw_styled(gw_row_new(0), "linked"));
    for (int i = 0; i < GW_MAX_CANDIDATES; i++) {
        self->parties[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", gw_number(i).text, "group",
                                        i > 0 ? self->parties[0] : NULL, "focus-on-click", FALSE, NULL);
        gw_pack_wide(group, gw_named(gw_styled(self->parties[i], "small"),
                                     gw_phrase(_("Party at candidate %d"), i).text));
        g_signal_connect_swapped(self->parties[i], "toggled", G_CALLBACK(party_toggled), self);
    }
    self->play = gw_pack(self->part.widget,
                         gw_on_click(gw_styled(gtk_button_new_with_label(_("Play as Bruno")), "small"),
                                     G_CALLBACK(play), self));
    return gw_part_start(&self->part, update);
}

const GwPageKind gw_navigation_page = {&gw_navigation, examples, .caption_lines = 3,
                                       .controls_new = controls_new};
