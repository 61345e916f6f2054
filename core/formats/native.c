#include "core/formats/native.h"

#include "core/formats/native-notes.h"
#include "core/formats/reader.h"
#include "core/formats/rows.h"

typedef struct {
    GwLexer lexer;
    GwToken next;
    GwScenario *scenario;
    GwUsage usage;
    gint64 version;
    GError **error;
} Parser;

static GwToken take(Parser *parser)
{
    const GwToken token = parser->next;
    parser->next = gw_lexer_next(&parser->lexer);
    return token;
}

static gboolean fail_at(Parser *parser, const GwToken *token, const char *message)
{
    return gw_fail_at(parser->error, GW_ERROR_INPUT, gw_token_locate(token, &parser->lexer), "%s", message);
}

static gboolean fail_expected(Parser *parser, const GwToken *token, const char *expected)
{
    return gw_token_fail_expected(token, &parser->lexer, expected, parser->error);
}

static gboolean accept_keyword(Parser *parser, const char *keyword)
{
    if (!gw_token_is(&parser->next, keyword))
        return FALSE;
    take(parser);
    return TRUE;
}

static gboolean expect_keyword(Parser *parser, const char *keyword)
{
    return accept_keyword(parser, keyword) ||
           fail_expected(parser, &parser->next, gw_phrase("“%s”", keyword).text);
}

static gboolean expect_number(Parser *parser, const char *what, GwRange range, int *value)
{
    const GwToken token = take(parser);
    *value = (int)token.value;
    if (token.kind == GW_TOKEN_NUMBER && gw_range_holds(range, token.value))
        return TRUE;
    g_autofree char *expected = g_strdup_printf(_("%s, in %s"), _(what), gw_range_name(range).text);
    return fail_expected(parser, &token, expected);
}

static gboolean check_usage(Parser *parser, const GwToken *token)
{
    g_autofree char *excess = gw_usage_excess(&parser->usage, parser->scenario->problem);
    return excess == NULL || fail_at(parser, token, excess);
}

static gboolean fail_repeated(Parser *parser, const GwToken *token, const char *name)
{
    g_autofree char *message = g_strdup_printf(_("found %s a second time, expected it once"), name);
    return fail_at(parser, token, message);
}

static gboolean read_header(Parser *parser, const GwCatalog *catalog)
{
    take(parser);
    const GwToken version = take(parser);
    if (version.kind == GW_TOKEN_NUMBER && version.value > GW_NATIVE_VERSION)
        return fail_expected(parser, &version,
                             _("format version 1, 2 or 3. This file is from a newer version of Gridwalk"));
    if (version.kind != GW_TOKEN_NUMBER || version.value < 1)
        return fail_expected(parser, &version, _("the format version"));
    parser->version = version.value;
    if (!expect_keyword(parser, "problem"))
        return FALSE;
    const GwToken name = take(parser);
    g_autofree char *id = g_strndup(name.start, (gsize)(name.end - name.start));
    g_autoptr(GError) fault = NULL;
    const GwProblem *problem = gw_catalog_find(catalog, id, &fault);
    if (fault != NULL)
        return fail_at(parser, &name, fault->message);
    if (problem == NULL) {
        g_autofree char *expected = g_strdup_printf(
            _("%s. Any other problem needs its file in the folder of problems"), gw_catalog_ids(catalog));
        return fail_expected(parser, &name, expected);
    }
    parser->scenario = gw_scenario_new(problem);
    return TRUE;
}

static gboolean read_settings(Parser *parser)
{
    const GwProblem *problem = parser->scenario->problem;
    gboolean seen[GW_MAX_SETTINGS] = {FALSE};
    for (int i = 0; i < problem->n_settings; i++)
        if (problem->settings[i].unstated != 0)
            parser->scenario->settings[i] = problem->settings[i].unstated;
    for (;;) {
        int i = 0;
        while (i < problem->n_settings && !gw_token_is(&parser->next, problem->settings[i].keyword))
            i++;
        if (i == problem->n_settings)
            return TRUE;
        const GwSetting *setting = &problem->settings[i];
        const GwToken keyword = take(parser);
        const GwToken value = take(parser);
        if (seen[i])
            return fail_repeated(parser, &keyword, setting->keyword);
        if (value.kind != GW_TOKEN_NUMBER || !gw_setting_allows(setting, value.value))
            return fail_expected(parser, &value, gw_setting_allowed_values(setting).text);
        parser->scenario->settings[i] = (int)value.value;
        seen[i] = TRUE;
    }
}

static gboolean read_piece(Parser *parser, GwCase *test_case, int role)
{
    const GwProblem *problem = test_case->problem;
    const GwRole *rules = &problem->roles[role];
    const GwToken keyword = take(parser);
    GwPiece piece = {role, rules->kind == GW_ROLE_LIST ? gw_case_count(test_case, role) : 0};
    if (rules->kind == GW_ROLE_NUMBERED &&
        !expect_number(parser, N_("the piece’s number"), (GwRange){0, rules->limit - 1}, &piece.index))
        return FALSE;
    if (gw_point_exists(gw_case_get(test_case, piece)))
        return fail_repeated(parser, &keyword, gw_problem_piece_name(problem, piece).text);

    const GwToken first = take(parser);
    const GwToken second = take(parser);
    if (first.kind != GW_TOKEN_NUMBER || second.kind != GW_TOKEN_NUMBER)
        return fail_expected(parser, first.kind != GW_TOKEN_NUMBER ? &first : &second, _("a coordinate"));
    const GwRegion open = gw_case_open_region(test_case);
    const gboolean is_x_first = gw_problem_geometry(problem)->axes[0].coordinate == 0;
    const gboolean first_fits = gw_range_holds(is_x_first ? open.x : open.y, first.value);
    if (!first_fits || !gw_range_holds(is_x_first ? open.y : open.x, second.value)) {
        g_autofree char *message = gw_describe_off_limits(test_case, piece, first.value, second.value);
        return fail_at(parser, first_fits ? &second : &first, message);
    }
    const GwPoint point = gw_problem_point(problem, (gint32)first.value, (gint32)second.value);
    if (rules->mark != NULL && gw_case_refusal(test_case, piece, point) != NULL)
        return fail_at(parser, &first, gw_case_refusal(test_case, piece, point));
    gw_case_put(test_case, piece, point);
    parser->usage.pieces[role]++;
    return check_usage(parser, &keyword);
}

static gboolean is_at_notes(const Parser *parser)
{
    return parser->version > 1 && gw_token_is(&parser->next, GW_NOTES_KEYWORD);
}

static gboolean read_terrain(Parser *parser, GwCase *test_case)
{
    const GwProblem *problem = test_case->problem;
    for (int i = 0; i < problem->n_numbers; i++) {
        const GwNumber *number = &problem->numbers[i];
        if (!expect_keyword(parser, "number") || !expect_keyword(parser, number->keyword) ||
            !expect_number(parser, number->keyword, number->range, &test_case->numbers[i]))
            return FALSE;
    }
    if (problem->board.n_tiles <= 1)
        return TRUE;
    if (!gw_token_is(&parser->next, "terrain"))
        return expect_keyword(parser, "terrain");
    if (!gw_rows_read(&parser->lexer, test_case, &(GwRowsRead){0}, parser->error))
        return FALSE;
    take(parser);
    return TRUE;
}

/* Its terrain is not made until it is known to fit the limits. */
static GwCase *read_size(Parser *parser)
{
    const GwProblem *problem = parser->scenario->problem;
    const GwBoard *board = &problem->board;
    const GwToken keyword = parser->next;
    int rows = 0;
    int columns = 0;
    if (!expect_keyword(parser, "case") ||
        (gw_problem_geometry(problem)->has_size &&
         !(expect_keyword(parser, "size") &&
           expect_number(parser, board->has_two_sizes ? N_("the number of rows") : N_("the board size N"),
                         board->size, &rows))) ||
        (board->has_two_sizes && !expect_number(parser, N_("the number of columns"), board->size, &columns)))
        return NULL;
    columns = board->has_two_sizes ? columns : rows;
    parser->usage.cases++;
    parser->usage.cells += (gint64)rows * columns;
    if (!check_usage(parser, &keyword))
        return NULL;
    GwCase *test_case = gw_case_new_oblong(problem, rows, columns);
    g_ptr_array_add(parser->scenario->cases, test_case);
    return test_case;
}

static gboolean read_case(Parser *parser)
{
    const GwProblem *problem = parser->scenario->problem;
    GwCase *test_case = read_size(parser);
    if (test_case == NULL || !read_terrain(parser, test_case))
        return FALSE;
    while (!gw_token_is(&parser->next, "case") && !gw_token_is(&parser->next, "end") &&
           !is_at_notes(parser)) {
        /* A problem's file may call a piece anything, even "end". */
        if (test_case->tiles != NULL && !accept_keyword(parser, "piece"))
            return fail_expected(parser, &parser->next,
                                 _("a piece, “case”, or the “end” that closes the file"));
        int role = 0;
        while (role < problem->n_roles && !gw_token_is(&parser->next, problem->roles[role].keyword))
            role++;
        if (role == problem->n_roles)
            return fail_expected(parser, &parser->next,
                                 _("a piece, “case”, or the “end” that closes the file"));
        if (!read_piece(parser, test_case, role))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_file(Parser *parser, const GwCatalog *catalog)
{
    if (!read_header(parser, catalog) || !read_settings(parser))
        return FALSE;
    do {
        if (!read_case(parser))
            return FALSE;
    } while (gw_token_is(&parser->next, "case"));
    if (is_at_notes(parser)) {
        if (!gw_notes_read(&parser->lexer, parser->scenario, parser->error))
            return FALSE;
        take(parser);
    }
    if (!expect_keyword(parser, "end"))
        return FALSE;
    return parser->next.kind == GW_TOKEN_END ||
           fail_expected(parser, &parser->next, _("the end of the input"));
}

GwScenario *gw_native_read(GwLexer lexer, const GwCatalog *catalog, GError **error)
{
    Parser parser = {.lexer = lexer, .error = error};
    take(&parser);
    if (!read_file(&parser, catalog))
        g_clear_pointer(&parser.scenario, gw_scenario_free);
    return parser.scenario;
}

static void write_case(const GwCase *test_case, GString *out)
{
    const GwProblem *problem = test_case->problem;
    g_string_append(out, "\ncase\n");
    if (problem->board.has_two_sizes)
        g_string_append_printf(out, "size %d %d\n", test_case->size, test_case->columns);
    else if (gw_problem_geometry(problem)->has_size)
        g_string_append_printf(out, "size %d\n", test_case->size);
    for (int i = 0; i < problem->n_numbers; i++)
        g_string_append_printf(out, "number %s %d\n", problem->numbers[i].keyword, test_case->numbers[i]);
    if (problem->board.n_tiles > 1)
        gw_rows_write(test_case, FALSE, g_string_append(out, "terrain\n"));
    for (int role = 0; role < problem->n_roles; role++) {
        for (int i = 0; i < gw_case_count(test_case, role); i++) {
            const GwPoint point = gw_case_points(test_case, role)[i];
            if (!gw_point_exists(point))
                continue;
            if (test_case->tiles != NULL)
                g_string_append(out, "piece ");
            g_string_append(out, problem->roles[role].keyword);
            g_string_append_c(out, ' ');
            if (problem->roles[role].kind == GW_ROLE_NUMBERED)
                g_string_append_printf(out, "%d ", i);
            gw_problem_append_point(problem, point, out);
        }
    }
}

char *gw_native_write(const GwScenario *scenario)
{
    const GwProblem *problem = scenario->problem;
    GString *out = g_string_new(NULL);
    g_string_printf(out, GW_NATIVE_KEYWORD " %d\nproblem %s\n",
                    problem->board.n_tiles > 0 ? GW_NATIVE_VERSION : GW_NATIVE_VERSION - 1, problem->id);
    for (int i = 0; i < problem->n_settings; i++)
        g_string_append_printf(out, "%s %d\n", problem->settings[i].keyword, scenario->settings[i]);
    for (int i = 0; i < gw_scenario_count(scenario); i++)
        write_case(gw_scenario_case(scenario, i), out);
    gw_notes_write(scenario, out);
    return g_string_free(g_string_append(out, "\nend\n"), FALSE);
}
