#include "ui/panel/case-list.h"

#include "ui/widgets/stock.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"
#include "ui/work/job.h"

enum { TALLEST_LIST = 72 };

/* The case on the board has the document's result. The others are judged in the background, and kept. */
struct _GwCaseList {
    GwPane parent;
    GtkWidget *heading, *more;
    GwTableView *table;
    GHashTable *verdicts; /* GwCase, which cannot change while it is held here, to its headline */
    int settings[GW_MAX_SETTINGS];
    GwJob *judging;
};

G_DEFINE_FINAL_TYPE(GwCaseList, gw_case_list, GW_TYPE_PANE)

typedef struct {
    GwScenario *cases;
    GPtrArray *headlines;
} Judging;

static GHashTable *verdicts_new(void)
{
    return g_hash_table_new_full(NULL, NULL, (GDestroyNotify)gw_case_unref, g_free);
}

static void fill_row(gpointer data, int row, char **texts)
{
    GwCaseList *self = data;
    const GwScenario *scenario = gw_document_scenario(gw_pane_document(self));
    if (row >= gw_scenario_count(scenario))
        return;
    const gboolean is_shown = row == gw_document_view_state(gw_pane_document(self)).case_index;
    const GwResult *result = is_shown ? gw_document_shown_result(gw_pane_document(self)) : NULL;
    const char *remembered = gw_document_view_state(gw_pane_document(self)).is_hidden
                                 ? "?"
                                 : g_hash_table_lookup(self->verdicts, gw_scenario_case(scenario, row));
    texts[0] = g_strdup(gw_number(row + 1).text);
    texts[1] =
        result != NULL ? gw_result_marked_headline(result) : g_strdup(remembered != NULL ? remembered : "…");
}

static void choose_row(gpointer data, int row)
{
    gw_document_show_case(gw_pane_document(data), row);
}

static void show(GwCaseList *self)
{
    const int count = gw_scenario_count(gw_document_scenario(gw_pane_document(self)));

    gw_table_view_update(self->table, count, gw_document_view_state(gw_pane_document(self)).case_index);
    gw_table_view_fit_rows(self->table, TALLEST_LIST);
}

static void judge_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Judging *judging = data;
    for (int i = 0; i < gw_scenario_count(judging->cases); i++) {
        const GwQuery query = gw_query(judging->cases, i, GW_DEPTH_ANSWER);
        g_autoptr(GwResult) result = gw_solve(&query, cancel);
        if (result == NULL)
            return;
        g_ptr_array_add(judging->headlines, gw_result_headline(result));
    }
}

static void judge_done(gpointer owner, gpointer data, const GError *error)
{
    GwCaseList *self = owner;
    Judging *judging = data;
    for (guint i = 0; i < judging->headlines->len; i++)
        g_hash_table_replace(self->verdicts, gw_case_ref(gw_scenario_case(judging->cases, (int)i)),
                             g_strdup(judging->headlines->pdata[i]));
    show(self);
}

static void judge_free(gpointer data)
{
    Judging *judging = data;
    gw_scenario_free(judging->cases);
    g_ptr_array_unref(judging->headlines);
    g_free(judging);
}

/* Keeps the verdicts that still hold, and sends for the rest. */
static void judge_others(GwCaseList *self)
{
    static const GwJobKind kind = {judge_work, judge_done, judge_free};
    const GwScenario *scenario = gw_document_scenario(gw_pane_document(self));
    if (memcmp(self->settings, scenario->settings, sizeof self->settings) != 0)
        g_hash_table_remove_all(self->verdicts);
    memcpy(self->settings, scenario->settings, sizeof self->settings);

    g_autoptr(GHashTable) old = self->verdicts;
    self->verdicts = verdicts_new();
    g_autoptr(GwScenario) unknown = gw_scenario_new(scenario->problem);
    memcpy(unknown->settings, scenario->settings, sizeof unknown->settings);
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        GwCase *test_case = gw_scenario_case(scenario, i);
        gpointer headline = NULL;
        if (g_hash_table_steal_extended(old, test_case, NULL, &headline))
            g_hash_table_insert(self->verdicts, test_case, headline);
        else if (i != gw_document_view_state(gw_pane_document(self)).case_index &&
                 !g_hash_table_contains(self->verdicts, test_case))
            g_ptr_array_add(unknown->cases, gw_case_ref(test_case));
    }
    gw_job_abandon(self->judging);
    if (gw_scenario_count(unknown) > 0) {
        Judging *judging = g_new(Judging, 1);
        *judging = (Judging){g_steal_pointer(&unknown), g_ptr_array_new_with_free_func(g_free)};
        gw_job_start(&self->judging, &kind, self, judging);
    }
}

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwCaseList *self = GW_CASE_LIST(pane);
    if (changes & (GW_CHANGED_SCENARIO | GW_CHANGED_CASE))
        judge_others(self);
    if (changes & GW_CHANGED_RESULT)
        show(self);
}

static void set_up(GwPane *pane, GwDocument *document)
{
    static const GwTableKind kind = {.widths = {4, 34}, .lines = 1, .fill = fill_row, .choose = choose_row};
    GwCaseList *self = GW_CASE_LIST(pane);
    const gboolean has_many = gw_document_problem(document)->max_cases > 1;
    gw_table_view_set_up(self->table, _("Cases"), &kind, self);
    gtk_label_set_text(GTK_LABEL(self->heading), has_many ? _("Cases") : _("Case"));
    gtk_widget_set_visible(self->more, has_many);
}

static void gw_case_list_finalize(GObject *object)
{
    GwCaseList *self = GW_CASE_LIST(object);
    g_hash_table_unref(self->verdicts);
    G_OBJECT_CLASS(gw_case_list_parent_class)->finalize(object);
}

static void gw_case_list_class_init(GwCaseListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_ICON_BUTTON);
    g_type_ensure(GW_TYPE_TABLE_VIEW);
    GW_PANE_CLASS(class)->set_up = set_up;
    GW_PANE_CLASS(class)->update = update;
    G_OBJECT_CLASS(class)->finalize = gw_case_list_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/case-list.ui"));
    GW_BIND_CHILDREN(widget_class, GwCaseList, heading, more, table);
}

static void gw_case_list_init(GwCaseList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->verdicts = verdicts_new();
}
