#include "ui/drafts/session.h"

#include "core/base/files.h"
#include "core/problems/catalog.h"
#include "core/problems/grid/shelf.h"

/* For each: its problem, a draft's ending, and either its path or that draft. */
#define SESSION_TYPE "a(ssayay)"

static GSList *waiting; /* of GVariant: the entries whose problem was not to be had */

static char *session_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "gridwalk", "session", NULL);
}

static void add_works(GVariantBuilder *session, GListModel *works, gboolean only_files)
{
    for (guint i = 0; i < g_list_model_get_n_items(works); i++) {
        g_autoptr(GwWork) work = g_list_model_get_item(works, i);
        GwDraft *draft = gw_draft_new(work);
        if (draft->origin.path != NULL) {
            g_variant_builder_add(session, "(ss^ay^ay)", draft->problem->id, gw_draft_suffix(draft),
                                  draft->origin.path, "");
        } else if (!only_files && !gw_work_is_modified(work)) {
            g_autoptr(GBytes) content = gw_draft_write(draft);
            g_variant_builder_add(session, "(ss^ay@ay)", draft->problem->id, gw_draft_suffix(draft), "",
                                  g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, content, TRUE));
        }
        gw_draft_free(draft);
    }
}

GBytes *gw_session_capture(const GPtrArray *problems, GListModel *works, GListModel *fronts)
{
    g_auto(GVariantBuilder) builder = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(SESSION_TYPE));
    for (guint i = 0; i < problems->len; i++) {
        const GwProblem *problem = problems->pdata[i];
        if (problem->path != NULL && !gw_problem_folder_holds(problem->path))
            g_variant_builder_add(&builder, "(ss^ay^ay)", problem->id, GW_PROBLEM_SUFFIX, problem->path, "");
    }
    for (const GSList *entry = waiting; entry != NULL; entry = entry->next)
        g_variant_builder_add_value(&builder, entry->data);
    add_works(&builder, works, FALSE);
    add_works(&builder, fronts, TRUE);
    g_autoptr(GVariant) session = g_variant_ref_sink(g_variant_builder_end(&builder));
    return g_variant_get_data_as_bytes(session);
}

void gw_session_write(GBytes *session)
{
    g_autofree char *path = session_path();
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) == 0)
        gw_file_write(path, session, NULL, NULL);
}

static GwDraft *read_entry(const GwProblem *problem, const char *suffix, const char *path, GVariant *content)
{
    if (!g_path_is_absolute(path)) {
        g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(content);
        return gw_draft_read(suffix, bytes, NULL);
    }
    GwDraft *draft = g_new0(GwDraft, 1);
    draft->problem = problem;
    draft->is_source = g_str_equal(suffix, GW_SOURCE_DRAFT_SUFFIX);
    draft->origin.path = g_strdup(path);
    return draft;
}

/* NULL if there is none. */
static GVariant *load(void)
{
    g_autofree char *path = session_path();
    g_autoptr(GBytes) bytes =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? gw_file_read(path, NULL, NULL) : NULL;
    return bytes != NULL
               ? g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(SESSION_TYPE), bytes, FALSE))
               : NULL;
}

/* A file that had hidden another problem of its id does so no longer. */
void gw_session_open_problems(void)
{
    g_autoptr(GVariant) session = load();
    for (gsize i = 0; session != NULL && i < g_variant_n_children(session); i++) {
        g_autofree char *id = NULL;
        g_autofree char *suffix = NULL;
        g_autofree char *path = NULL;
        g_variant_get_child(session, i, "(ss^ay@ay)", &id, &suffix, &path, NULL);
        if (g_str_equal(suffix, GW_PROBLEM_SUFFIX) && gw_catalog_find(&gw_catalog, id, NULL) == NULL)
            gw_catalog.shelf->open(&gw_catalog, path, NULL);
    }
}

GPtrArray *gw_session_read(void)
{
    GPtrArray *drafts = gw_drafts_new();
    g_autoptr(GVariant) session = load();
    g_clear_slist(&waiting, (GDestroyNotify)g_variant_unref);
    for (gsize i = 0; session != NULL && i < g_variant_n_children(session); i++) {
        g_autofree char *id = NULL;
        g_autofree char *suffix = NULL;
        g_autofree char *name = NULL;
        g_autoptr(GVariant) content = NULL;
        g_variant_get_child(session, i, "(ss^ay@ay)", &id, &suffix, &name, &content);
        const GwProblem *problem = gw_catalog_find(&gw_catalog, id, NULL);
        if (problem == NULL && *id != '\0')
            waiting = g_slist_append(waiting, g_variant_get_child_value(session, i));
        GwDraft *draft = problem != NULL && !g_str_equal(suffix, GW_PROBLEM_SUFFIX)
                             ? read_entry(problem, suffix, name, content)
                             : NULL;
        if (draft != NULL)
            g_ptr_array_add(drafts, draft);
    }
    return drafts;
}
