#include "core/build/compile.h"

#include <glib/gstdio.h>

#include "core/base/text.h"
#include "core/build/header-cache.h"

/* Java's young generation, on top of the limit so that the old one alone can hold all that is allowed. */
enum { YOUNG_HEAP_MIB = 32, LARGEST_MACHINE_STACK_MIB = 64 };

#define SAME_IN_ANY_STANDARD \
    "fatal error|undefined reference to .main'|multiple definition of .(main'|[\\w:]+\\()"
#define BLAMES_THE_HEADER_CACHE "PCH|precompiled|\\.gch|internal compiler error"

#define RECORDERS_FOLDER ".recorders"

/* Made from data/recorders by the build: pairs of a file's name and its text. */
static const char *const recorders[][2] = {
#include "recorders.inc"
};

typedef struct {
    GwProgram *program;
    const GwRecipe *recipe;
    const char *standard; /* may be NULL */
    char *printed;
    const GwCancel *cancel;
} Filling;

static void add_filled(GStrvBuilder *words, const Filling *filling, const char *word, const char *source)
{
    const GwProgram *program = filling->program;
    const int memory = program->limits.memory_mib;
    const int stack = CLAMP(memory / 4, 1, LARGEST_MACHINE_STACK_MIB);
    g_autofree char *built = g_build_filename(program->folder, filling->recipe->name, NULL);
    g_autofree char *scripts = g_build_filename(program->folder, RECORDERS_FOLDER, NULL);
    const GwPhrase numbers[] = {gw_phrase("%d", memory), gw_phrase("%d", memory + YOUNG_HEAP_MIB),
                                gw_phrase("%d", stack), gw_phrase("%d", stack << 10)};
    const char *const values[][2] = {
        {"{source}", source},
        {"{program}", built},
        {"{folder}", program->folder},
        {"{recorders}", scripts},
        {"{class}", filling->recipe->main_class},
        {"{printed}", filling->printed},
        {"{memory}", numbers[0].text},
        {"{heap}", numbers[1].text},
        {"{stack}", numbers[2].text},
        {"{stack-kib}", numbers[3].text},
    };
    /* In one pass, since a file's name may have braces of its own. */
    g_autoptr(GString) filled = g_string_new(NULL);
    while (*word != '\0') {
        gsize i = 0;
        while (i < G_N_ELEMENTS(values) && (values[i][1] == NULL || !g_str_has_prefix(word, values[i][0])))
            i++;
        if (i < G_N_ELEMENTS(values))
            g_string_append(filled, values[i][1]);
        else
            g_string_append_c(filled, *word);
        word += i < G_N_ELEMENTS(values) ? strlen(values[i][0]) : 1;
    }
    g_strv_builder_add(words, filled->str);
}

/* NULL if the tool that the first word names is missing. */
static GStrv fill(const Filling *filling, char **template, const char *source, GError **error)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (char **word = template; *word != NULL; word++) {
        if (word == template && strchr(*word, '{') == NULL) {
            g_autofree char *tool = gw_language_find_tool(filling->program->language, *word, error);
            if (tool == NULL)
                return NULL;
            g_strv_builder_add(words, tool);
        } else if (g_str_equal(*word, "{sources}")) {
            g_strv_builder_addv(words, (const char **)filling->recipe->sources);
        } else if (g_str_equal(*word, "{files}")) {
            g_strv_builder_addv(words, (const char **)filling->program->copies);
        } else if (g_str_equal(*word, "{standard}")) {
            g_auto(GStrv) flags = g_strsplit(filling->standard != NULL ? filling->standard : "", " ", -1);
            g_strv_builder_addv(words, (const char **)flags);
        } else {
            add_filled(words, filling, *word, source);
        }
    }
    return g_strv_builder_end(words);
}

/* The compiler and its flags are the words before "-o". This gives those, more, then the rest if wanted. */
static GStrv with_flags(char **command, const char *const *more, gboolean with_rest)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (; *command != NULL && !g_str_equal(*command, "-o"); command++)
        g_strv_builder_add(words, *command);
    if (more != NULL)
        g_strv_builder_addv(words, (const char **)more);
    if (with_rest)
        g_strv_builder_addv(words, (const char **)command);
    return g_strv_builder_end(words);
}

static gboolean includes(const GwSnapshot *snapshot, const char *header)
{
    for (guint i = 0; header != NULL && i < snapshot->files->len; i++)
        if (strstr(gw_snapshot_file(snapshot, i)->text, header) != NULL)
            return TRUE;
    return FALSE;
}

/* May be NULL. */
static GStrv build_template(const GwProgram *program)
{
    const GwLanguage *language = program->language;
    return program->is_recorded && language->record_build != NULL ? language->record_build : language->build;
}

static gboolean build_once(Filling *filling, GError **error)
{
    GwProgram *program = filling->program;
    const GwLanguage *language = program->language;
    g_auto(GStrv) plain = fill(filling, build_template(program), filling->recipe->sources[0], error);
    if (plain == NULL)
        return FALSE;
    char **flags = program->is_sanitized  ? language->sanitize
                   : program->is_recorded ? language->record_flags
                                          : NULL;
    g_auto(GStrv) command = with_flags(plain, (const char *const *)flags, TRUE);
    g_auto(GStrv) compiler = with_flags(command, NULL, FALSE);
    g_autofree char *cache = includes(program->snapshot, language->precompile)
                                 ? gw_header_cache_folder((const char *const *)compiler, filling->cancel)
                                 : NULL;

    if (cache != NULL && gw_header_cache_has(cache, language->precompile)) {
        g_auto(GStrv) quick = with_flags(command, (const char *const[]){"-I", cache, NULL}, TRUE);
        if (!gw_program_compile(program, (const char *const *)quick, &filling->printed, filling->cancel,
                                error))
            return FALSE;
        program->used_header_cache =
            program->complaint == NULL || !gw_text_matches(program->compiler_output, BLAMES_THE_HEADER_CACHE);
        if (program->used_header_cache)
            return TRUE;
        gw_header_cache_drop(cache, language->precompile);
    }
    if (!gw_program_compile(program, (const char *const *)command, &filling->printed, filling->cancel, error))
        return FALSE;
    if (cache != NULL && program->complaint == NULL)
        gw_header_cache_order(cache, language->precompile, (const char *const *)compiler);
    return TRUE;
}

/* If no standard will do, what the compiler said under the usual one stands. */
static gboolean build(Filling *filling, GError **error)
{
    GwProgram *program = filling->program;
    char **standards = g_strv_contains((const char *const *)build_template(program), "{standard}")
                           ? program->language->standards
                           : NULL;
    const char *first = standards != NULL ? standards[0] : NULL;
    if (program->is_recorded && standards != NULL && program->standard != NULL)
        first = program->standard;
    filling->standard = first;
    if (!build_once(filling, error))
        return FALSE;
    if (program->complaint == NULL || standards == NULL || program->snapshot->submission.is_hasty ||
        gw_text_matches(program->compiler_output, SAME_IN_ANY_STANDARD))
        return TRUE;

    g_autofree char *first_output = g_strdup(program->compiler_output);
    const int logged = (int)program->log->len;
    for (char **other = standards; *other != NULL; other++) {
        if (*other == first)
            continue;
        filling->standard = *other;
        if (!build_once(filling, error))
            return FALSE;
        if (program->complaint == NULL) {
            g_free(program->remark);
            program->remark = g_strdup_printf(
                _("It does not build with %s, so it was judged with %s. A judge may need that choice too."),
                standards[0], *other);
            return TRUE;
        }
        g_ptr_array_set_size(program->log, logged);
    }
    g_free(program->compiler_output);
    program->compiler_output = g_steal_pointer(&first_output);
    return TRUE;
}

static gboolean write_recorders(const GwProgram *program, GError **error)
{
    g_autofree char *folder = g_build_filename(program->folder, RECORDERS_FOLDER, NULL);
    g_mkdir(folder, 0700);
    for (gsize i = 0; i < G_N_ELEMENTS(recorders); i++) {
        g_autofree char *path = gw_temp_folder_write(folder, recorders[i][0], recorders[i][1], -1, error);
        if (path == NULL)
            return FALSE;
    }
    return TRUE;
}

gboolean gw_compile(GwProgram *program, const GwRecipe *recipe, GStrv *command, const GwCancel *cancel,
                    GError **error)
{
    Filling filling = {program, recipe, .cancel = cancel};
    const GwLanguage *language = program->language;
    const gboolean records = program->is_recorded && language->record != NULL;
    gboolean tried = (!records || write_recorders(program, error)) &&
                     (build_template(program) == NULL || build(&filling, error));
    if (tried && program->complaint == NULL) {
        program->standard = filling.standard;
        *command = fill(&filling, records ? language->record : language->run,
                        recipe->entry != NULL ? recipe->entry : recipe->sources[0], error);
        tried = *command != NULL;
    }
    g_free(filling.printed);
    return tried;
}
