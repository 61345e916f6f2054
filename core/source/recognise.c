#include "core/source/recognise.h"

#include "core/base/error.h"
#include "core/base/text.h"

gboolean gw_fail_two_programs(GError **error, const GwSource *first, const GwSource *second)
{
    g_autofree char *one = g_filename_display_basename(first->path);
    g_autofree char *other = g_filename_display_basename(second->path);
    return gw_fail(error, GW_ERROR_INPUT, _("“%s” and “%s” are two programs. Check one at a time."), one,
                   other);
}

/* An ending is believed, but for a close relative: C++ in a .c file, or a first line that asks for PyPy. */
static const GwLanguage *language_of(const GwSource *source)
{
    if (source->language == NULL)
        return gw_text_guess_language(source->text);
    const GwLanguage *relative = gw_language_find(source->language->otherwise);
    return relative != NULL && gw_text_matches(source->text, relative->looks_like) ? relative
                                                                                   : source->language;
}

static void fail_to_run(const GwSource *source, const GwLanguage *language, GError **error)
{
    g_autofree char *name = g_filename_display_basename(source->path);
    g_autofree char *path = gw_languages_user_path();
    g_autofree char *table = g_filename_display_name(path);
    g_autofree char *keywords = gw_language_keywords();
    if (language != NULL)
        gw_fail(
            error, GW_ERROR_INPUT,
            _("“%s” is %s, for which Gridwalk has no commands. Give them under [%s] in %s, or build it yourself and use --command."),
            name, language->name, language->keyword, table);
    else
        gw_fail(
            error, GW_ERROR_INPUT,
            _("The language of “%s” cannot be told. Name it with --language %s, or give a command that runs it."),
            name, keywords);
}

const GwLanguage *gw_recognise_language(const GwSnapshot *snapshot, GError **error)
{
    const GwLanguage *found = snapshot->submission.language;
    const GwSource *witness = gw_snapshot_file(snapshot, 0);
    for (guint i = 0; i < snapshot->n_sources; i++) {
        const GwSource *source = gw_snapshot_file(snapshot, i);
        if (g_str_has_suffix(source->path, ".ipynb")) {
            g_autofree char *name = g_filename_display_basename(source->path);
            gw_fail(
                error, GW_ERROR_INPUT,
                _("“%s” is a Jupyter notebook, which no judge takes. Export it as a Python script, and check that."),
                name);
            return NULL;
        }
        const GwLanguage *language = snapshot->submission.language == NULL && !gw_path_is_header(source->path)
                                         ? language_of(source)
                                         : NULL;
        if (language != NULL && found != NULL && !gw_languages_are_kin(language, found)) {
            gw_fail_two_programs(error, witness, source);
            return NULL;
        }
        if (language != NULL && (found == NULL || gw_language_find(found->otherwise) == language)) {
            found = language;
            witness = source;
        }
    }
    if (found == NULL && gw_path_is_header(witness->path))
        found = language_of(witness);
    if (found != NULL && found->run != NULL)
        return found;
    fail_to_run(witness, found, error);
    return NULL;
}

static gboolean is_used(const GwSnapshot *snapshot, const GwSource *source, const GwLanguage *language)
{
    for (guint i = 0; i < snapshot->files->len; i++)
        if (gw_source_uses(gw_snapshot_file(snapshot, i), source, language))
            return TRUE;
    return FALSE;
}

GPtrArray *gw_recognise_program(const GwSnapshot *snapshot, const GwLanguage *language, GError **error)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    const GwSource *program = NULL;
    int ahead = 0; /* of the modules */
    for (guint i = 0; i < snapshot->n_sources; i++) {
        const GwSource *source = gw_snapshot_file(snapshot, i);
        g_autofree char *code = snapshot->n_sources > 1 ? gw_text_code(source->text, language) : NULL;
        const gboolean is_module =
            code != NULL && (gw_path_is_header(source->path) || is_used(snapshot, source, language));
        const gboolean is_program = code != NULL && !is_module &&
                                    (language->starts == NULL || gw_text_matches(code, language->starts));
        if (is_program && program != NULL) {
            gw_fail_two_programs(error, program, source);
            return NULL;
        }
        program = is_program ? source : program;
        /* What is included must not be compiled a second time. */
        if (!is_module || !language->any_name)
            g_ptr_array_insert(sources, is_program ? 0 : is_module ? -1 : ahead, (gpointer)source);
        ahead += !is_module;
    }
    if (sources->len == 0)
        g_ptr_array_add(sources, (gpointer)gw_snapshot_file(snapshot, 0));
    return g_steal_pointer(&sources);
}
