/* Judge text, and the contest's limits on it, from the fields that a file declares. */
#include "core/formats/reader.h"
#include "core/formats/rows.h"
#include "core/problems/grid/evaluation.h"
#include "core/problems/grid/script.h"

enum { MOST_WORDS_A_LINE = 12 };

/* A case is made once its sizes are known, and numbers may come before those. */
typedef struct {
    GwReader *reader;
    const GwGridProblem *problem;
    GwCase *test_case;
    int rows, columns, numbers[GW_MAX_NUMBERS], counts[GW_MAX_TILES];
} Reading;

static int count_words(const GwField *line)
{
    int words = 0;
    do
        words += line->kind == GW_FIELD_PLACE ? 2 : 1;
    while (!line++->ends_line);
    return words;
}

static GwPoint read_cell(const Reading *self, const GwToken *tokens, const char *name)
{
    const GwProblem *problem = &self->problem->base;
    const GwRegion all = gw_case_region(self->test_case);
    int numbers[2];
    for (int i = 0; i < 2; i++) {
        const GwAxis axis = gw_problem_geometry(problem)->axes[i];
        const GwRange range = axis.coordinate == 0 ? all.x : all.y;
        const gboolean fits = tokens[i].kind == GW_TOKEN_NUMBER && gw_range_holds(range, tokens[i].value);
        numbers[i] = gw_reader_number(self->reader, &tokens[i],
                                      fits ? name : gw_phrase(_(axis.of_piece), _(name)).text, range);
    }
    return !gw_reader_has_failed(self->reader) ? gw_problem_point(problem, numbers[0], numbers[1])
                                               : GW_NOWHERE;
}

static void read_cells(const Reading *self, int tile)
{
    for (int i = 0; self->test_case != NULL && i < self->counts[tile] && !gw_reader_has_failed(self->reader);
         i++) {
        GwToken tokens[2];
        gw_reader_line(self->reader, tokens, 2);
        const GwPoint cell = read_cell(self, tokens, self->problem->base.board.tiles[tile].name);
        if (!gw_point_exists(cell))
            return;
        guint8 *held = &self->test_case->tiles[gw_case_index(self->test_case, cell)];
        if (*held != 0) {
            g_autofree char *message =
                g_strdup_printf(_("found %s a second time, expected it once"),
                                gw_problem_point_name(&self->problem->base, cell).text);
            gw_reader_complain(self->reader, tokens, message);
        }
        *held = (guint8)tile;
    }
}

static void read_size(Reading *self, const GwField *field, const GwToken *token)
{
    const char *what = field->kind == GW_FIELD_SIZE   ? _("the board size")
                       : field->kind == GW_FIELD_ROWS ? _("the number of rows")
                                                      : _("the number of columns");
    const int size = gw_reader_number(self->reader, token, gw_phrase("%s %s", what, field->name).text,
                                      self->problem->base.board.size);
    self->rows = field->kind != GW_FIELD_COLUMNS ? size : self->rows;
    self->columns = field->kind != GW_FIELD_ROWS ? size : self->columns;
    if (self->rows > 0 && self->columns > 0)
        self->test_case = gw_reader_add_case(self->reader, token, self->rows, self->columns);
    /* A list of cells, if there is one, says what the corners have. */
    if (self->test_case != NULL)
        memset(self->test_case->tiles, 0, (gsize)gw_case_cells(self->test_case));
}

/* Returns the field after the line. */
static const GwField *read_line(Reading *self, const GwField *field, const GwToken *token)
{
    do {
        if (field->kind == GW_FIELD_NUMBER)
            self->numbers[field->index] = gw_reader_number(self->reader, token, field->name, field->range);
        else if (field->kind == GW_FIELD_COUNT)
            self->counts[field->index] = gw_reader_number(
                self->reader, token, field->name, (GwRange){0, GW_LARGEST_TERRAIN * GW_LARGEST_TERRAIN});
        else if (field->kind != GW_FIELD_PLACE)
            read_size(self, field, token);
        else if (self->test_case != NULL)
            gw_case_put(self->test_case, (GwPiece){field->index, 0}, read_cell(self, token, field->name));
        token += field->kind == GW_FIELD_PLACE ? 2 : 1;
    } while (!field++->ends_line);
    return field;
}

static gboolean are_zeros(const GwToken *tokens, int count)
{
    while (count > 0 && tokens[count - 1].kind == GW_TOKEN_NUMBER && tokens[count - 1].value == 0)
        count--;
    return count == 0;
}

/* FALSE at the zeros that end the input. */
static gboolean read_case(GwReader *reader, const GwGridProblem *problem, gboolean may_end)
{
    Reading self = {reader, problem};
    for (const GwField *field = problem->fields;
         field < problem->fields + problem->n_fields && !gw_reader_has_failed(reader);) {
        if (field->kind == GW_FIELD_GRID) {
            gw_reader_rows(reader, self.test_case);
            field++;
        } else if (field->kind == GW_FIELD_CELLS) {
            read_cells(&self, field++->index);
        } else {
            GwToken tokens[MOST_WORDS_A_LINE];
            gw_reader_line(reader, tokens, count_words(field));
            if (may_end && field == problem->fields && tokens[0].kind == GW_TOKEN_END)
                gw_reader_expect(reader, tokens, _("another case, or the line of zeros that ends the input"));
            if (may_end && field == problem->fields && are_zeros(tokens, count_words(field)))
                return FALSE;
            field = read_line(&self, field, tokens);
        }
    }
    if (self.test_case != NULL)
        memcpy(self.test_case->numbers, self.numbers, sizeof self.numbers);
    return TRUE;
}

static void read_input(GwReader *reader, GwScenario *scenario)
{
    const GwGridProblem *problem = gw_grid_problem(scenario->problem);
    const int cases = problem->cases == GW_CASES_COUNTED ? gw_reader_case_count(reader)
                      : problem->cases == GW_CASES_ONE   ? 1
                                                         : G_MAXINT;
    for (int i = 0; i < cases && (problem->cases == GW_CASES_COUNTED ? gw_reader_going(reader)
                                                                     : !gw_reader_has_failed(reader));
         i++)
        if (!read_case(reader, problem, problem->cases == GW_CASES_UNTIL_ZEROS && i > 0))
            return;
}

static int count_tiles(const GwCase *test_case, int tile)
{
    int count = 0;
    for (int i = 0; i < gw_case_cells(test_case); i++)
        count += test_case->tiles[i] == tile;
    return count;
}

static int value_of(const GwCase *test_case, const GwField *field)
{
    return field->kind == GW_FIELD_NUMBER    ? test_case->numbers[field->index]
           : field->kind == GW_FIELD_COUNT   ? count_tiles(test_case, field->index)
           : field->kind == GW_FIELD_COLUMNS ? test_case->columns
                                             : test_case->size;
}

static void write_field(const GwCase *test_case, const GwField *field, GString *out)
{
    if (field->kind == GW_FIELD_GRID) {
        gw_rows_write(test_case, TRUE, out);
    } else if (field->kind == GW_FIELD_CELLS) {
        for (int i = 0; i < gw_case_cells(test_case); i++)
            if (test_case->tiles[i] == field->index)
                gw_problem_append_point(test_case->problem, gw_case_cell(test_case, i), out);
    } else {
        if (field->kind == GW_FIELD_PLACE)
            gw_write_pieces(test_case, field->index, out);
        else
            g_string_append_printf(out, "%d\n", value_of(test_case, field));
        out->str[out->len - 1] = field->ends_line ? '\n' : ' ';
    }
}

static void write_input(const GwScenario *scenario, GString *out)
{
    const GwGridProblem *problem = gw_grid_problem(scenario->problem);
    if (problem->cases == GW_CASES_COUNTED)
        gw_write_case_count(scenario, out);
    for (int i = 0; i < gw_scenario_count(scenario); i++)
        for (int k = 0; k < problem->n_fields; k++)
            write_field(gw_scenario_case(scenario, i), &problem->fields[k], out);
    for (int left = problem->cases == GW_CASES_UNTIL_ZEROS ? count_words(problem->fields) : 0; left > 0;
         left--)
        g_string_append(out, left > 1 ? "0 " : "0\n");
}

const GwJudgeFormat gw_grid_format = {.read = read_input, .write = write_input, .prints_words = TRUE};

static void check_footing(const GwCase *test_case, const char *name, GwPoint cell, const GwTile *footing,
                          GPtrArray *sentences)
{
    if (footing != NULL && gw_case_tile(test_case, cell) != footing)
        g_ptr_array_add(sentences,
                        g_strdup_printf(_("the cell of “%s” is “%s”, but the contest makes it “%s”"), _(name),
                                        _(gw_case_tile(test_case, cell)->name), _(footing->name)));
}

void gw_grid_find_breaches(const GwCase *test_case, GPtrArray *sentences)
{
    const GwGridProblem *problem = gw_grid_problem(test_case->problem);
    const GwProblem *base = &problem->base;
    for (const GwField *field = problem->fields; field < problem->fields + problem->n_fields; field++)
        if (field->kind == GW_FIELD_COUNT && !gw_range_holds(field->range, value_of(test_case, field)))
            g_ptr_array_add(sentences, g_strdup_printf(_("%s is %s, but the contest allows %s"), field->name,
                                                       gw_number(value_of(test_case, field)).text,
                                                       gw_range_name(field->range).text));
    for (const GwCorner *corner = base->board.corners; corner < base->board.corners + base->board.n_corners;
         corner++)
        check_footing(test_case, corner->name, gw_case_corner(test_case, corner), corner->footing, sentences);
    for (GwPiece piece = {0, 0}; piece.role < base->n_roles; piece.role++) {
        const GwRole *role = &base->roles[piece.role];
        const GwPoint cell = gw_case_get(test_case, piece);
        if (role->mark != NULL && gw_case_refusal(test_case, piece, cell) != NULL)
            g_ptr_array_add(sentences, g_strdup(gw_case_refusal(test_case, piece, cell)));
        else
            check_footing(test_case, role->name, cell, role->footing, sentences);
    }
    /* A promise's time is measured out for the contest's sizes. */
    if (test_case->size > base->contest.size.max || test_case->columns > base->contest.columns.max)
        return;
    g_autoptr(GError) error = NULL;
    const char *promise = gw_find_broken_promise(test_case, &error);
    if (error != NULL) {
        gw_script_condemn(problem->script, error);
        g_ptr_array_add(sentences, g_strdup(error->message));
    } else if (promise != NULL) {
        g_ptr_array_add(sentences, g_strdup_printf(_("it breaks the contest’s promise “%s”"), _(promise)));
    }
}
