/* The cases of a scenario with their verdicts, and the buttons that make and remove them. */
#include "ui/panel/panel.h"

#include "ui/document/job.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

enum { TALLEST_LIST = 72 };

/* The case on the board has the document's result. The others are judged in the background, and remembered.
 */
typedef struct {
    GwPart part;
    GtkWidget *table;
    GHashTable *verdicts; /* GwCase, which cannot change while it is held here, to its headline */
    int settings[GW_MAX_SETTINGS];
    GwJob *judging;
} List;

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
    const List *self = data;
    const GwScenario *scenario = gw_document_scenario(self->part.document);
    if (row >= gw_scenario_count(scenario))
        return;
    const gboolean is_shown = row == gw_document_view_state(self->part.document).case_index;
    const GwResult *result = is_shown ? gw_document_result(self->part.document) : NULL;
    const char *remembered = g_hash_table_lookup(self->verdicts, gw_scenario_case(scenario, row));
    texts[0] = g_strdup(gw_number(row + 1).text);
    texts[1] = result != NULL ? gw_result_headline(result) : g_strdup(remembered != NULL ? remembered : "…");
}

static void choose_row(gpointer data, int row)
{
    gw_document_show_case(((const GwPart *)data)->document, row);
}

static void show(List *self)
{
    const int count = gw_scenario_count(gw_document_scenario(self->part.document));

    /* A scrollbar has a least height of its own, which is more than one row. */
    g_object_set(self->table, "vscrollbar-policy", count > 1 ? GTK_POLICY_AUTOMATIC : GTK_POLICY_EXTERNAL,
                 NULL);

    gw_table_update(self->table, count, gw_document_view_state(self->part.document).case_index);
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
    List *self = owner;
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
static void judge_others(List *self)
{
    static const GwJobKind kind = {judge_work, judge_done, judge_free};
    const GwScenario *scenario = gw_document_scenario(self->part.document);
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
        else if (i != gw_document_view_state(self->part.document).case_index &&
                 !g_hash_table_contains(self->verdicts, test_case))
            g_ptr_array_add(unknown->cases, gw_case_ref(test_case));
    }
    gw_job_abandon(&self->judging);
    if (gw_scenario_count(unknown) > 0) {
        Judging *judging = g_new(Judging, 1);
        *judging = (Judging){g_steal_pointer(&unknown), g_ptr_array_new_with_free_func(g_free)};
        gw_job_start(&self->judging, &kind, self, judging);
    }
}

static void update(gpointer self, GwChanges changes)
{
    if (changes & (GW_CHANGED_SCENARIO | GW_CHANGED_CASE))
        judge_others(self);
    if (changes & GW_CHANGED_RESULT)
        show(self);
}

static void clear(gpointer data)
{
    List *self = data;
    gw_job_abandon(&self->judging);
    g_hash_table_unref(self->verdicts);
}

GtkWidget *gw_case_list_new(GwDocument *document)
{
    static const GwTableKind kind = {{4, 34}, 1, fill_row, choose_row};
    const gboolean has_many = gw_document_problem(document)->max_cases > 1;
    List *self = gw_part_new(List, gw_column_new(0), document);
    self->part.clear = clear;
    self->verdicts = verdicts_new();

    GtkWidget *heading = gw_pack(self->part.widget, gw_styled(gw_row_new(0), "footer"));
    gw_pack_wide(heading, gw_styled(g_object_new(GTK_TYPE_LABEL, "label", has_many ? _("Cases") : _("Case"),
                                                 "xalign", 0.0, NULL),
                                    "strong"));
    gw_pack(heading,
            gw_icon_button_new("media-playlist-shuffle-symbolic", _("Random Case"), "win.random-case"));
    gw_pack(heading, gw_icon_button_new("edit-clear-symbolic", _("Clear Case"), "win.clear-case"));
    if (has_many) {
        gw_pack(heading, gw_icon_button_new("list-add-symbolic", _("Add Case"), "win.add-case"));
        gw_pack(heading, gw_icon_button_new("edit-copy-symbolic", _("Duplicate Case"), "win.duplicate-case"));
        gw_pack(heading, gw_icon_button_new("list-remove-symbolic", _("Remove Case"), "win.remove-case"));
    }
    self->table = gw_pack(self->part.widget, gw_table_new(_("Cases"), &kind, self));
    g_object_set(self->table, "visible", has_many, "propagate-natural-height", TRUE, "max-content-height",
                 TALLEST_LIST, NULL);
    return gw_part_start(&self->part, update);
}
