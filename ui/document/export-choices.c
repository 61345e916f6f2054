#include "ui/document/export-choices.h"

#include "ui/draw/export-options.h"

static void choices_free(gpointer choices)
{
    g_free(((GwExportChoices *)choices)->path);
    g_free(choices);
}

GwExportChoices *gw_document_export_choices(GwDocument *document)
{
    if (g_object_get_data(G_OBJECT(document), "export-choices") == NULL)
        g_object_set_data_full(G_OBJECT(document), "export-choices",
                               g_memdup2(&(GwExportChoices){gw_export_defaults()}, sizeof(GwExportChoices)),
                               choices_free);
    return g_object_get_data(G_OBJECT(document), "export-choices");
}

gboolean gw_document_restore_figure(GwDocument *document, GKeyFile *settings, const char *path,
                                    GError **error)
{
    g_auto(GwExportOptions) options = {0};
    gw_export_options_restore(&options, settings);
    GwQuery query = *gw_document_query(document);
    GwExport export;
    if (!gw_export_options_read(&options, &query, &export, error) ||
        !gw_argument_number("step", options.texts[GW_OPTION_STEP], (GwRange){0, G_MAXINT}, &export.step,
                            error))
        return FALSE;
    const int type = path != NULL ? gw_file_type_of(path) : -1;
    *gw_document_export_choices(document) =
        (GwExportChoices){export, (GwFileType)MAX(type, 0), g_strdup(path), TRUE, export.region};

    GwViewState view = gw_document_view_state(document);
    view.layers = query.layers;
    view.focus = MAX(query.focus, 0);
    view.story = query.story;
    gw_document_set_view_state(document, view);
    /* Another story starts at its result. A large case is still being solved, and settles its step then. */
    view = gw_document_view_state(document);
    view.step = gw_document_is_solving(document) ? export.step
                                                 : MIN(export.step, gw_document_count_steps(document) - 1);
    gw_document_set_view_state(document, view);
    return TRUE;
}
