#include "core/build/naming.h"

#include <glib/gstdio.h>

#include "core/base/text.h"
#include "core/source/java.h"

/* Takes the user's name. */
static void add_alias(GwProgram *program, const char *own, char *users)
{
    g_hash_table_insert(program->users_names, g_strdup(own), users);
}

static guint index_of(const GwProgram *program, const GwSource *source)
{
    guint index = 0;
    g_ptr_array_find(program->snapshot->files, source, &index);
    return index;
}

static GwPhrase own_stem(GwProgram *program, const GwSource *source)
{
    const GwPhrase stem = gw_phrase("Gridwalk%u", index_of(program, source));
    /* A class may be named after the file. */
    add_alias(program, stem.text, gw_source_stem(source));
    return stem;
}

static char *write_copy(GwProgram *program, const GwSource *source, const char *folder, const char *stem,
                        const char *ending, GError **error)
{
    g_autofree char *name = g_strconcat(stem, *ending != '\0' ? "." : "", ending, NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    add_alias(program, name, g_filename_display_basename(source->path));
    char **copy = &program->copies[index_of(program, source)];
    g_free(*copy);
    *copy = g_strdup(path);
    g_unlink(path); /* it could be a link to a file of the user's */
    gsize size = 0;
    const char *content = g_bytes_get_data(source->content, &size);
    if (!program->is_recorded || program->language->record_omits == NULL || size == 0)
        return gw_temp_folder_write(folder, name, content, (gssize)size, error);
    g_autoptr(GRegex) omitted =
        g_regex_new(program->language->record_omits, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autofree char *rest = g_regex_replace_literal(omitted, content, (gssize)size, 0, "", 0, error);
    return rest != NULL ? gw_temp_folder_write(folder, name, rest, -1, error) : NULL;
}

/* A module of the user's own reads no input, and has something that another file asks for. */
static gboolean is_wanted_module(const GwProgram *program, const GwSource *module)
{
    g_autofree char *code = gw_text_code(module->text, program->language);
    g_autoptr(GRegex) definition =
        g_regex_new("^(?:(?:def|class)\\s+|(?=\\w+\\s*=))(\\w+)", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *stem = gw_source_stem(module);
    for (g_regex_match(definition, gw_code_reads_input(code) ? "" : code, 0, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        g_autofree char *asking = g_strdup_printf(
            "\\b%s(\\.|\\s+import\\b.*?\\b|\\s+as\\s+(\\w+)[\\s\\S]*\\b\\2\\.)%s\\b|\\b%s\\s+import\\s+\\*",
            stem, name, stem);
        for (guint i = 0; i < program->snapshot->files->len; i++)
            if (gw_snapshot_file(program->snapshot, i) != module &&
                gw_text_matches(gw_snapshot_file(program->snapshot, i)->text, asking))
                return TRUE;
    }
    return FALSE;
}

/* On a judge, the program's neighbours are not there to hide the standard library. */
static void remove_what_hides_the_library(const GwProgram *program, const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        const GwLanguage *language = gw_language_of_path(name);
        g_autofree char *stem = g_strndup(name, strcspn(name, "."));
        if (language == NULL || language->library == NULL ||
            !g_strv_contains((const char *const *)language->library, stem))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        gboolean is_wanted = FALSE;
        for (guint i = 0; i < program->snapshot->files->len; i++) {
            const GwSource *source = gw_snapshot_file(program->snapshot, i);
            g_autofree char *copy = gw_program_path_of(program, source);
            is_wanted |= g_str_equal(copy, path) && is_wanted_module(program, source);
        }
        if (!is_wanted)
            g_unlink(path);
    }
}

char *gw_copy_under_own_name(GwProgram *program, const GwSource *source, GError **error)
{
    const GwLanguage *language = program->language;
    g_autofree char *path = gw_program_path_of(program, source);
    g_autofree char *folder = g_path_get_dirname(path);
    /* An ending of the language's own may mean something, as .mjs does. */
    g_autofree char *ending = gw_language_of_path(path) == language
                                  ? g_ascii_strdown(strrchr(path, '.') + 1, -1)
                                  : g_strdup(language->extensions[0] != NULL ? language->extensions[0] : "");
    remove_what_hides_the_library(program, folder);
    return write_copy(program, source, folder, own_stem(program, source).text, ending, error);
}

/* A compact source is a class named after its file. */
char *gw_copy_as_class(GwProgram *program, const GwSource *source, char **main_class, GError **error)
{
    g_auto(GwJavaNames) names = gw_java_names(source->text);
    const gboolean is_compact = gw_java_is_compact(&names);
    const GwPhrase stem = own_stem(program, source);
    if (*main_class == NULL)
        *main_class = g_strdup(is_compact ? stem.text : names.main_class);
    g_autofree char *path =
        write_copy(program, source, program->folder,
                   names.public_class != NULL && !is_compact ? names.public_class : stem.text, "java", error);
    return path != NULL ? g_path_get_basename(path) : NULL;
}
