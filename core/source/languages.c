#include "core/source/languages.h"

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/text.h"

enum { LARGEST_FACTOR = 100, LARGEST_EXTRA = 65536 };

static const char *const built_in[][2] = {
#include "languages.inc"
};

static const char *const keys[] = {
    "name",     "extensions", "package",     "interpreter",  "build",        "run",          "standards",
    "sanitize", "precompile", "otherwise",   "any-name",     "time",         "memory",       "runtime-memory",
    "comments", "looks-like", "starts",      "uses",         "reads",        "environment",  "tests",
    "trivial",  "library",    "record",      "record-build", "record-flags", "record-omits", "debugger",
    "mend",     "mend-flags", "mend-switch", "mend-include", "mend-set",     "mend-replace", NULL};

static GError *users_mistake;

/* One group of the key file. After a mistake, what is read is NULL or 0. */
typedef struct {
    GKeyFile *file;
    const char *group;
    GError *error;
} Reader;

static void fail(Reader *reader, const char *key, const char *why)
{
    if (reader->error == NULL)
        gw_fail(&reader->error, GW_ERROR_INPUT, "[%s] %s: %s", reader->group, key, why);
}

static char *read_text(const Reader *reader, const char *key)
{
    g_autofree char *value = g_key_file_get_value(reader->file, reader->group, key, NULL);
    return value != NULL && *g_strstrip(value) != '\0' ? g_steal_pointer(&value) : NULL;
}

static GStrv read_words(Reader *reader, const char *key)
{
    g_autofree char *text = read_text(reader, key);
    g_autoptr(GError) error = NULL;
    GStrv words = NULL;
    if (text != NULL && !g_shell_parse_argv(text, NULL, &words, &error))
        fail(reader, key, error->message);
    return words;
}

static GStrv read_list(const Reader *reader, const char *key, const char *separator)
{
    g_autofree char *text = read_text(reader, key);
    return text != NULL ? g_regex_split_simple(separator, text, 0, 0) : NULL;
}

static char *read_pattern(Reader *reader, const char *key)
{
    g_autofree char *text = read_text(reader, key);
    g_autoptr(GError) error = NULL;
    g_autoptr(GRegex) regex = text != NULL ? g_regex_new(text, 0, 0, &error) : NULL;
    if (error != NULL)
        fail(reader, key, error->message);
    return regex != NULL ? g_steal_pointer(&text) : NULL;
}

static int read_number(Reader *reader, const char *key, guint index, GwRange range)
{
    g_auto(GStrv) words = read_words(reader, key);
    gint64 number = range.min;
    if (words != NULL && index < g_strv_length(words) &&
        !g_ascii_string_to_signed(words[index], 10, range.min, range.max, &number, NULL))
        fail(reader, key,
             gw_phrase(_("found %s, expected %s"), words[index], gw_range_name(range).text).text);
    return (int)number;
}

static void language_free(gpointer data)
{
    GwLanguage *self = data;
    char *const texts[] = {self->keyword,      self->name,      self->package,     self->interpreter,
                           self->precompile,   self->otherwise, self->comments,    self->looks_like,
                           self->starts,       self->uses,      self->tests,       self->trivial,
                           self->record_omits, self->debugger,  self->mend_switch, self->mend_include,
                           self->mend_set};
    const GStrv lists[] = {self->extensions, self->build,        self->run,          self->standards,
                           self->sanitize,   self->reads,        self->environment,  self->library,
                           self->record,     self->record_build, self->record_flags, self->mend,
                           self->mend_flags, self->mend_replace};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        g_strfreev(lists[i]);
    g_free(self);
}

static GwLanguage *read_language(Reader *reader)
{
    g_auto(GStrv) found = g_key_file_get_keys(reader->file, reader->group, NULL, NULL);
    for (char **key = found; *key != NULL; key++)
        if (!g_strv_contains(keys, *key))
            fail(reader, *key, _("there is no such key"));
    char *name = read_text(reader, "name");
    GStrv extensions = read_list(reader, "extensions", "[\\s;,.]+");
    GwLanguage *language = g_new(GwLanguage, 1);
    *language = (GwLanguage){
        .keyword = g_strdup(reader->group),
        .name = name != NULL ? name : g_strdup(reader->group),
        .extensions = extensions != NULL ? extensions : g_new0(char *, 1),
        .package = read_text(reader, "package"),
        .interpreter = read_text(reader, "interpreter"),
        .build = read_words(reader, "build"),
        .run = read_words(reader, "run"),
        .standards = read_list(reader, "standards", "\\s*,\\s*"),
        .sanitize = read_words(reader, "sanitize"),
        .reads = read_words(reader, "reads"),
        .environment = read_words(reader, "environment"),
        .precompile = read_text(reader, "precompile"),
        .otherwise = read_text(reader, "otherwise"),
        .any_name = g_key_file_get_boolean(reader->file, reader->group, "any-name", NULL),
        .time_factor = read_number(reader, "time", 0, (GwRange){1, LARGEST_FACTOR}),
        .extra_ms = 1000 * read_number(reader, "time", 1, (GwRange){0, LARGEST_FACTOR}),
        .memory_factor = read_number(reader, "memory", 0, (GwRange){1, LARGEST_FACTOR}),
        .extra_mib = read_number(reader, "memory", 1, (GwRange){0, LARGEST_EXTRA}),
        .runtime_mib = read_number(reader, "runtime-memory", 0, (GwRange){0, LARGEST_EXTRA}),
        .comments = read_text(reader, "comments"),
        .looks_like = read_pattern(reader, "looks-like"),
        .starts = read_pattern(reader, "starts"),
        .uses = read_pattern(reader, "uses"),
        .tests = read_pattern(reader, "tests"),
        .trivial = g_key_file_get_string(reader->file, reader->group, "trivial", NULL),
        .library = read_words(reader, "library"),
        .record = read_words(reader, "record"),
        .record_build = read_words(reader, "record-build"),
        .record_flags = read_words(reader, "record-flags"),
        .record_omits = read_pattern(reader, "record-omits"),
        .debugger = read_text(reader, "debugger"),
        .mend = read_words(reader, "mend"),
        .mend_flags = read_words(reader, "mend-flags"),
        .mend_switch = read_text(reader, "mend-switch"),
        .mend_include = read_text(reader, "mend-include"),
        .mend_set = read_text(reader, "mend-set"),
        .mend_replace = read_words(reader, "mend-replace"),
    };
    return language;
}

/* `users` may be NULL. A group that appears twice in a key file is one group, and the later of two keys
 * counts. */
static GPtrArray *read_table(const char *users, GError **error)
{
    g_autofree char *text = g_strconcat(built_in[0][1], users, NULL);
    g_autoptr(GKeyFile) file = g_key_file_new();
    if ((users != NULL && !g_key_file_load_from_data(file, users, (gsize)-1, 0, error)) ||
        !g_key_file_load_from_data(file, text, (gsize)-1, 0, error))
        return NULL;
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    g_autoptr(GPtrArray) languages = g_ptr_array_new_with_free_func(language_free);
    Reader reader = {file};
    for (char **group = groups; *group != NULL; group++) {
        reader.group = *group;
        g_ptr_array_add(languages, read_language(&reader));
    }
    if (reader.error == NULL)
        return g_steal_pointer(&languages);
    g_propagate_error(error, reader.error);
    return NULL;
}

char *gw_languages_user_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "gridwalk", built_in[0][0], NULL);
}

const GPtrArray *gw_languages(void)
{
    static GPtrArray *languages;
    if (g_once_init_enter(&languages)) {
        g_autofree char *path = gw_languages_user_path();
        g_autofree char *users = NULL;
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            g_file_get_contents(path, &users, NULL, &users_mistake);
        GPtrArray *table =
            users != NULL ? read_table(users + (g_str_has_prefix(users, "\uFEFF") ? 3 : 0), &users_mistake)
                          : NULL;
        g_once_init_leave(&languages, table != NULL ? table : read_table(NULL, NULL));
    }
    return languages;
}

gboolean gw_languages_check(GError **error)
{
    gw_languages();
    g_autofree char *path = gw_languages_user_path();
    g_autofree char *name = g_filename_display_name(path);
    return users_mistake == NULL || gw_fail(error, GW_ERROR_INPUT, "%s: %s", name, users_mistake->message);
}

const GwLanguage *gw_language_find(const char *keyword)
{
    for (guint i = 0; i < gw_languages()->len; i++)
        if (g_strcmp0(((const GwLanguage *)gw_languages()->pdata[i])->keyword, keyword) == 0)
            return gw_languages()->pdata[i];
    return NULL;
}

/* From the end, so that a language of the user's can take an extension over. */
const GwLanguage *gw_language_of_extension(const char *extension)
{
    g_autofree char *lower = g_ascii_strdown(extension, -1);
    for (guint i = gw_languages()->len; *lower != '\0' && i-- > 0;)
        if (g_strv_contains((const char *const *)((const GwLanguage *)gw_languages()->pdata[i])->extensions,
                            lower))
            return gw_languages()->pdata[i];
    return NULL;
}

const GwLanguage *gw_language_of_path(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL ? gw_language_of_extension(dot + 1) : NULL;
}

gboolean gw_languages_are_kin(const GwLanguage *a, const GwLanguage *b)
{
    return a == b || gw_language_find(a->otherwise) == b || gw_language_find(b->otherwise) == a;
}

char *gw_language_keywords(void)
{
    GString *keywords = g_string_new(NULL);
    for (guint i = 0; i < gw_languages()->len; i++) {
        const GwLanguage *language = gw_languages()->pdata[i];
        if (language->run != NULL)
            g_string_append_printf(keywords, "%s%s", keywords->len > 0 ? "|" : "", language->keyword);
    }
    return g_string_free(keywords, FALSE);
}

int gw_language_allowance(const GwLanguage *language, int cpu_ms)
{
    return language != NULL ? language->time_factor * cpu_ms + language->extra_ms : cpu_ms;
}

char *gw_language_find_tool(const GwLanguage *language, const char *names, GError **error)
{
    g_auto(GStrv) choices = g_strsplit(names, "|", -1);
    for (char **name = choices; *name != NULL; name++) {
        g_autofree char *path = g_find_program_in_path(*name);
        if (path != NULL)
            return gw_path_absolute(path);
    }
    if (language->package != NULL)
        gw_fail(error, GW_ERROR_TOOL,
                _("“%s” is not installed, so nothing was judged. On Debian or Ubuntu: sudo apt install %s"),
                choices[0], language->package);
    else
        gw_fail(error, GW_ERROR_TOOL, _("“%s” is not installed, so nothing was judged."), names);
    return NULL;
}
