#include "core/source/tweaking/slips.h"
#include "core/source/tweaking/variables.h"

/* Of the others that might have been meant, only so many of the nearest are tried. */
enum { MOST_NAMES = 8, MOST_NUMBERS = 6, MOST_PAIRS = 5, MOST_STRINGS = 4, LONGEST_PAIRED = 6 };

/* Two items with a comma between them, or two indexes. */
typedef struct {
    GwSpan first, second;
    const char *texts[2];
    const char *cores[2]; /* the same with no `&` or type before, and no term after */
} Pair;

typedef struct {
    GwSlips *slips;
    const GwLexemes *tokens;
    GwVariables variables;
    GArray *pairs;
    const char *gap; /* that the author leaves around a sign */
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
        /* A variable that is set and never read was probably meant somewhere. */
        replace(self, other->is_unused ? doubt - 4 : doubt + (int)i + MIN(other->distance, MOST_NAMES),
                (GwSpan){token, token}, other->name);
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
    /* Half of the moves, or a nought too few or too many. */
    const gint64 scaled[] = {2 * size, 10 * size, size % 10 == 0 ? size / 10 : 0};
    for (gsize i = 0; i < G_N_ELEMENTS(scaled) && size > 2; i++)
        if (scaled[i] > 0 && (i == 0 || size >= 10))
            replace(self, GW_DOUBT_RARE - 2, (GwSpan){token, token},
                    gw_slips_print(self->slips, "%" G_GINT64_FORMAT, scaled[i]));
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

static const char *shifted(const Finder *self, GwSpan span, char sign, const char *amount)
{

    const gboolean is_held =
        span.last[1].binding == GW_BINDS_PRODUCT || span.first[-1].binding == GW_BINDS_PRODUCT;
    return gw_slips_print(self->slips, is_held ? "(%s%s%c%s%s)" : "%s%s%c%s%s",
                          gw_slips_quote(self->slips, span), self->gap, sign, self->gap, amount);
}

/* Whether it is read as a number, and is the last of any sum that it is in. */
static gboolean can_shift(const Finder *self, GwSpan operand)
{
    const GwLexeme *before = operand.first - 1;
    const GwLexeme *after = operand.last + 1;
    if (operand.first->type != NULL || operand.first->starts_statement || after->type != NULL ||
        gw_lexeme_is(before, "& ! not >> ++ -- for def new as") || gw_lexeme_is(after, "++ -- =>") ||
        (after->binding == GW_BINDS_SUM && before->binding != GW_BINDS_PRODUCT) ||
        before->binding == GW_BINDS_OR || before->binding == GW_BINDS_AND)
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

/* An element may have been taken for its index, or the other way round. */
static void vary_index(const Finder *self, GwSpan operand)
{
    if (operand.first->starts_statement || gw_lexeme_is(operand.last + 1, GW_ASSIGNMENTS " ++ --") ||
        !gw_lexeme_is(operand.first - 1, "( = ,") || gw_lexeme_is(operand.first - 2, "for"))
        return;
    if (gw_lexeme_is(operand.last, "]") && operand.last[-1].kind == GW_LEXEME_NAME &&
        operand.last->partner == operand.last - 2 &&
        (!self->variables.is_typed || gw_variables_is_number(&self->variables, operand)))
        replace(self, GW_DOUBT_RARE, operand, operand.last[-1].text);
    for (const GwLexeme *other = self->tokens->first;
         operand.first == operand.last && other < self->tokens->end; other++) {
        if (other->text != operand.first->text || ABS(other->line - operand.first->line) > 1 ||
            !gw_lexeme_is(other - 1, "[") || !gw_lexeme_is(other + 1, "]"))
            continue;
        const GwSpan element = {gw_span_before(other - 1, GW_BINDS_PRODUCT).first, other + 1};
        if (element.first->kind == GW_LEXEME_NAME && gw_variables_is_number(&self->variables, element))
            replace(self, GW_DOUBT_RARE + 2, operand, gw_slips_quote(self->slips, element));
    }
}

/* An array that is taken from at `[--last]` is a stack, and at `[first++]` a queue. */
static void offer_other_end(const Finder *self, const GwLexeme *token)
{
    g_autoptr(GArray) others = gw_variables_like(&self->variables, token);
    for (guint i = 0; i < MIN(others->len, MOST_NAMES); i++)
        replace(self, GW_DOUBT_COMMON, (GwSpan){token - 1, token},
                gw_slips_print(self->slips, "%s++", g_array_index(others, GwStandIn, i).name));
}

/* `y` where `p.y` was meant, as a line beside it has `p.x`. */
static void offer_as_member(const Finder *self, const GwLexeme *token)
{
    g_autofree char *as_member = g_strdup_printf("(\\.|->)%s\\b", token->text);
    for (const GwLexeme *other = self->tokens->first; other < self->tokens->end; other++)
        if (ABS(other->line - token->line) <= 1 && other->kind == GW_LEXEME_NAME &&
            gw_lexeme_is(other + 1, ". ->") && !gw_lexeme_is(other + 3, "(") &&
            gw_text_matches(self->tokens->code, as_member))
            replace(self, GW_DOUBT_COMMON + 2, (GwSpan){token, token},
                    gw_slips_print(self->slips, "%s%s%s", other->text, other[1].text, token->text));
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
    if (!gw_lexeme_is(token + 1, "( [ . -> ::"))
        offer_as_member(self, token);
    if (gw_lexeme_is(token - 1, "--") && gw_lexeme_is(token - 2, "["))
        offer_other_end(self, token);
    const GwLexeme *end = token + 1;
    while (!end->starts_statement && gw_lexeme_is(end, "( [ . -> ::"))
        end = end->kind == GW_LEXEME_OPEN ? gw_lexeme_skip(end) : end + 2;
    if (end[-1].kind == GW_LEXEME_NONE)
        return;
    vary_operand(self, (GwSpan){token, end - 1});
    vary_index(self, (GwSpan){token, end - 1});
}

static const char *core_of(const Finder *self, GwSpan item)
{
    const GwLexeme *first = item.last->type != NULL ? item.last : item.first + gw_lexeme_is(item.first, "&");
    const GwLexeme *end = gw_lexeme_skip(first);
    while (end <= item.last && end->binding == GW_BINDS_OPERAND)
        end = gw_lexeme_skip(end);
    return gw_slips_quote(self->slips, (GwSpan){first, end - 1});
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
        pair.cores[0] = core_of(self, pair.first);
        pair.cores[1] = core_of(self, pair.second);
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

/* Swapping x and y at any of several lines may mend. The slip is likelier where the order is the odd one out.
 */
static int doubt_of_swap(const Finder *self, const Pair *pair)
{
    if (!g_ascii_isalpha(*pair->cores[0]) || !g_ascii_isalpha(*pair->cores[1]))
        return GW_DOUBT_RARE;
    int agreement = 0;
    for (guint i = 0; i < self->pairs->len; i++) {
        const Pair *other = &g_array_index(self->pairs, Pair, i);
        if (other->first.first->line != pair->first.first->line)
            agreement += (other->cores[0] == pair->cores[0] && other->cores[1] == pair->cores[1]) -
                         (other->cores[0] == pair->cores[1] && other->cores[1] == pair->cores[0]);
    }
    return GW_DOUBT_COMMON + 5 * CLAMP(agreement, -1, 1) +
           6 * (pair->first.last - pair->first.first != pair->second.last - pair->second.first);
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
    gw_slips_offer_both(self->slips, doubt_of_swap(self, pair), gw_splice_of(pair->first, pair->texts[1]),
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
    const char *code = slips->tokens->code;
    const gboolean is_spaced = gw_text_matches(code, " [-+] ") ||
                               (gw_text_matches(code, " [=<] ") && !gw_text_matches(code, "\\w[-+]\\w"));
    const Finder self = {slips, slips->tokens, variables, pairs, is_spaced ? " " : ""};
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
