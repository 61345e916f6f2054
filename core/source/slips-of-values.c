#include "core/source/slips.h"
#include "core/source/variables.h"

/* Of the others that might have been meant, only so many of the nearest are tried. */
enum { MOST_NAMES = 8, MOST_NUMBERS = 6, MOST_PAIRS = 5, MOST_STRINGS = 4, LONGEST_PAIRED = 6 };

/* Two items with a comma between them, or two indexes. */
typedef struct {
    GwSpan first, second;
    const char *texts[2];
} Pair;

typedef struct {
    GwSlips *slips;
    const GwLexemes *tokens;
    GwVariables variables;
    GArray *pairs;
} Finder;

static void replace(const Finder *self, int doubt, GwSpan span, const char *text)
{
    gw_slips_offer(self->slips, doubt,
                   gw_slips_print(self->slips, "%s\n%s", gw_slips_quote(self->slips, span), text),
                   gw_splice_of(span, text));
}

/* The next token of the same kind, going outward on either side in turn. NULL when there are no more. */
static const GwLexeme *next_nearest(const Finder *self, const GwLexeme *token, int *step)
{
    const gssize count = self->tokens->end - self->tokens->first;
    while (++*step < 2 * count) {
        const gssize index = token - self->tokens->first + (*step % 2 == 0 ? *step / 2 : -(*step + 1) / 2);
        if (index >= 0 && index < count && self->tokens->first[index].kind == token->kind)
            return &self->tokens->first[index];
    }
    return NULL;
}

static void offer_other_literals(const Finder *self, const GwLexeme *token, int doubt, guint most)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_hash_table_add(seen, (char *)token->text);
    int step = 0;
    for (const GwLexeme *other = NULL;
         g_hash_table_size(seen) <= most && (other = next_nearest(self, token, &step)) != NULL;)
        if ((token->kind != GW_LEXEME_STRING || *other->text == *token->text) &&
            g_hash_table_add(seen, (char *)other->text))
            replace(self, doubt + (int)g_hash_table_size(seen), (GwSpan){token, token}, other->text);
}

static void offer_stand_ins(const Finder *self, const GwLexeme *token, int doubt, guint most)
{
    g_autoptr(GArray) others = gw_variables_like(&self->variables, token);
    for (guint i = 0; i < MIN(others->len, most); i++) {
        const GwStandIn *other = &g_array_index(others, GwStandIn, i);
        replace(self, doubt + (int)i + MIN(other->distance, MOST_NAMES), (GwSpan){token, token}, other->name);
    }
}

static gboolean ends_term(const GwLexeme *last)
{
    return gw_span_is_empty(gw_span_after(last, GW_BINDS_SUM));
}

/* As in `{1, -2, 2}`, or in a list of such lists. */
static gboolean is_in_table(GwSpan number)
{
    const GwLexeme *open = number.first->within;
    return open != NULL && !open->is_block && gw_lexeme_is(number.first - 1, "( [ { ,") &&
           gw_lexeme_is(number.last + 1, ") ] } ,") && open->partner - open > 3 &&
           gw_lexeme_is(open + 1 + gw_lexeme_is(open + 1, "-") + 1, ",") &&
           open[1 + gw_lexeme_is(open + 1, "-")].kind == GW_LEXEME_NUMBER &&
           open->partner[-1].kind != GW_LEXEME_NAME;
}

static void vary_number(const Finder *self, const GwLexeme *token)
{
    gint64 size = 0;
    if (!g_ascii_string_to_signed(token->text, 10, 0, G_MAXINT32 - 1, &size, NULL))
        return;
    const gboolean is_negative = gw_lexeme_is(token - 1, "-") && token[-1].binding == GW_BINDS_OPERAND;
    const GwSpan span = {token - is_negative, token};
    const int value = (int)(is_negative ? -size : size);
    if (is_in_table(span)) {
        const int others[] = {-value, value + 1, value - 1, 1 - value, -1 - value};
        for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
            gw_slips_offer(self->slips, i < 3 ? GW_DOUBT_COMMON - 4 : GW_DOUBT_RARE - 4, NULL,
                           gw_splice_of(span, gw_slips_print(self->slips, "%d", others[i])));
        return;
    }
    const gboolean is_term = token[-1].binding == GW_BINDS_SUM && ends_term(token);
    if (is_term || token[-1].binding == GW_BINDS_PRODUCT)
        gw_slips_offer(self->slips, is_term ? GW_DOUBT_LIKELY + 4 : GW_DOUBT_RARE,
                       gw_slips_print(self->slips, "no %s %d", token[-1].text, value),
                       (GwSplice){token[-2].end, token->end, ""});
    replace(self, GW_DOUBT_LIKELY + 4, span, gw_slips_print(self->slips, "%d", value + 1));
    /* An array is never too large. */
    if (gw_lexeme_is(token - 1, "[") && gw_span_before(token - 1, GW_BINDS_NOT).first->type != NULL) {
        offer_other_literals(self, token, GW_DOUBT_COMMON, 2);
        return;
    }
    if (!is_term || value > 1)
        replace(self, value == 0 ? GW_DOUBT_COMMON : GW_DOUBT_LIKELY + 4, span,
                gw_slips_print(self->slips, "%d", value - 1));
    if (!is_term)
        replace(self, GW_DOUBT_RARE, span, gw_slips_print(self->slips, "%d", -value));
    offer_other_literals(self, token, GW_DOUBT_RARE, MOST_NUMBERS);
    if (!is_negative)
        offer_stand_ins(self, token, GW_DOUBT_RARE + 2, MOST_NAMES / 2);
}

static void vary_string(const Finder *self, const GwLexeme *token)
{
    g_autofree char *lower = g_ascii_strdown(token->text, -1);
    replace(self, GW_DOUBT_COMMON, (GwSpan){token, token}, gw_slips_print(self->slips, "%s", lower));
    offer_other_literals(self, token, GW_DOUBT_COMMON + 4, MOST_STRINGS);
    for (const GwLexeme *other = token + 1; other->line == token->line; other++) {
        if (other->kind == GW_LEXEME_STRING && *other->text == *token->text) {
            gw_slips_offer_both(self->slips, GW_DOUBT_COMMON - 4,
                                gw_splice_of((GwSpan){token, token}, other->text),
                                gw_splice_of((GwSpan){other, other}, token->text));
            break;
        }
    }
}

/* With the spaces that the author likes. */
static const char *shifted(const Finder *self, GwSpan span, char sign, const char *amount)
{
    const char *gap = strstr(self->tokens->code, " + ") != NULL ? " " : "";
    const gboolean is_held =
        span.last[1].binding == GW_BINDS_PRODUCT || span.first[-1].binding == GW_BINDS_PRODUCT;
    return gw_slips_print(self->slips, is_held ? "(%s%s%c%s%s)" : "%s%s%c%s%s",
                          gw_slips_quote(self->slips, span), gap, sign, gap, amount);
}

/* Whether it is read as a number, and is the last of any sum that it is in. */
static gboolean can_shift(const Finder *self, GwSpan operand)
{
    const GwLexeme *before = operand.first - 1;
    const GwLexeme *after = operand.last + 1;
    if (operand.first->type != NULL || operand.first->starts_statement || after->type != NULL ||
        gw_lexeme_is(before, "& ! not >> ++ -- for def new as") || gw_lexeme_is(after, "++ -- =>") ||
        after->binding == GW_BINDS_SUM || before->binding == GW_BINDS_OR || before->binding == GW_BINDS_AND)
        return FALSE;
    while (gw_lexeme_is(after, ",") && after[1].kind == GW_LEXEME_NAME && after->within == NULL)
        after += 2;
    return !gw_lexeme_is(after, GW_ASSIGNMENTS " in") && gw_variables_is_number(&self->variables, operand);
}

static void vary_operand(const Finder *self, GwSpan operand)
{
    const GwLexeme *before = operand.first - 1;
    if (before->binding == GW_BINDS_SUM && ends_term(operand.last))
        gw_slips_offer(self->slips, GW_DOUBT_RARE, "no term",
                       (GwSplice){before[-1].end, operand.last->end, ""});
    if (!can_shift(self, operand))
        return;
    const int doubt = GW_DOUBT_COMMON + (before->binding == GW_BINDS_SUM ? 6 : 0);
    replace(self, doubt, operand, shifted(self, operand, '+', "1"));
    replace(self, doubt + 1, operand, shifted(self, operand, '-', "1"));
    replace(self, GW_DOUBT_RARE + 4, operand, "0");
    replace(self, GW_DOUBT_RARE + 6, operand, "1");

    /* Elsewhere the same name may have the term that it lacks here. */
    for (const GwLexeme *other = self->tokens->first;
         operand.first == operand.last && other < self->tokens->end; other++)
        if (other->text == operand.first->text && other[1].binding == GW_BINDS_SUM &&
            other[2].kind == GW_LEXEME_NUMBER)
            replace(self, doubt - 2, operand, shifted(self, operand, *other[1].text, other[2].text));
}

static void vary_name(const Finder *self, const GwLexeme *token)
{
    if (token->type != NULL || token[1].type == token || token[1].kind == GW_LEXEME_TYPE ||
        gw_lexeme_is(token - 1, "def class struct new"))
        return;
    if (!gw_lexeme_is(token + 1, "( ::"))
        offer_stand_ins(self, token, GW_DOUBT_COMMON + 2, MOST_NAMES);
    if (gw_lexeme_is(token - 1, ". -> ::"))
        return;
    const GwLexeme *end = token + 1;
    while (!end->starts_statement && gw_lexeme_is(end, "( [ . -> ::"))
        end = end->kind == GW_LEXEME_OPEN ? gw_lexeme_skip(end) : end + 2;
    if (end[-1].kind != GW_LEXEME_NONE)
        vary_operand(self, (GwSpan){token, end - 1});
}

static void find_pairs(const Finder *self)
{
    for (const GwLexeme *token = self->tokens->first; token < self->tokens->end; token++) {
        Pair pair = {{token + 1, token}};
        if (token->kind == GW_LEXEME_SIGN && gw_lexeme_is(token, ","))
            pair =
                (Pair){gw_span_before(token, GW_BINDS_COMPARISON), gw_span_after(token, GW_BINDS_COMPARISON)};
        else if (gw_lexeme_is(token, "]") && gw_lexeme_is(token + 1, "["))
            pair = (Pair){{token->partner + 1, token - 1}, {token + 2, token[1].partner - 1}};
        else if (gw_lexeme_is(token, ">>") && gw_lexeme_is(token + 2, ">>"))
            pair = (Pair){{token + 1, token + 1}, gw_span_after(token + 2, GW_BINDS_BITS)};
        if (gw_span_is_empty(pair.first) || gw_span_is_empty(pair.second))
            continue;
        pair.texts[0] = gw_slips_quote(self->slips, pair.first);
        pair.texts[1] = gw_slips_quote(self->slips, pair.second);
        g_array_append_val(self->pairs, pair);
    }
}

static gboolean could_be_a_place(const Pair *pair)
{
    return pair->first.first->kind == GW_LEXEME_NAME && pair->second.first->kind == GW_LEXEME_NAME &&
           pair->first.last - pair->first.first == pair->second.last - pair->second.first &&
           pair->first.last - pair->first.first < LONGEST_PAIRED;
}

/* What is written in a table may have been meant to count on from another of its cells. */
static void offer_count_from(const Finder *self, int doubt, const Pair *cell, const Pair *other)
{
    const GwLexeme *sign = cell->second.last + 2;
    const GwSpan value = gw_span_after(sign, GW_BINDS_NOT);
    if (gw_lexeme_is(cell->first.last + 1, "]") && gw_lexeme_is(sign, "=") && !gw_span_is_empty(value) &&
        value.first->kind == GW_LEXEME_NAME && cell->first.first[-2].type == NULL)
        gw_slips_offer(self->slips, doubt, NULL,
                       gw_splice_of(value, gw_slips_print(self->slips, "%s[%s][%s] + 1",
                                                          gw_slips_quote(self->slips,
                                                                         gw_span_before(cell->first.first - 1,
                                                                                        GW_BINDS_NOT)),
                                                          other->texts[0], other->texts[1])));
}

static void offer_other_pairs(const Finder *self, int index)
{
    const Pair *pair = &g_array_index(self->pairs, Pair, index);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int step = 1; step < 2 * (int)self->pairs->len && g_hash_table_size(seen) < MOST_PAIRS; step++) {
        const int at = index + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
        const Pair *other =
            at >= 0 && at < (int)self->pairs->len ? &g_array_index(self->pairs, Pair, at) : pair;
        if (!(other->texts[0] != pair->texts[0] && other->texts[1] != pair->texts[1] &&
              could_be_a_place(other) && gw_variables_is_number(&self->variables, other->first) &&
              gw_variables_reach(&self->variables, other->first, pair->first.first) &&
              gw_variables_reach(&self->variables, other->second, pair->first.first) &&
              g_hash_table_add(
                  seen, (char *)gw_slips_print(self->slips, "%s,%s", other->texts[0], other->texts[1]))))
            continue;
        const int doubt = GW_DOUBT_COMMON + 2 * (int)g_hash_table_size(seen);
        gw_slips_offer_both(self->slips, doubt, gw_splice_of(pair->first, other->texts[0]),
                            gw_splice_of(pair->second, other->texts[1]));
        offer_count_from(self, doubt + 4, pair, other);
    }
}

static void vary_pair(const Finder *self, int index)
{
    const Pair *pair = &g_array_index(self->pairs, Pair, index);
    const gboolean is_declared = pair->first.first->type != NULL || pair->second.last->type != NULL;
    if (is_declared && (pair->first.first != pair->first.last || pair->second.first != pair->second.last))
        return;
    if (pair->first.first->kind != pair->second.first->kind && !self->tokens->is_indented &&
        !is_in_table(pair->first))
        return;
    gw_slips_offer_both(self->slips, could_be_a_place(pair) ? GW_DOUBT_COMMON - 2 : GW_DOUBT_RARE,
                        gw_splice_of(pair->first, pair->texts[1]),
                        gw_splice_of(pair->second, pair->texts[0]));
    if (is_declared || !could_be_a_place(pair) || !can_shift(self, pair->second))
        return;
    for (const char *sign = "-+"; *sign != '\0'; sign++)
        gw_slips_offer_both(self->slips, GW_DOUBT_COMMON + (*sign == '+' ? 4 : 0),
                            gw_splice_of(pair->first, shifted(self, pair->first, *sign, "1")),
                            gw_splice_of(pair->second, shifted(self, pair->second, *sign, "1")));
    offer_other_pairs(self, index);
}

void gw_slips_of_values(GwSlips *slips)
{
    g_auto(GwVariables) variables = gw_variables_find(slips->tokens);
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    const Finder self = {slips, slips->tokens, variables, pairs};
    for (const GwLexeme *token = self.tokens->first; token < self.tokens->end; token++) {
        if (token->kind == GW_LEXEME_NUMBER)
            vary_number(&self, token);
        else if (token->kind == GW_LEXEME_STRING)
            vary_string(&self, token);
        else if (token->kind == GW_LEXEME_NAME)
            vary_name(&self, token);
    }
    find_pairs(&self);
    for (guint i = 0; i < pairs->len; i++)
        vary_pair(&self, (int)i);
}
