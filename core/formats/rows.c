#include "core/formats/rows.h"

/* A cell's code is its tile's index, or past those, the role of a marked piece. */
enum { NO_CODE = 255, LOWEST_PLAIN = -128, N_PLAIN = 1152 };

typedef struct {
    GwLexer *lexer;
    GwCase *test_case;
    char *characters;
    gboolean by_character; /* and not by number */
    guint8 plain[N_PLAIN]; /* the tile of each character or small number, from LOWEST_PLAIN */
    GError **error;
} Rows;

static int count_codes(const GwProblem *problem)
{
    return problem->board.n_tiles + problem->n_roles;
}

/* NULL for a piece that has no mark. */
static const char *symbol_of(const GwProblem *problem, int code)
{
    const GwBoard *board = &problem->board;
    return code < board->n_tiles ? board->tiles[code].symbol : problem->roles[code - board->n_tiles].mark;
}

char *gw_rows_characters(const GwProblem *problem)
{
    GString *characters = g_string_new(NULL);
    for (int code = 0; code < count_codes(problem); code++)
        if (symbol_of(problem, code) != NULL)
            g_string_append(characters, symbol_of(problem, code));
    return g_string_free(characters, FALSE);
}

static gint64 value_of(const Rows *self, const char *symbol)
{
    return self->by_character ? *symbol : g_ascii_strtoll(symbol, NULL, 10);
}

static int plain_tile(const Rows *self, gint64 value)
{
    return value >= LOWEST_PLAIN && value < LOWEST_PLAIN + N_PLAIN ? self->plain[value - LOWEST_PLAIN]
                                                                   : NO_CODE;
}

static void learn_symbols(Rows *self)
{
    const GwProblem *problem = self->test_case->problem;
    self->by_character = TRUE;
    for (int code = 0; code < count_codes(problem); code++)
        self->by_character &= symbol_of(problem, code) == NULL || symbol_of(problem, code)[1] == '\0';
    memset(self->plain, NO_CODE, sizeof self->plain);
    for (int tile = 0; tile < problem->board.n_tiles; tile++) {
        const gint64 index = value_of(self, symbol_of(problem, tile)) - LOWEST_PLAIN;
        if (index >= 0 && index < N_PLAIN)
            self->plain[index] = (guint8)tile;
    }
}

/* Nearly every row is as the contest writes it, and needs no lexer. `end` is the line's. */
static gboolean read_plain_cells(const Rows *self, const char *at, const char *end, guint8 *tiles)
{
    const int columns = self->test_case->columns;
    const int stride = self->test_case->problem->board.is_packed ? 1 : 2;
    gboolean is_odd = FALSE;
    if (self->by_character) {
        if (end - at != (gssize)stride * (columns - 1) + 1)
            return FALSE;
        for (gssize x = 0; x < columns; x++)
            tiles[x] = self->plain[(guchar)at[x * stride] - LOWEST_PLAIN];
        for (gssize x = 1; stride == 2 && x < columns; x++)
            is_odd |= at[2 * x - 1] != ' ';
        return !is_odd && memchr(tiles, NO_CODE, (gsize)columns) == NULL;
    }
    for (int x = 0; x < columns && !is_odd; x++, at++) {
        if (at >= end)
            return FALSE;
        if (at + 1 < end && at[1] == ' ' && *at >= '0' && *at <= '9' && x + 1 < columns) {
            is_odd = (tiles[x] = self->plain[*at++ - '0' - LOWEST_PLAIN]) == NO_CODE;
            continue;
        }
        const int is_negative = *at == '-';
        const char *const digits = at += is_negative;
        int value = 0;
        for (; *at >= '0' && *at <= '9' && value < N_PLAIN; at++)
            value = value * 10 + (*at - '0');
        tiles[x] = (guint8)plain_tile(self, is_negative ? -value : value);
        is_odd = tiles[x] == NO_CODE || at == digits || (x + 1 < columns ? *at != ' ' : at != end);
    }
    return !is_odd;
}

static gboolean read_plain_row(const Rows *self, guint8 *tiles)
{
    const char *start = self->lexer->at;
    while (start < self->lexer->end && (*start == ' ' || *start == '\r'))
        start++;
    if (start == self->lexer->end || *start++ != '\n')
        return FALSE;
    const char *end = memchr(start, '\n', (gsize)(self->lexer->end - start));
    while (end != NULL && end > start && (end[-1] == ' ' || end[-1] == '\r'))
        end--;
    if (end == NULL || !read_plain_cells(self, start, end, tiles))
        return FALSE;
    self->lexer->at = end;
    return TRUE;
}

static GwToken next_cell(const Rows *self, GwLexer *lexer)
{
    return self->by_character ? gw_lexer_next_character(lexer, self->characters) : gw_lexer_next(lexer);
}

static int code_of(const Rows *self, const GwToken *token)
{
    const GwProblem *problem = self->test_case->problem;
    if (token->kind != (self->by_character ? GW_TOKEN_WORD : GW_TOKEN_NUMBER))
        return NO_CODE;
    int code = plain_tile(self, token->value);
    for (int i = 0; code == NO_CODE && i < count_codes(problem); i++)
        if (symbol_of(problem, i) != NULL && value_of(self, symbol_of(problem, i)) == token->value)
            code = i;
    return code;
}

static gboolean fail_unknown(const Rows *self, const GwToken *token, int row)
{
    enum { MOST_LISTED = 8 };
    const GwProblem *problem = self->test_case->problem;
    const int n_tiles = problem->board.n_tiles;
    g_autoptr(GString) symbols = g_string_new(symbol_of(problem, 0));
    for (int code = n_tiles > MOST_LISTED ? n_tiles - 1 : 1; code < count_codes(problem); code++)
        if (symbol_of(problem, code) != NULL)
            g_string_append_printf(symbols, n_tiles > MOST_LISTED && code < n_tiles ? "..%s" : " %s",
                                   symbol_of(problem, code));
    g_autofree char *expected =
        g_strdup_printf(_("a cell of row %d of %d, one of %s"), row + 1, self->test_case->size, symbols->str);
    return gw_token_fail_expected(token, self->lexer, expected, self->error);
}

/* Reading on would shift every later cell, and give the answer for another board. */
static gboolean fail_length(const Rows *self, GwLexer line)
{
    const GwBoard *board = &self->test_case->problem->board;
    const GwToken first = next_cell(self, &line);
    int cells = 1;
    while (!next_cell(self, &line).starts_line)
        cells++;
    g_autoptr(GString) message = g_string_new(NULL);
    gw_append_sentence(
        message,
        gw_plural("found a row of %d cell, expected %d", "found a row of %d cells, expected %d", cells),
        cells, self->test_case->columns);
    if (board->has_two_sizes && cells == self->test_case->size)
        g_string_append_printf(message, _(". Are the sizes swapped? %s counts the rows, and %s the columns"),
                               board->rows_name, board->columns_name);
    return gw_fail_at(self->error, GW_ERROR_INPUT, gw_token_locate(&first, self->lexer), "%s", message->str);
}

static gboolean put_cell(const Rows *self, const GwToken *token, int index)
{
    GwCase *test_case = self->test_case;
    const int code = code_of(self, token);
    const GwPiece piece = {code - test_case->problem->board.n_tiles, 0};
    if (code == NO_CODE)
        return fail_unknown(self, token, index / test_case->columns);
    if (piece.role < 0)
        test_case->tiles[index] = (guint8)code;
    else if (gw_case_count(test_case, piece.role) == 0)
        gw_case_put(test_case, piece, gw_case_cell(test_case, index));
    else
        return gw_fail_at(self->error, GW_ERROR_INPUT, gw_token_locate(token, self->lexer),
                          _("found %s a second time, expected it once"), symbol_of(test_case->problem, code));
    return TRUE;
}

/* `line` is the lexer before the line that the row is on. */
static gboolean read_any_row(const Rows *self, int row, GwLexer line, GwRowsRead *read)
{
    const GwCase *test_case = self->test_case;
    gboolean in_shape = line.at == self->lexer->at;
    for (int x = 0; x < test_case->columns; x++, read->cells++) {
        const char *const before = self->lexer->at;
        const GwToken token = next_cell(self, self->lexer);
        if (x > 0 && token.starts_line)
            return fail_length(self, line);
        if (!put_cell(self, &token, row * test_case->columns + x))
            return FALSE;
        in_shape &=
            x == 0 ? token.starts_line : (token.start == before) == test_case->problem->board.is_packed;
    }
    read->rows_in_shape += in_shape;
    return TRUE;
}

static GwToken peek(const Rows *self)
{
    GwLexer ahead = *self->lexer;
    return next_cell(self, &ahead);
}

/* The rows are each on a line, or all on one. The second row tells which. */
static gboolean read_rows(const Rows *self, GwRowsRead *read)
{
    const GwCase *test_case = self->test_case;
    GwLexer line = *self->lexer;
    gboolean has_lines = peek(self).starts_line;
    for (int row = 0; row < test_case->size; row++) {
        line = has_lines ? *self->lexer : line;
        guint8 *tiles = test_case->tiles + (gsize)row * test_case->columns;
        if (has_lines && read_plain_row(self, tiles)) {
            read->rows_in_shape++;
            read->cells += test_case->columns;
        } else if (!read_any_row(self, row, line, read)) {
            return FALSE;
        }
        const GwToken next = peek(self);
        const gboolean is_last = row == test_case->size - 1;
        if (row == 0 && !is_last)
            has_lines = next.starts_line;
        if (next.kind != GW_TOKEN_END && ((has_lines ? !next.starts_line : next.starts_line && !is_last) ||
                                          (is_last && next.start == self->lexer->at)))
            return fail_length(self, line);
        /* Whoever reads on would take such a row for a comment. */
        if (is_last && next.kind != GW_TOKEN_END && *next.start == '#')
            return gw_token_fail_expected(&next, self->lexer, _("no more rows"), self->error);
    }
    return TRUE;
}

gboolean gw_rows_read(GwLexer *lexer, GwCase *test_case, GwRowsRead *read, GError **error)
{
    g_autofree char *characters = gw_rows_characters(test_case->problem);
    Rows self = {lexer, test_case, characters, .error = error};
    learn_symbols(&self);
    *read = (GwRowsRead){0};
    if (!read_rows(&self, read))
        return FALSE;
    /* Rows that were strings in a list. */
    lexer->at += lexer->at < lexer->end && *lexer->at == '\'';
    for (int role = 0; role < test_case->problem->n_roles; role++) {
        const GwRole *rules = &test_case->problem->roles[role];
        if (rules->mark != NULL && gw_case_count(test_case, role) > 0)
            test_case->tiles[gw_case_index(test_case, gw_case_single(test_case, role))] =
                (guint8)(rules->footing - test_case->problem->board.tiles);
    }
    return TRUE;
}

void gw_rows_write(const GwCase *test_case, gboolean with_marks, GString *out)
{
    const GwProblem *problem = test_case->problem;
    g_autofree guint8 *codes = g_memdup2(test_case->tiles, (gsize)gw_case_cells(test_case));
    for (int role = 0; with_marks && role < problem->n_roles; role++)
        if (problem->roles[role].mark != NULL)
            codes[gw_case_index(test_case, gw_case_single(test_case, role))] =
                (guint8)(problem->board.n_tiles + role);
    for (int y = 0, cell = 0; y < test_case->size; y++) {
        for (int x = 0; x < test_case->columns; x++, cell++) {
            if (x > 0 && !problem->board.is_packed)
                g_string_append_c(out, ' ');
            for (const char *letter = symbol_of(problem, codes[cell]); *letter != '\0'; letter++)
                g_string_append_c(out, *letter);
        }
        g_string_append_c(out, '\n');
    }
}
