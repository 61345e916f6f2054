#include "core/source/extras.h"

#include "core/base/paths.h"

#define TEST_NAME \
    "/(tests?|__tests__|spec)/([^/]+/)*[^/]+$|/((?i:tests?)([-_.A-Z\\d][^/]*)?|[^/]*(?:[-_.](?i:tests?|spec)|Tests?)|conftest)\\.\\w+$"
#define LEFTOVER_NAME \
    "/(tempCodeRunnerFile|[^/]*(_(BACKUP|BASE|LOCAL|REMOTE)_\\d+|-checkpoint|\\.(bak|orig|old|tmp|config)|conflicted copy[^/]*))\\.\\w+$|/(setup\\.py|build\\.rs)$"
/* A program called test.py reads its input and answers. A test feeds one in, and compares. */
#define ACTS_AS_A_TEST "(?i)assert|expect|mock|patch|StringIO|subprocess|setIn|child_process"

typedef struct {
    GwSource *source;
    gboolean starts, reads, is_leftover, has_framework, is_test;
} Traits;

static Traits traits_of(GwSource *source, gsize shared)
{
    const GwLanguage *language = source->language;
    if (language == NULL)
        return (Traits){source};
    g_autofree char *code = gw_text_code(source->text, language);
    const char *name = source->path + shared;
    Traits self = {
        .source = source,
        .starts = gw_text_matches(code, language->starts != NULL ? language->starts : "\\S"),
        .reads = gw_code_reads_input(code),
        .is_leftover = g_regex_match_simple(LEFTOVER_NAME, name, G_REGEX_RAW, 0),
        .has_framework = gw_text_matches(code, language->tests),
    };
    self.is_test = self.has_framework || (g_regex_match_simple(TEST_NAME, name, G_REGEX_RAW, 0) &&
                                          (!self.reads || gw_text_matches(code, ACTS_AS_A_TEST)));
    return self;
}

static gboolean is_used(const GArray *all, const Traits *file)
{
    for (guint i = 0; i < all->len; i++) {
        const Traits *other = &g_array_index(all, Traits, i);
        if (!other->is_test && !other->is_leftover &&
            gw_source_uses(other->source, file->source, other->source->language))
            return TRUE;
    }
    return FALSE;
}

/* Where every source is linked in, one with no main may be a part of the program, whatever its name. */
static gboolean may_be_linked(const Traits *file)
{
    const GwLanguage *language = file->source->language;
    return !file->starts && !file->has_framework && language->build != NULL &&
           g_strv_contains((const char *const *)language->build, "{sources}");
}

static gboolean gives_way(const Traits *file, const Traits *program)
{
    const GwLanguage *language = file->source->language;
    return file != program && language != NULL &&
           ((file->starts && !file->reads) || g_str_equal(file->source->text, program->source->text) ||
            (!file->starts && !gw_languages_are_kin(language, program->source->language)));
}

void gw_leave_out_extras(GPtrArray *sources, gboolean were_gathered)
{
    if (sources->len < 2)
        return;
    g_autofree char **paths = g_new0(char *, sources->len + 1);
    for (guint i = 0; i < sources->len; i++)
        paths[i] = ((GwSource *)sources->pdata[i])->path;
    /* The folders that they all are in say nothing about any of them. */
    const gsize shared = gw_paths_shared_length(paths) - 1;
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Traits));
    for (guint i = 0; i < sources->len; i++) {
        const Traits traits = traits_of(sources->pdata[i], shared);
        g_array_append_val(all, traits);
    }

    gboolean has_program = FALSE;
    const Traits *whole = NULL;
    for (guint i = 0; i < all->len; i++) {
        const Traits *file = &g_array_index(all, Traits, i);
        const gboolean is_program = file->starts && !file->is_test && !file->is_leftover;
        has_program |= is_program;
        if (were_gathered && whole == NULL && is_program && file->reads && !is_used(all, file))
            whole = file;
    }

    g_autoptr(GPtrArray) extras = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++) {
        const Traits *file = &g_array_index(all, Traits, i);
        const gboolean is_extra = file->is_leftover ? has_program || !(file->starts && file->reads)
                                  : file->is_test && !may_be_linked(file)
                                      ? has_program || !file->starts
                                      : whole != NULL && gives_way(file, whole);
        if (is_extra && !is_used(all, file))
            g_ptr_array_add(extras, file->source);
    }
    for (guint i = 0; i < extras->len && sources->len > 1; i++)
        g_ptr_array_remove(sources, extras->pdata[i]);
}
