#include "core/problems/navigation/navigation.h"
#include "core/problems/navigation/solver.h"
#include "core/problems/navigation/strategies/ladder.h"
#include "ui/board/pane.h"
#include "ui/problems/navigation-game.h"
#include "ui/problems/page-kind.h"
#include "ui/widgets/widgets.h"

static const GwExample examples[] = {
    {N_("An island"), "navigation-island.gridwalk"},
    {N_("The statement’s first sample"), "navigation-sample-1.txt"},
    {N_("The statement’s second sample"), "navigation-sample-2.txt"},
    {N_("Two tens in one view"), "navigation-two-tens.txt"},
    {NULL},
};

/* The idea behind the strategy, the choice of the party, and the way into the game. */
#define GW_TYPE_NAVIGATION_CONTROLS (gw_navigation_controls_get_type())
G_DECLARE_FINAL_TYPE(GwNavigationControls, gw_navigation_controls, GW, NAVIGATION_CONTROLS, GwPane)

struct _GwNavigationControls {
    GwPane parent;
    GtkWidget *idea, *parties, *play;
};

G_DEFINE_FINAL_TYPE(GwNavigationControls, gw_navigation_controls, GW_TYPE_PANE)

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwNavigationControls *self = GW_NAVIGATION_CONTROLS(pane);
    const GwQuery *query = gw_document_query(document);
    const GwStrategy *strategy = gw_strategy(query->settings[GW_SETTING_STRATEGY]);
    g_autofree char *idea =
        gw_query_is_mine(query)
            ? g_strdup(_(
                  "The flags on the board are your own. To see a strategy, choose Gridwalk’s above the board."))
            : g_strdup_printf(_("%s Score: %d."), _(strategy->idea),
                              gw_navigation_score(strategy->largest_flag));
    gw_label_show(self->idea, idea);
    GtkWidget *party = gtk_widget_get_first_child(self->parties);
    for (int i = 0; party != NULL; i++, party = gtk_widget_get_next_sibling(party))
        gtk_widget_set_sensitive(
            party, gw_point_exists(gw_case_get(query->test_case, (GwPiece){GW_ROLE_CANDIDATE, i})));
    gtk_widget_set_sensitive(self->play, gw_case_count(query->test_case, GW_ROLE_CANDIDATE) > 0);
}

static void gw_navigation_controls_class_init(GwNavigationControlsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GW_PANE_CLASS(class)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/navigation-controls.ui"));
    GW_BIND_CHILDREN(widget_class, GwNavigationControls, idea, parties, play);
}

static void gw_navigation_controls_init(GwNavigationControls *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < GW_MAX_CANDIDATES; i++)
        gtk_box_append(GTK_BOX(self->parties),
                       gw_number_radio_new(gw_phrase(_("Party at candidate %d"), i).text, "doc.focus", i));
}

const GwPageKind gw_navigation_page = {.problem = &gw_navigation,
                                       .examples = examples,
                                       .caption_lines = 3,
                                       .controls = gw_navigation_controls_get_type,
                                       .cover = gw_navigation_game_get_type};
