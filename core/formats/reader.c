#include "core/formats/reader.h"

struct GwReader {
    GwLexer lexer;
    GwToken next;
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

static void take_line(GwReader *reader, GwToken *tokens, int count)
{
    GwReading *reading = &reader->reading;
    for (int i = 0; i < count; i++) {
        tokens[i] = reader->next;
        if (tokens[i].kind == GW_TOKEN_END)
            continue;
        reading->in_shape &= tokens[i].starts_line == (i == 0);
        reader->lines += tokens[i].starts_line;
        reader->next = gw_lexer_next(&reader->lexer);
    }
    reading->in_shape &= reader->next.starts_line;
    reading->lines_in_shape += reading->in_shape && tokens[count - 1].kind != GW_TOKEN_END;
}

/* Nothing after a wrong count can be trusted, so that stops the reading. */
static int accept_count(GwReader *reader, const GwToken *token, const char *what, GwRange range)
{
    if (!reader->stopped && token->kind == GW_TOKEN_NUMBER && gw_range_holds(range, token->value)) {
        reader->reading.good_numbers += reader->reading.error == NULL;
        return (int)token->value;
    }
    g_autofree char *expected = g_strdup_printf(_("%s, in %s"), _(what), gw_range_name(range).text);
    complain_expected(reader, token, expected);
    reader->stopped = TRUE;
    return 0;
}

int gw_reader_case_count(GwReader *reader)
{
    if (reader->has_no_count)
        return reader->scenario->problem->max_cases;
    GwToken token;
    take_line(reader, &token, 1);
    return accept_count(reader, &token, N_("the number of cases"),
                        (GwRange){1, reader->scenario->problem->max_cases});
}

GwCase *gw_reader_case_header(GwReader *reader, int counted_role, int *count)
{
    const GwProblem *problem = reader->scenario->problem;
    const GwRole *role = &problem->roles[counted_role];
    const int size_numbers = gw_problem_geometry(problem)->size_numbers;
    GwToken tokens[2] = {0};
    take_line(reader, tokens, size_numbers + 1);
    const int size =
        size_numbers > 0 ? accept_count(reader, &tokens[0], N_("the board size N"), problem->board.size) : 0;
    *count = accept_count(reader, &tokens[size_numbers], role->counted,
                          (GwRange){role->missing != NULL, role->limit});

    reader->usage.cells += (gint64)size * size;
    reader->usage.pieces[counted_role] += *count;
    g_autofree char *excess = gw_usage_excess(&reader->usage, problem);
    if (excess != NULL) {
        complain(reader, &tokens[0], excess);
        reader->stopped = TRUE;
    }
    return gw_scenario_add_case(reader->scenario, size);
}

char *gw_describe_off_limits(const GwCase *test_case, GwPiece piece, gint64 first, gint64 second)
{
    const GwProblem *problem = test_case->problem;
    const GwPhrase place = gw_phrase("(%" G_GINT64_FORMAT ", %" G_GINT64_FORMAT ")", first, second);
    return g_strdup_printf(_("found %s at %s, expected coordinates in %s. %s"),
                           gw_problem_piece_name(problem, piece).text, place.text,
                           gw_range_name(gw_board_open_span(&problem->board, test_case->size)).text,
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
        take_line(reader, tokens, 2);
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
    GwReader reader = {
        .lexer = lexer, .scenario = scenario, .reading.in_shape = TRUE, .has_no_count = has_no_count};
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
    if (gw_problem_geometry(test_case->problem)->size_numbers > 0)
        g_string_append_printf(out, "%d ", test_case->size);
    g_string_append_printf(out, "%d\n", gw_case_count_present(test_case, counted_role));
}

void gw_write_pieces(const GwCase *test_case, int role, GString *out)
{
    for (int i = 0; i < gw_case_count(test_case, role); i++)
        if (gw_point_exists(gw_case_points(test_case, role)[i]))
            gw_problem_append_point(test_case->problem, gw_case_points(test_case, role)[i], out);
}
