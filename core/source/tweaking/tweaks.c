#include "core/source/tweaking/tweaks.h"

enum { LONGEST_TEXT = 64 << 10, MOST_TOKENS = 4000, LONGEST_LINE = 1000 };

/* A habit is hardly less likely than one slip of it. Two unlike slips are, so only likely ones are paired. */
enum { DOUBT_OF_HABIT = 2, DOUBT_OF_PAIRING = 12, MOST_DOUBT_TO_PAIR = 14, MOST_TO_PAIR = 8 };

void gw_tweak_append(const GwTweak *change, const char *text, int start, int end, GString *out)
{
    for (const GwSplice *splice = change->splices; splice < change->splices + change->n_splices; splice++) {
        if (splice->start < start || splice->end > end)
            continue;
        g_string_append(g_string_append_len(out, text + start, splice->start - start), splice->text);
        start = splice->end;
    }
    g_string_append_len(out, text + start, end - start);
}

char *gw_text_with_line(const char *text, int number, const char *line)
{
    const char *start = number > 0 ? text : NULL;
    for (; start != NULL && number > 1; number--)
        start = strchr(start, '\n') != NULL ? strchr(start, '\n') + 1 : NULL;
    return start != NULL
               ? g_strdup_printf("%.*s%s%s", (int)(start - text), text, line, start + strcspn(start, "\r\n"))
               : NULL;
}

static int compare_splices(const void *a, const void *b)
{
    return ((const GwSplice *)a)->start - ((const GwSplice *)b)->start;
}

/* FALSE if their splices are too many, or touch. */
static gboolean join(GwTweak *change, const GwTweak *other)
{
    if (change->n_splices + other->n_splices > GW_MOST_SPLICES)
        return FALSE;
    for (int i = 0; i < other->n_splices; i++)
        change->splices[change->n_splices++] = other->splices[i];
    qsort(change->splices, (gsize)change->n_splices, sizeof(GwSplice), compare_splices);
    for (int i = 1; i < change->n_splices; i++)
        if (change->splices[i].start < change->splices[i - 1].end)
            return FALSE;
    return TRUE;
}

/* The changes of one line, as they are gathered. */
typedef struct {
    GwTweaks *changes;
    int number, start, end;
    GHashTable *places; /* for each text, one more than its index among the changes */
} Line;

static void add(const Line *line, GwTweak change)
{
    const char *source = line->changes->tokens.text;
    if (change.splices[change.n_splices - 1].end > line->end)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    gw_tweak_append(&change, source, line->start, line->end, text);
    if (strchr(text->str, '\n') != NULL || ((int)text->len == line->end - line->start &&
                                            memcmp(text->str, source + line->start, text->len) == 0))
        return;
    if (text->str[strspn(text->str, " \t")] == '\0')
        g_string_truncate(text, 0);
    change.line = line->number;
    change.text = g_string_chunk_insert_const(line->changes->tokens.texts, text->str);

    GArray *all = line->changes->all;
    const guint place = GPOINTER_TO_UINT(g_hash_table_lookup(line->places, change.text));
    if (place == 0)
        g_hash_table_insert(line->places, (char *)change.text,
                            GUINT_TO_POINTER(g_array_append_val(all, change)->len));
    else if (change.doubt < g_array_index(all, GwTweak, place - 1).doubt)
        g_array_index(all, GwTweak, place - 1) = change;
}

/* Adds each offer of the habit together with the next, and all of them together, which it returns. */
static GwTweak add_habit(const Line *line, const GPtrArray *offers, guint first)
{
    const GwOffer *previous = offers->pdata[first];
    GwTweak whole = previous->change;
    for (guint i = first + 1; i < offers->len; i++) {
        const GwOffer *offer = offers->pdata[i];
        if (offer->habit != previous->habit)
            continue;
        GwTweak both = previous->change;
        GwTweak more = whole;
        both.doubt = MAX(both.doubt, offer->change.doubt) + DOUBT_OF_PAIRING;
        more.doubt = MAX(more.doubt, offer->change.doubt + DOUBT_OF_HABIT);
        if (join(&both, &offer->change))
            add(line, both);
        whole = join(&more, &offer->change) ? more : whole;
        previous = offer;
    }
    add(line, whole);
    return whole;
}

static void add_offers(const Line *line, const GPtrArray *offers)
{
    g_autoptr(GHashTable) habits = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) likely = g_array_new(FALSE, FALSE, sizeof(GwTweak));
    for (guint i = 0; i < offers->len; i++) {
        const GwOffer *offer = offers->pdata[i];
        add(line, offer->change);
        if (offer->habit == NULL || !g_hash_table_add(habits, (char *)offer->habit))
            continue;
        const GwTweak whole = add_habit(line, offers, i);
        if (offer->change.doubt <= MOST_DOUBT_TO_PAIR)
            g_array_append_val(likely, whole);
    }
    for (guint i = 0; likely->len <= MOST_TO_PAIR && i < likely->len; i++) {
        for (guint k = 0; k < i; k++) {
            GwTweak both = g_array_index(likely, GwTweak, i);
            both.doubt += g_array_index(likely, GwTweak, k).doubt + DOUBT_OF_PAIRING;
            if (join(&both, &g_array_index(likely, GwTweak, k)))
                add(line, both);
        }
    }
}

static int compare_offers(gconstpointer a, gconstpointer b)
{
    return compare_splices(((const GwOffer *)a)->change.splices, ((const GwOffer *)b)->change.splices);
}

static int compare_doubts(gconstpointer a, gconstpointer b)
{
    return ((const GwTweak *)a)->doubt - ((const GwTweak *)b)->doubt;
}

static void add_by_line(GwTweaks *self, GArray *offers)
{
    const char *text = self->tokens.text;
    g_array_sort(offers, compare_offers);
    guint next = 0;
    for (int start = 0, number = 1; next < offers->len; number++) {
        const int after = start + (int)strcspn(text + start, "\n") + 1;
        g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
        g_autoptr(GPtrArray) own = g_ptr_array_new();
        for (; next < offers->len && g_array_index(offers, GwOffer, next).change.splices[0].start < after;
             next++)
            g_ptr_array_add(own, &g_array_index(offers, GwOffer, next));
        if (after - start <= LONGEST_LINE)
            add_offers(&(Line){self, number, start, start + (int)strcspn(text + start, "\r\n"), places}, own);
        start = after;
    }
}

GwTweaks gw_tweaks_find(const char *text, const GwLanguage *language)
{
    GwTweaks self = {gw_lexemes_read(strlen(text) <= LONGEST_TEXT ? text : "", language),
                     g_array_new(FALSE, FALSE, sizeof(GwTweak))};
    if (self.tokens.end == self.tokens.first || self.tokens.end - self.tokens.first > MOST_TOKENS)
        return self;
    g_autoptr(GArray) offers = g_array_new(FALSE, FALSE, sizeof(GwOffer));
    GwSlips slips = {&self.tokens, offers};
    gw_slips_of_spelling(&slips, language);
    gw_slips_of_values(&slips);
    gw_slips_of_flow(&slips);
    add_by_line(&self, offers);
    g_array_sort(self.all, compare_doubts);
    return self;
}

void gw_tweaks_clear(GwTweaks *changes)
{
    gw_lexemes_clear(&changes->tokens);
    g_clear_pointer(&changes->all, g_array_unref);
}
