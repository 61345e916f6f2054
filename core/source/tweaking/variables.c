#include "core/source/tweaking/variables.h"

#define INTEGERS "int long short unsigned signed size_t ll Integer define"
#define LIBRARY_NUMBERS "size length len first second abs min max nextInt parseInt Number"
#define INFERRED "auto var let const val mut"

static gboolean is_member(const GwLexeme *token)
{
    return gw_lexeme_is(token - 1, ". -> ::");
}

GwVariables gw_variables_find(const GwLexemes *tokens)
{
    GwVariables self = {tokens, g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                        g_hash_table_new(NULL, NULL)};
    for (GwLexeme *token = tokens->first; token < tokens->end; token++) {
        if (token->kind != GW_LEXEME_NAME)
            continue;
        GPtrArray *uses = g_hash_table_lookup(self.by_name, token->text);
        if (uses == NULL) {
            g_ptr_array_add(self.all, uses = g_ptr_array_new());
            g_hash_table_insert(self.by_name, (char *)token->text, uses);
        }
        g_ptr_array_add(uses, token);
        self.is_typed |= token->type != NULL && gw_lexeme_is(token->type, "int");
    }
    return self;
}

void gw_variables_clear(GwVariables *variables)
{
    g_clear_pointer(&variables->all, g_ptr_array_unref);
    g_clear_pointer(&variables->by_name, g_hash_table_unref);
}

/* What a header declares lasts through the body after it. */
static gboolean is_in_scope(const GwLexeme *declared, const GwLexeme *token)
{
    const GwLexeme *open = declared->within;
    if (open != NULL && gw_lexeme_is(open, "["))
        open = open->within;
    if (token <= MAX(declared, gw_span_of_value(declared).last))
        return FALSE;
    if (open == NULL)
        return TRUE;
    const GwLexeme *end = open->partner;
    if (!open->is_block)
        while (end->kind != GW_LEXEME_NONE && !end->is_block && !gw_lexeme_is(end, ";"))
            end = gw_lexeme_skip(end);
    return token < (end->kind == GW_LEXEME_OPEN ? end->partner : end);
}

/* The declaration that holds at the token; or a use, if the name is never declared; or else NULL. */
static const GwLexeme *look_up(const GPtrArray *uses, const GwLexeme *token)
{
    const GwLexeme *found = uses->pdata[0];
    for (guint i = 0; i < uses->len; i++) {
        const GwLexeme *use = uses->pdata[i];
        if (use->type != NULL && (use == token || is_in_scope(use, token)))
            found = use;
        else if (use->type != NULL && found != NULL && (found->type == NULL || found == use))
            found = NULL;
    }
    return found;
}

gboolean gw_variables_reach(const GwVariables *variables, GwSpan span, const GwLexeme *token)
{
    for (const GwLexeme *name = span.first; name <= span.last; name++)
        if (name->kind == GW_LEXEME_NAME && !is_member(name) &&
            look_up(g_hash_table_lookup(variables->by_name, name->text), token) == NULL)
            return FALSE;
    return TRUE;
}

static int count_indexes(const GwLexeme *name)
{
    int count = 0;
    for (const GwLexeme *token = name + 1; gw_lexeme_is(token, "["); token = gw_lexeme_skip(token))
        count++;
    return count;
}

/* How far a name is ever taken apart. A member or a call counts for half an index. */
static int depth_of(const GPtrArray *uses)
{
    int depth = 0;
    for (guint i = 0; uses != NULL && i < uses->len; i++) {
        const GwLexeme *use = uses->pdata[i];
        const GwLexeme *after = gw_lexeme_skip_indexes(use + 1);
        /* Java puts the brackets after the type. */
        const int indexes = count_indexes(use->type != NULL && gw_lexeme_is(use - 1, "]") ? use->type : use);
        depth = MAX(depth, 2 * indexes + gw_lexeme_is(after, ". -> ("));
    }
    return depth;
}

static const GwLexeme *type_at(const GPtrArray *uses, const GwLexeme *token)
{
    const GwLexeme *declared = uses != NULL ? look_up(uses, token) : NULL;
    return declared != NULL && declared->type != NULL && !gw_lexeme_is(declared->type, INFERRED)
               ? declared->type
               : NULL;
}

/* And not a type, a module, a function, or a member of something in the library. */
static gboolean is_variable(const GPtrArray *uses)
{
    gboolean is_set = FALSE;
    for (guint i = 0; i < uses->len; i++) {
        const GwLexeme *use = uses->pdata[i];
        if (gw_lexeme_skip_indexes(use + 1)->type == use ||
            gw_lexeme_is(use - 1, "class struct new def function throws") || use[1].kind == GW_LEXEME_TYPE ||
            (use->type != NULL && use[1].is_block))
            return FALSE;
        is_set |= use->type != NULL || gw_lexeme_is(use + 1, "= :") ||
                  (!is_member(use) && !gw_lexeme_is(use + 1, ". :: ("));
    }
    return is_set;
}

/* For `vector<vector<int>>`, the `int`. A pair has no one such word. */
static const GwLexeme *element_of(const GwLexeme *type)
{
    const GwLexeme *word = type;
    while (gw_lexeme_is(word, "> >> >>>"))
        word--;
    return word != type && gw_lexeme_is(word - 1, ",") ? type : word;
}

gboolean gw_variables_is_number(const GwVariables *variables, GwSpan operand)
{
    const GwLexeme *name = operand.last;
    while (name->kind == GW_LEXEME_CLOSE && name->partner > operand.first)
        name = name->partner - 1;
    const GPtrArray *uses = g_hash_table_lookup(variables->by_name, name->text);
    const GwLexeme *type = type_at(uses, name);
    const int indexes = count_indexes(name);
    if (gw_lexeme_is(name, LIBRARY_NUMBERS))
        return TRUE;
    if (uses == NULL || (type != NULL && !gw_lexeme_is(indexes > 0 ? element_of(type) : type, INTEGERS)))
        return FALSE;
    return gw_lexeme_is(operand.last, ")") ? type != NULL
                                           : is_variable(uses) && depth_of(uses) <= 2 * indexes;
}

static gboolean are_used_alike(const GwLexeme *a, const GwLexeme *b)
{
    return is_member(a) == is_member(b) && count_indexes(a) == count_indexes(b) &&
           gw_lexeme_is(a + 1, "(") == gw_lexeme_is(b + 1, "(") &&
           (!gw_lexeme_is(a + 1, ". ->") ||
            (a[1].text == b[1].text && (a[2].text == b[2].text || !gw_lexeme_is(a + 3, "("))));
}

static gboolean have_like_types(const GwLexeme *a, const GwLexeme *b)
{
    if (a == NULL || b == NULL || (gw_lexeme_is(a, INTEGERS) && gw_lexeme_is(b, INTEGERS)))
        return TRUE;
    for (; a->kind == GW_LEXEME_TYPE && a->text == b->text; a--)
        b--;
    return a->text == b->text;
}

/* A macro's parameters mean nothing outside it, and little else does inside. */
static gboolean is_in_macro(const GwLexeme *token)
{
    while (token[-1].line == token->line)
        token--;
    return gw_lexeme_is(token, "#");
}

static int compare_distances(gconstpointer a, gconstpointer b)
{
    return ((const GwStandIn *)a)->distance - ((const GwStandIn *)b)->distance;
}

GArray *gw_variables_like(const GwVariables *variables, const GwLexeme *token)
{
    static const GwLexeme integer = {.text = "int", .end = sizeof "int" - 1};
    GArray *found = g_array_new(FALSE, FALSE, sizeof(GwStandIn));
    const GPtrArray *own = g_hash_table_lookup(variables->by_name, token->text);
    const GwLexeme *type = own != NULL ? type_at(own, token) : &integer;
    const int depth = depth_of(own);
    /* With no declarations, a tuple is told from a number only if it is taken apart somewhere. */
    const gboolean is_whole = !gw_lexeme_is(token + 1, "[ . -> (");
    for (guint i = 0; (own == NULL || is_variable(own)) && i < variables->all->len; i++) {
        const GPtrArray *uses = variables->all->pdata[i];
        const GwLexeme *declared = is_member(token) ? uses->pdata[0] : look_up(uses, token);
        if (uses == own || declared == NULL ||
            (variables->is_typed && declared->type == NULL && !is_member(token)) || !is_variable(uses) ||
            (is_whole && depth_of(uses) != depth) || !have_like_types(type, type_at(uses, token)))
            continue;
        GwStandIn other = {
            declared->text, G_MAXINT,
            uses->len == 1 && g_ascii_isalpha(*declared->text) &&
                (declared->type != NULL || (declared->within == NULL && !gw_lexeme_is(declared - 1, "for")))};
        for (guint k = 0; k < uses->len; k++) {
            const GwLexeme *use = uses->pdata[k];
            if (are_used_alike(token, use) &&
                (use->line == token->line ||
                 !(is_in_macro(token) || (use->type == NULL && is_in_macro(use)))) &&
                (uses->len > 1 || use < token))
                other.distance = MIN(other.distance, ABS(use->line - token->line));
        }
        if (other.distance < G_MAXINT)
            g_array_append_val(found, other);
    }
    g_array_sort(found, compare_distances);
    return found;
}
