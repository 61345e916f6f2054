#include "core/source/tweaking/weaving.h"

#include "core/source/tweaking/sites.h"

#define ERROR_LINE \
    "^[^\\s:][^:\\n]*:(\\d+):(?:\\d+:)? +(error|required from here|note: in (?:instantiation|expansion))"

/* With more, one look at the switch first passes over them all. */
enum { MOST_TO_ASK_SINGLY = 3 };

struct GwWeaving {
    const GwLexemes *tokens;
    const GwLanguage *language;
    const GPtrArray *tweaks;
    GArray *sites;
    GPtrArray *choices; /* for each site, a GArray of the indexes of its tweaks */
    GwWovenState *states;

    GString *out;
    GArray *owners; /* of Owner, for each line of `out` */
    gsize owned;    /* how much of `out` those are for */
};

/* Either may be NOBODY. */
typedef struct {
    int site, tweak;
} Owner;

enum { NOBODY = -1 };

static const GwSite *site_at(const GwWeaving *self, guint index)
{
    return &g_array_index(self->sites, GwSite, index);
}

static int innermost_site(const GwWeaving *self, GwSplice splice)
{
    int index = (int)self->sites->len - 1;
    while (index >= 0 && (site_at(self, index)->span.first->start > splice.start ||
                          site_at(self, index)->span.last->end < splice.end))
        index--;
    return index;
}

static GwWovenState place(const GwWeaving *self, guint index)
{
    const GwTweak *tweak = self->tweaks->pdata[index];
    int sites[GW_MOST_SPLICES];
    for (int i = 0; i < tweak->n_splices; i++)
        if ((sites[i] = innermost_site(self, tweak->splices[i])) == NOBODY)
            return GW_NOT_WOVEN;
    for (int i = 0; i < tweak->n_splices; i++)
        if (i == 0 || sites[i] != sites[i - 1])
            g_array_append_val(self->choices->pdata[sites[i]], index);
    return GW_WOVEN;
}

GwWeaving *gw_weaving_new(const GwLexemes *tokens, const GwLanguage *language, const GPtrArray *tweaks)
{
    GwWeaving *self = g_new(GwWeaving, 1);
    *self = (GwWeaving){tokens,
                        language,
                        tweaks,
                        gw_sites_find(tokens),
                        g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                        g_new(GwWovenState, tweaks->len),
                        .owners = g_array_new(FALSE, FALSE, sizeof(Owner))};
    for (guint i = 0; i < self->sites->len; i++)
        g_ptr_array_add(self->choices, g_array_new(FALSE, FALSE, sizeof(guint)));
    for (guint i = 0; i < tweaks->len; i++)
        self->states[i] = place(self, i);
    return self;
}

void gw_weaving_free(GwWeaving *weaving)
{
    g_array_unref(weaving->sites);
    g_ptr_array_unref(weaving->choices);
    g_array_unref(weaving->owners);
    g_free(weaving->states);
    g_free(weaving);
}

GwWovenState gw_weaving_state(const GwWeaving *weaving, guint index)
{
    return weaving->states[index];
}

/* Ends the line, and says whose all the lines are that nobody has claimed. So an error names its tweak. */
static void end_lines(GwWeaving *self, Owner owner, const GwSite *site)
{
    const gboolean is_macro =
        site != NULL && site->declared != NULL && gw_lexeme_is(site->declared - 1, "define");
    g_string_append(self->out, is_macro ? "\\\n" : "\n");
    for (; self->owned < self->out->len; self->owned++)
        if (self->out->str[self->owned] == '\n')
            g_array_append_val(self->owners, owner);
}

static gboolean is_set_late(const GwWeaving *self, const GwSite *site)
{
    return self->language->mend_set != NULL && site->declared != NULL && site->declared->within == NULL &&
           !gw_lexeme_is(site->declared - 1, "define");
}

static void write_stretch(GwWeaving *self, int start, int end, guint first_site, gboolean is_late);

static void write_site(GwWeaving *self, guint index)
{
    static const struct {
        const char *start, *choice, *open, *close, *otherwise, *end;
    } forms[] = {
        [GW_SITE_STATEMENT] = {"{", "if (%s) ", "{", "}", " else ", "}"},
        [GW_SITE_TEST] = {"(", "%s ? ", "!!(", ")", " : ", ")"},
        [GW_SITE_VALUE] = {"(", "%s ? ", "(", ")", " : ", ")"},
    };
    const GwSite *site = site_at(self, index);
    const GArray *choices = self->choices->pdata[index];
    const char *word = self->language->mend_switch;
    const int start = site->span.first->start;
    const int end = site->span.last->end;
    GString *out = self->out;

    end_lines(self, (Owner){NOBODY, NOBODY}, site);
    g_string_append(out, forms[site->kind].start);
    for (int i = choices->len > MOST_TO_ASK_SINGLY || choices->len == 0 ? -1 : 0; i <= (int)choices->len;
         i++) {
        const int tweak = i >= 0 && i < (int)choices->len ? g_array_index(choices, int, i) : NOBODY;
        if (tweak != NOBODY && self->states[tweak] != GW_WOVEN)
            continue;
        g_autofree char *asking =
            tweak != NOBODY     ? g_strdup_printf("%s == %d", word, tweak + 1)
            : choices->len == 0 ? g_strdup_printf("%s >= 0", word)
                                : g_strdup_printf("%s <= %d || %s > %d", word, g_array_index(choices, int, 0),
                                                  word, g_array_index(choices, int, choices->len - 1) + 1);
        const gboolean is_last = i == (int)choices->len;
        if (!is_last)
            g_string_append_printf(out, forms[site->kind].choice, asking);
        g_string_append(out, forms[site->kind].open);
        if (tweak != NOBODY)
            gw_tweak_append(self->tweaks->pdata[tweak], self->tokens->text, start, end, out);
        else
            write_stretch(self, start, end, index + 1, FALSE);
        g_string_append(out, forms[site->kind].close);
        g_string_append(out, is_last ? forms[site->kind].end : forms[site->kind].otherwise);
        end_lines(self, (Owner){(int)index, tweak}, site);
    }
}

/* Every test asks the switch, even with no tweak of its own, so that a loop can be stopped there. */
static void write_stretch(GwWeaving *self, int start, int end, guint first_site, gboolean is_late)
{
    for (guint i = first_site; i < self->sites->len; i++) {
        const GwSite *site = site_at(self, i);
        if (site->span.first->start < start || site->span.last->end > end ||
            is_set_late(self, site) != is_late ||
            (site->kind != GW_SITE_TEST && ((const GArray *)self->choices->pdata[i])->len == 0))
            continue;
        g_string_append_len(self->out, self->tokens->text + start, site->span.first->start - start);
        write_site(self, i);
        start = site->span.last->end;
    }
    g_string_append_len(self->out, self->tokens->text + start, end - start);
}

char *gw_weaving_write(GwWeaving *self)
{
    const GwLanguage *language = self->language;
    self->out = g_string_new(NULL);
    self->owned = 0;
    g_array_set_size(self->owners, 0);

    /* A precompiled header must come before any code. */
    const GwLexeme *first = self->tokens->first;
    for (int line = 0; gw_lexeme_is(first, "#") || (line > 0 && first->line == line); first++)
        line = first->line;
    write_stretch(self, 0, first->start, 0, FALSE);
    if (language->mend_include != NULL)
        g_string_append_printf(self->out, "\n#include \"%s\"\n", language->mend_include);
    write_stretch(self, first->start, (int)strlen(self->tokens->text), 0, FALSE);

    const GwLexeme *previous = NULL;
    for (guint i = 0; i < self->sites->len; i++) {
        const GwSite *site = site_at(self, i);
        if (!is_set_late(self, site) || site->declared == previous)
            continue;
        previous = site->declared;
        const GwSpan value = gw_span_of_value(site->declared);
        g_string_append_printf(self->out, "%s(%s, ", language->mend_set, site->declared->text);
        write_stretch(self, value.first->start, value.last->end, i, TRUE);
        g_string_append(self->out, ")\n");
    }
    end_lines(self, (Owner){NOBODY, NOBODY}, NULL);

    char *text = g_string_free(g_steal_pointer(&self->out), FALSE);
    for (char **pair = language->mend_replace; pair != NULL && pair[0] != NULL && pair[1] != NULL;
         pair += 2) {
        g_autofree char *before = text;
        g_autoptr(GRegex) regex = g_regex_new(pair[0], G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
        text = regex != NULL ? g_regex_replace_literal(regex, before, -1, 0, pair[1], 0, NULL)
                             : g_strdup(before);
    }
    return text;
}

/* Java reports a missing return, or a variable that may have no value, far from the statement that is gone.
 */
static gboolean is_felt_elsewhere(const GwSite *site, const GwTweak *tweak)
{
    const GwLexeme *first = site->span.first;
    return site->kind == GW_SITE_STATEMENT && tweak->splices[0].start == first->start &&
           (gw_lexeme_is(first, "return this") || gw_lexeme_is(first + 1, "="));
}

static int take_out(const GwWeaving *self, guint index, GwWovenState state)
{
    if (self->states[index] != GW_WOVEN)
        return 0;
    self->states[index] = state;
    return 1;
}

gboolean gw_weaving_unravel(GwWeaving *self, const char *errors)
{
    g_autoptr(GRegex) regex = g_regex_new(ERROR_LINE, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree gboolean *is_blamed = g_new0(gboolean, self->sites->len + 1);
    int count = 0;
    gboolean is_placed = FALSE;
    for (g_regex_match(regex, errors, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *digits = g_match_info_fetch(match, 1);
        const guint64 line = g_ascii_strtoull(digits, NULL, 10) - 1;
        const Owner owner =
            line < self->owners->len ? g_array_index(self->owners, Owner, line) : (Owner){NOBODY, NOBODY};
        g_autofree char *kind = g_match_info_fetch(match, 2);
        /* A note says where a macro or a template was used, which matters only if it is sound itself. */
        if (is_placed && g_str_has_prefix(kind, "note"))
            continue;
        is_placed = owner.tweak != NOBODY;
        if (is_placed)
            count += take_out(self, (guint)owner.tweak, GW_UNRAVELLED);
        else if (owner.site != NOBODY)
            is_blamed[owner.site] = TRUE;
    }
    if (count > 0)
        return TRUE;

    for (guint i = 0; i < self->sites->len; i++) {
        GArray *choices = self->choices->pdata[i];
        for (guint k = 0; k < choices->len; k++) {
            const guint index = g_array_index(choices, guint, k);
            if (is_felt_elsewhere(site_at(self, i), self->tweaks->pdata[index]))
                count += take_out(self, index, GW_UNRAVELLED);
            else if (is_blamed[i])
                count += take_out(self, index, GW_NOT_WOVEN);
        }
        if (is_blamed[i])
            g_array_set_size(choices, 0);
    }
    return count > 0;
}
