#include "core/formats/reader.h"

#include "core/formats/rows.h"

struct GwReader {
    GwLexer lexer;
    GwToken next;
    const char *taken_to; /* the end of the word before that one */
    GwScenario *scenario;
    GwUsage usage;
    GwReading reading;
    gboolean stopped, has_no_count;
    int lines;
};

gboolean gw_reader_going(const GwReader *reader)
{
    return !reader->stopped && !(reader->has_no_count && reader->next.kind == GW_TOKEN_END);
}

gboolean gw_reader_has_failed(const GwReader *reader)
{
    return reader->stopped;
}

static void complain(GwReader *reader, const GwToken *token, const char *message)
{
    if (reader->reading.error == NULL)
        gw_fail_at(&reader->reading.error, GW_ERROR_INPUT, gw_token_locate(token, &reader->lexer), "%s",
                   message);
}

static void complain_expected(GwReader *reader, const GwToken *token, const char *expected)
{
    if (reader->reading.error == NULL)
        gw_token_fail_expected(token, &reader->lexer, expected, &reader->reading.error);
}

void gw_reader_complain(GwReader *reader, const GwToken *token, const char *message)
{
    complain(reader, token, message);
    reader->stopped = TRUE;
}

void gw_reader_expect(GwReader *reader, const GwToken *token, const char *expected)
{
    complain_expected(reader, token, expected);
    reader->stopped = TRUE;
}

void gw_reader_line(GwReader *reader, GwToken *tokens, int count)
{
    GwReading *reading = &reader->reading;
    for (int i = 0; i < count; i++) {
        tokens[i] = reader->next;
        if (tokens[i].kind == GW_TOKEN_END)
            continue;
        reading->in_shape &= tokens[i].starts_line == (i == 0);
        reader->lines += tokens[i].starts_line;
        reader->taken_to = tokens[i].end;
        reader->next = gw_lexer_next(&reader->lexer);
    }
    reading->in_shape &= reader->next.starts_line;
    reading->lines_in_shape += reading->in_shape && tokens[count - 1].kind != GW_TOKEN_END;
}

/* Nothing after a wrong count can be trusted, so that stops the reading. */
int gw_reader_number(GwReader *reader, const GwToken *token, const char *what, GwRange range)
{
    if (!reader->stopped && token->kind == GW_TOKEN_NUMBER && gw_range_holds(range, token->value)) {
        reader->reading.good_numbers += reader->reading.error == NULL;
        return (int)token->value;
    }
    g_autofree char *expected = g_strdup_printf(_("%s, in %s"), _(what), gw_range_name(range).text);
    gw_reader_expect(reader, token, expected);
    return 0;
}

int gw_reader_case_count(GwReader *reader)
{
    if (reader->has_no_count)
        return reader->scenario->problem->max_cases;
    GwToken token;
    gw_reader_line(reader, &token, 1);
    return gw_reader_number(reader, &token, N_("the number of cases"),
                            (GwRange){1, reader->scenario->problem->max_cases});
}

static gboolean has_room(GwReader *reader, const GwToken *token, int rows, int columns)
{
    reader->usage.cases++;
    reader->usage.cells += (gint64)rows * columns;
    g_autofree char *excess = gw_usage_excess(&reader->usage, reader->scenario->problem);
    if (excess != NULL)
        gw_reader_complain(reader, token, excess);
    return excess == NULL;
}

GwCase *gw_reader_add_case(GwReader *reader, const GwToken *token, int rows, int columns)
{
    if (reader->stopped || !has_room(reader, token, rows, columns))
        return NULL;
    GwCase *test_case = gw_case_new_oblong(reader->scenario->problem, rows, columns);
    g_ptr_array_add(reader->scenario->cases, test_case);
    return test_case;
}

void gw_reader_rows(GwReader *reader, GwCase *test_case)
{
    if (reader->stopped)
        return;
    GwReading *reading = &reader->reading;
    GwRowsRead read;
    reader->lexer.at = reader->taken_to;
    reader->lexer.at_line_start = FALSE;
    const GwToken first = reader->next;
    reader->stopped = !gw_rows_read(&reader->lexer, test_case, &read, &reading->error);
    for (int role = 0; role < test_case->problem->n_roles && !reader->stopped; role++) {
        const GwRole *rules = &test_case->problem->roles[role];
        if (rules->mark != NULL && gw_case_count(test_case, role) == 0)
            gw_reader_complain(reader, &first,
                               gw_phrase(_("found no %s in these rows, expected one"), rules->mark).text);
    }
    reading->good_numbers += (int)read.cells;
    reading->lines_in_shape += reading->in_shape ? read.rows_in_shape : 0;
    reading->in_shape &= read.rows_in_shape == test_case->size;
    reader->lines += first.starts_line;
    reader->taken_to = reader->lexer.at;
    reader->next = gw_lexer_next(&reader->lexer);
}

GwCase *gw_reader_case_header(GwReader *reader, int counted_role, int *count)
{
    const GwProblem *problem = reader->scenario->problem;
    const GwRole *role = &problem->roles[counted_role];
    const int size_numbers = gw_problem_geometry(problem)->has_size ? 1 : 0;
    GwToken tokens[2] = {0};
    gw_reader_line(reader, tokens, size_numbers + 1);
    const int size = size_numbers > 0
                         ? gw_reader_number(reader, &tokens[0], N_("the board size N"), problem->board.size)
                         : 0;
    *count = gw_reader_number(reader, &tokens[size_numbers], role->counted,
                              (GwRange){role->missing != NULL, role->limit});

    reader->usage.pieces[counted_role] += *count;
    has_room(reader, &tokens[0], size, size);
    return gw_scenario_add_case(reader->scenario, size);
}

char *gw_describe_off_limits(const GwCase *test_case, GwPiece piece, gint64 first, gint64 second)
{
    const GwProblem *problem = test_case->problem;
    const GwPhrase place = gw_phrase("(%" G_GINT64_FORMAT ", %" G_GINT64_FORMAT ")", first, second);
    const GwRegion open = gw_case_open_region(test_case);
    const gboolean is_x_first = gw_problem_geometry(problem)->axes[0].coordinate == 0;
    const GwPhrase ranges[] = {gw_range_name(is_x_first ? open.x : open.y),
                               gw_range_name(is_x_first ? open.y : open.x)};
    return g_strdup_printf(_("found %s at %s, expected coordinates in %s. %s"),
                           gw_problem_piece_name(problem, piece).text, place.text,
                           open.x.max == open.y.max
                               ? ranges[0].text
                               : gw_phrase("(%s, %s)", ranges[0].text, ranges[1].text).text,
                           _(problem->roles[piece.role].off_limits));
}

static void complain_about_piece(GwReader *reader, const GwCase *test_case, GwPiece piece,
                                 const GwToken *tokens)
{
    const GwProblem *problem = test_case->problem;
    const int bad = tokens[0].kind == GW_TOKEN_NUMBER;
    if (tokens[bad].kind == GW_TOKEN_NUMBER) {
        g_autofree char *message = gw_describe_off_limits(test_case, piece, tokens[0].value, tokens[1].value);
        complain(
            reader,
            &tokens[gw_range_holds(gw_board_open_span(&problem->board, test_case->size), tokens[0].value)],
            message);
        return;
    }

    g_autofree char *expected = g_strdup_printf(_(gw_problem_geometry(problem)->axes[bad].of_piece),
                                                gw_problem_piece_name(problem, piece).text);
    if (problem->max_cases > 1) {
        g_autofree char *bare = expected;
        expected = g_strdup_printf(_("%s in case %d"), bare, gw_scenario_count(reader->scenario));
    }
    complain_expected(reader, &tokens[bad], expected);
}

void gw_reader_pieces(GwReader *reader, GwCase *test_case, int role, int count)
{
    if (reader->stopped)
        return;
    const GwRange open = gw_board_open_span(&test_case->problem->board, test_case->size);
    const int x = gw_problem_geometry(test_case->problem)->axes[0].coordinate;
    GwPoint *points = (GwPoint *)g_array_set_size(test_case->pieces[role], count)->data;
    for (int i = 0; i < count && !reader->stopped; i++) {
        GwToken tokens[2] = {0};
        gw_reader_line(reader, tokens, 2);
        reader->stopped = tokens[1].kind == GW_TOKEN_END;
        if (reader->reading.error != NULL)
            continue;
        if (tokens[0].kind == GW_TOKEN_NUMBER && tokens[1].kind == GW_TOKEN_NUMBER &&
            gw_range_holds(open, tokens[0].value) && gw_range_holds(open, tokens[1].value)) {
            points[i] = (GwPoint){(gint32)tokens[x].value, (gint32)tokens[1 - x].value};
            reader->reading.good_numbers += 2;
        } else {
            complain_about_piece(reader, test_case, (GwPiece){role, i}, tokens);
        }
    }
}

static GwReading read_as(const GwProblem *problem, GwLexer lexer, gboolean has_no_count,
                         gboolean may_leave_some)
{
    g_autoptr(GwScenario) scenario = gw_scenario_new(problem);
    GwReader reader = {.lexer = lexer,
                       .scenario = scenario,
                       .reading = {problem, .in_shape = TRUE},
                       .has_no_count = has_no_count};
    reader.next = gw_lexer_next(&reader.lexer);
    problem->format->read(&reader, scenario);

    GwReading *reading = &reader.reading;
    reading->complete = !reader.stopped;
    reading->sound = reading->error == NULL;
    reading->reached_end = reader.next.kind == GW_TOKEN_END;
    reading->is_one_line = reader.lines == 1 && reader.next.starts_line;
    reading->rest = reader.next.start;
    if (!reading->reached_end && !may_leave_some)
        complain_expected(&reader, &reader.next,
                          _("the end of the input. Is this left over, or the answer pasted along?"));
    if (reading->error == NULL)
        reading->scenario = g_steal_pointer(&scenario);
    return *reading;
}

GwReading gw_read_as(const GwProblem *problem, GwLexer lexer)
{
    return read_as(problem, lexer, FALSE, FALSE);
}

GwReading gw_read_start_as(const GwProblem *problem, GwLexer lexer, gboolean has_no_count)
{
    return read_as(problem, lexer, has_no_count, !has_no_count);
}

void gw_reading_clear(GwReading *reading)
{
    g_clear_pointer(&reading->scenario, gw_scenario_free);
    g_clear_error(&reading->error);
}

void gw_write_case_count(const GwScenario *scenario, GString *out)
{
    g_string_append_printf(out, "%d\n", gw_scenario_count(scenario));
}

void gw_write_case_header(const GwCase *test_case, int counted_role, GString *out)
{
    if (gw_problem_geometry(test_case->problem)->has_size)
        g_string_append_printf(out, "%d ", test_case->size);
    g_string_append_printf(out, "%d\n", gw_case_count_present(test_case, counted_role));
}

void gw_write_pieces(const GwCase *test_case, int role, GString *out)
{
    for (int i = 0; i < gw_case_count(test_case, role); i++)
        if (gw_point_exists(gw_case_points(test_case, role)[i]))
            gw_problem_append_point(test_case->problem, gw_case_points(test_case, role)[i], out);
}
