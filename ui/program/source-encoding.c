#include "ui/program/source-encoding.h"

#include <gtksourceview/gtksource.h>

#include "core/base/files.h"
#include "core/formats/encoding.h"
#include "core/run/temp-folder.h"

#define MARK "\uFEFF"

/* What people and drafts call an encoding, and what GtkSourceView does. Its UTF-32 writes its own mark. */
static const char *const names[][2] = {
    {"CP949", "UHC"},         {"CP1252", "WINDOWS-1252"}, {"SHIFT-JIS", "SHIFT_JIS"}, {"SJIS", "SHIFT_JIS"},
    {"LATIN1", "ISO-8859-1"}, {"UTF-32LE", "UTF-32"},     {"UTF-32BE", "UTF-32"}};

static const GtkSourceEncoding *find_encoding(const char *charset)
{
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        charset = g_ascii_strcasecmp(charset, names[i][0]) == 0 ? names[i][1] : charset;
    return gtk_source_encoding_get_from_charset(charset);
}

static GtkSourceBuffer *buffer_new(void)
{
    return g_object_new(GTK_SOURCE_TYPE_BUFFER, "implicit-trailing-newline", FALSE,
                        "highlight-matching-brackets", FALSE, NULL);
}

/* A source is small, so the loader and the saver are waited for, in a context where nothing else happens. */
static GMainContext *begin_waiting(void)
{
    GMainContext *context = g_main_context_new();
    g_main_context_push_thread_default(context);
    return context;
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer kept)
{
    *(GAsyncResult **)kept = g_object_ref(result);
}

static void wait_for(GAsyncResult *const *result, GMainContext *context)
{
    while (*result == NULL)
        g_main_context_iteration(context, TRUE);
    g_main_context_pop_thread_default(context);
    g_main_context_unref(context);
}

static char *load_as(GBytes *bytes, const char *charset, GwEncoding *encoding)
{
    GSList candidate = {(gpointer)find_encoding(charset)};
    if (candidate.data == NULL)
        return NULL;
    g_autoptr(GtkSourceBuffer) buffer = buffer_new();
    g_autoptr(GtkSourceFile) file = gtk_source_file_new();
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(GtkSourceFileLoader) loader = gtk_source_file_loader_new_from_stream(buffer, file, stream);
    g_autoptr(GAsyncResult) result = NULL;
    gtk_source_file_loader_set_candidate_encodings(loader, &candidate);
    GMainContext *context = begin_waiting();
    gtk_source_file_loader_load_async(loader, G_PRIORITY_DEFAULT, NULL, NULL, NULL, NULL, keep_result,
                                      &result);
    wait_for(&result, context);
    if (!gtk_source_file_loader_load_finish(loader, result, NULL))
        return NULL;

    g_autofree char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    *encoding =
        (GwEncoding){g_intern_string(charset), g_str_has_prefix(text, MARK),
                     gtk_source_file_loader_get_newline_type(loader) == GTK_SOURCE_NEWLINE_TYPE_CR_LF};
    g_auto(GStrv) lines = g_strsplit(text + (encoding->has_mark ? strlen(MARK) : 0), "\r\n", -1);
    return g_strjoinv("\n", lines);
}

char *gw_source_load(GBytes *bytes, const char *charset, GwEncoding *encoding, GError **error)
{
    GwLocation undecoded = {0};
    g_autoptr(GBytes) as_text = gw_decode_text(bytes, charset, &undecoded, error);
    /* One at a time, since the loader chooses by the file's start alone. The last keeps any byte as it is. */
    const char *const candidates[] = {
        gw_marked_encoding(bytes), charset, "UTF-8", "CP949", "CP1252", "ISO-8859-1"};
    char *text = NULL;
    for (gsize i = 0; as_text != NULL && text == NULL && i < G_N_ELEMENTS(candidates); i++)
        text = candidates[i] != NULL ? load_as(bytes, candidates[i], encoding) : NULL;
    if (as_text != NULL && text == NULL)
        gw_fail_undecoded(error, undecoded);
    return text;
}

/* The saver writes only to a file, and not always in one step. So it gets one of ours, whose bytes are then
 * saved as all work is. */
GBytes *gw_source_save(const char *text, GwEncoding encoding, GError **error)
{
    g_autoptr(GwTempFolder) folder = gw_temp_folder_new(NULL, error);
    if (folder == NULL)
        return NULL;
    g_autofree char *whole = g_strconcat(
        encoding.has_mark && !g_str_has_prefix(encoding.charset, "UTF-32") ? MARK : "", text, NULL);
    g_autoptr(GtkSourceBuffer) buffer = buffer_new();
    gtk_text_buffer_set_text(GTK_TEXT_BUFFER(buffer), whole, -1);
    g_autoptr(GtkSourceFile) file = gtk_source_file_new();
    g_autoptr(GFile) target = g_file_new_build_filename(folder, "source", NULL);
    g_autoptr(GtkSourceFileSaver) saver = gtk_source_file_saver_new_with_target(buffer, file, target);
    gtk_source_file_saver_set_encoding(saver, find_encoding(encoding.charset));
    gtk_source_file_saver_set_newline_type(saver, encoding.has_returns ? GTK_SOURCE_NEWLINE_TYPE_CR_LF
                                                                       : GTK_SOURCE_NEWLINE_TYPE_LF);
    g_autoptr(GAsyncResult) result = NULL;
    GMainContext *context = begin_waiting();
    gtk_source_file_saver_save_async(saver, G_PRIORITY_DEFAULT, NULL, NULL, NULL, NULL, keep_result, &result);
    wait_for(&result, context);

    g_autoptr(GError) failure = NULL;
    if (gtk_source_file_saver_save_finish(saver, result, &failure))
        return gw_file_read(g_file_peek_path(target), NULL, error);
    if (failure->domain == G_CONVERT_ERROR || g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
        gw_fail(error, GW_ERROR_LOSS,
                _("It has a character that %s lacks, so it can only be saved as UTF-8."), encoding.charset);
    else
        g_propagate_error(error, g_steal_pointer(&failure));
    return NULL;
}
