/* Figures are read back, SVG and PDF through other people's renderers, and looked at where the pieces should
 * be. */
#include <math.h>

#include "core/problems/catalog.h"
#include "tests/support/support.h"
#include "ui/draw/export-command.h"
#include "ui/draw/problems/grid/sheet.h"
#include "ui/draw/tools/diamonds.h"
#include "ui/draw/tools/lettering.h"

#define KNIGHT "8 2 / 6 3 / 1 8 / 2 2"
#define TOWN "1 / 2 / 0 0 / 900 0 / 900 3000 / 900 800"
#define ISLAND "1 / 8 3 / 2 3 / 5 5 / 3 1 / 6 2"

static GwColour colour_at(cairo_surface_t *image, GwPixel at)
{
    g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
    return ((const guint32 *)(cairo_image_surface_get_data(image) +
                              (gsize)at.y * cairo_image_surface_get_stride(image)))[(int)at.x] &
           0xFFFFFF;
}

static int count_near(cairo_surface_t *image, GwPixel centre, int radius, GwColour colour)
{
    int count = 0;
    for (int dy = -radius; dy <= radius; dy++) {
        for (int dx = -radius; dx <= radius; dx++) {
            const GwColour found = colour_at(image, (GwPixel){centre.x + dx, centre.y + dy});
            int difference = 0;
            for (int shift = 0; shift < 24; shift += 8)
                difference += abs((int)(found >> shift & 0xFF) - (int)(colour >> shift & 0xFF));
            count += difference < 12;
        }
    }
    return count;
}

static cairo_surface_t *read_back(const GwResult *result, const GwExport *export, GwFileType type)
{
    static const char *const renderers[] = {"cp f.png back.png", "rsvg-convert -o back.png f.svg",
                                            "pdftoppm -r 72 -png -singlefile f.pdf back"};
    g_assert_true(gw_export_write(result, export, scratch(gw_phrase("f.%s", gw_file_type_suffix(type)).text),
                                  NULL, NULL, NULL));
    g_assert_cmpint(sh("%s", renderers[type]).status, ==, 0);
    return cairo_image_surface_create_from_png(scratch("back.png"));
}

static void pieces_are_where_they_should_be_in_every_format(void)
{
    const GwPalette *light = gw_palette(GW_THEME_LIGHT);
    const struct {
        const char *input;
        int step;
        GwPixel piece, empty; /* in the problem's own x and y */
        GwColour colour;
    } figures[] = {
        {KNIGHT, GW_STEP_RESULT, {3.1, 6.1}, {6.3, 3.3}, light->ink},
        {KNIGHT, GW_STEP_RESULT, {8.22, 1}, {1, 8}, light->accent},
        {KNIGHT, 8, {8.1, 1.1}, {3.1, 6.32}, light->ink},
        {TOWN, GW_STEP_RESULT, {900, 0}, {900, 3000}, light->series[1]},
        {TOWN, GW_STEP_RESULT, {900, 800}, {800, -300}, light->series[6]},
        {ISLAND, GW_STEP_RESULT, {1.06, 3.23}, {3.06, 1.23}, light->series[2]},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
        g_autoptr(GwResult) result = explained(figures[i].input);
        GwExport export = gw_export_defaults();
        export.step = figures[i].step;
        g_auto(GwFrame) geometry = gw_export_frame(result, &export);
        for (GwFileType type = 0; type <= GW_FILE_PDF; type++) {
            g_test_message("figure %zu as %s", i, gw_file_type_suffix(type));
            cairo_surface_t *image = read_back(result, &export, type);
            g_assert_true(cairo_image_surface_get_width(image) == 1000 &&
                          cairo_image_surface_get_height(image) == geometry.height);
            g_assert_cmpint(count_near(image,
                                       gw_viewport_project_exact(&geometry.viewport, figures[i].piece.x,
                                                                 figures[i].piece.y),
                                       12, figures[i].colour),
                            >, 80);
            g_assert_cmpint(count_near(image,
                                       gw_viewport_project_exact(&geometry.viewport, figures[i].empty.x,
                                                                 figures[i].empty.y),
                                       12, figures[i].colour),
                            <, 20);
            cairo_surface_destroy(image);
        }
    }
}

static void vector_figures_are_shapes_up_to_40000_cells(void)
{
    g_assert_cmpstr(
        sh("for n in 200 201; do echo $n 1 1 1 9 9 | gridwalk --export v.svg -; grep -c '<image' v.svg; done")
            .out,
        ==, "0\n1\n");
    g_assert_cmpstr(
        sh("echo 200 1 1 1 9 9 | gridwalk --export v.pdf - && pdfimages -list v.pdf | tail -n +3").out, ==,
        "");
}

static gsize size_of_svg(const char *head, const char *piece, int pieces, const char *tail,
                         const char *options)
{
    g_autoptr(GString) text = g_string_new(head);
    for (int i = 0; i < pieces; i++)
        g_string_append_printf(text, piece, i % 8 + 1, i / 8 % 8 + 1);
    scratch_file("heap", g_string_append(text, tail)->str);
    g_assert_cmpint(sh("gridwalk --export heap.svg --no-caption --no-scenario %s heap", options).status, ==,
                    0);
    return strlen(contents_of(scratch("heap.svg")));
}

static void pieces_on_one_place_are_drawn_once(void)
{
    g_assert_cmpuint(size_of_svg("8 6400 1 1", " %d %d", 6400, "", ""), ==,
                     size_of_svg("8 128 1 1", " %d %d", 128, "", ""));
    /* With labels, a town says how many it left out. */
    g_assert_cmpuint(size_of_svg("1 6400 0 0", " %d00 %d00", 6400, " 9 9", "--layers reach,route"), ==,
                     size_of_svg("1 64 0 0", " %d00 %d00", 64, " 9 9", "--layers reach,route"));
}

static void a_crowd_of_small_targets_keeps_its_colour(void)
{
    g_autoptr(GString) text = g_string_new("500 900 / 400 100");
    for (int i = 0; i < 900; i++)
        g_string_append_printf(text, " / %d %d", 200 + i / 30, 200 + i % 30);
    g_autoptr(GwResult) result = explained(text->str);
    GwExport export = gw_export_defaults();
    export.theme = GW_THEME_DARK;
    cairo_surface_t *image = read_back(result, &export, GW_FILE_PNG);
    g_auto(GwFrame) frame = gw_export_frame(result, &export);
    const GwPixel middle = gw_viewport_project(&frame.viewport, (GwPoint){220, 220});
    g_assert_cmpint(count_near(image, middle, 5, gw_palette(GW_THEME_DARK)->accent), >, 100);
    cairo_surface_destroy(image);
}

static void a_route_is_seen_through_a_crowd_of_stores(void)
{
    enum { SIDE = 200, PITCH = 100, MIDDLE = SIDE * PITCH / 2 };
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "1 / %d / 0 %d", SIDE * SIDE, MIDDLE);
    for (int i = 0; i < SIDE * SIDE; i++)
        g_string_append_printf(text, " / %d %d", i / SIDE * PITCH, i % SIDE * PITCH);
    g_string_append_printf(text, " / %d %d", 2 * MIDDLE, MIDDLE);
    g_autoptr(GwResult) result = explained(text->str);
    GwExport export = gw_export_defaults();
    export.theme = GW_THEME_DARK;
    export.width = 400;
    cairo_surface_t *image = read_back(result, &export, GW_FILE_PNG);
    g_auto(GwFrame) frame = gw_export_frame(result, &export);
    const GwPixel middle = gw_viewport_project(&frame.viewport, (GwPoint){MIDDLE, MIDDLE});
    g_assert_cmpint(count_near(image, middle, 10, gw_palette(GW_THEME_DARK)->accent), >, 50);
    cairo_surface_destroy(image);
}

static void the_svg_of_a_large_board_is_small_and_sharp(void)
{
    g_autoptr(GwResult) result = explained("250 1 / 125 125 / 125 127");
    GwExport export = gw_export_defaults();
    export.width = 2000;
    cairo_surface_t *image = read_back(result, &export, GW_FILE_SVG);
    g_assert_cmpuint(strlen(contents_of(scratch("f.svg"))), <, 1 << 20);

    /* Nearly to its edge, a square has the colour of its middle. */
    g_auto(GwFrame) frame = gw_export_frame(result, &export);
    for (int x = 20; x < 60; x++) {
        const GwPixel middle = gw_viewport_project(&frame.viewport, (GwPoint){x, 30});
        g_assert_cmpint(count_near(image, middle, 2, colour_at(image, middle)), ==, 25);
    }
    cairo_surface_destroy(image);
}

static void the_readings_follow_the_party(void)
{
    for (int x = 2; x <= 5; x += 3) {
        g_autoptr(GwResult) result = explained(
            gw_phrase("gridwalk 1 problem navigation strategy 8 case size 8 candidate 0 4 %d bruno 1 1 end",
                      x)
                .text);
        const GwExport export = gw_export_defaults();
        cairo_surface_t *image = read_back(result, &export, GW_FILE_PNG);
        g_auto(GwFrame) frame = gw_export_frame(result, &export);
        /* Row 3 carries the party, and its one solid letter is the v above it. Row 2 has no letters. */
        for (GwPoint cell = {2, 3}; cell.x <= 6; cell.x++) {
            const GwPixel corner = gw_viewport_project_exact(&frame.viewport, cell.x + 0.17, cell.y + 0.36);
            const GwPalette *light = gw_palette(GW_THEME_LIGHT);
            g_assert_cmphex(colour_at(image, corner), ==, cell.x == x ? light->series[0] : light->card);
            g_assert_cmphex(colour_at(image, (GwPixel){corner.x, corner.y - frame.viewport.camera.scale}), !=,
                            light->card);
        }
        cairo_surface_destroy(image);
    }
}

static void a_pdf_page_stays_within_14400_points(void)
{
    const Ran ran =
        sh("echo 8 1 1 1 2 3 | gridwalk --export wide.pdf --width 16384 - && "
           "echo 8 1 1 1 2 3 | gridwalk --export tall.pdf --width 9000 --region 1,1,8,2 - && "
           "for f in wide tall; do pdfinfo $f.pdf | awk '/^Page size/ { print ($3 > $5 ? $3 : $5) }'; done");
    g_assert_cmpstr(ran.out, ==, "14400\n14400\n");
}

static void a_context_that_fails_is_no_figure(void)
{
    g_autoptr(GwResult) result = explained(KNIGHT);
    const GwExport export = gw_export_defaults();
    g_auto(GwFrame) frame = gw_export_frame(result, &export);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 8, 8);
    g_autoptr(GError) error = NULL;
    g_assert_false(gw_frame_paint(&frame, image, 0, &error));
    assert_contains(error->message, "invalid matrix");
    cairo_surface_destroy(image);
}

/* This process has drawn many figures by now, and the command's has drawn none. */
static void the_copied_command_gives_the_same_bytes(void)
{
    const char *const inputs[] = {ISLAND, TOWN, "300 2 / 6 3 / 1 8 / 2 2"};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(inputs); i++) {
        g_autoptr(GwScenario) scenario = scenario_of(inputs[i / 2]);
        GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
        query.layers = 0xD;
        query.focus = scenario->problem->focus_role >= 0;
        g_autoptr(GwResult) result = gw_solve(&query, NULL);
        const GwExport export = {.step = 1,
                                 .width = 777,
                                 .scale = 1.25,
                                 .speed = 1,
                                 .locale = GW_LOCALE_KOREAN,
                                 .carries_case = TRUE,
                                 .own_caption = i < 4 ? NULL : "-<b>it's $HOME</b> & 그림",
                                 .theme = GW_THEME_PRINT,
                                 .caption = TRUE,
                                 .region = {-0.5, 1.25, i < 2 ? 7 : 900, i < 2 ? 4 : 600}};
        const char *name = i % 2 == 0 ? "it's 그림.png" : "it's 그림.svg";
        g_assert_true(gw_export_write(result, &export, scratch(name), NULL, NULL, NULL));
        g_autofree char *command = gw_export_command(scenario, 0, &query, &export, name, NULL, NULL);
        const Ran ran = sh("set -e; mv it* direct\n%s\ncmp it* direct; rm it*", command);
        g_assert_cmpstr(ran.out, ==, "");
        g_assert_cmpint(ran.status, ==, 0);
    }
}

static void every_step_makes_numbered_figures_of_one_size(void)
{
    g_autoptr(GwResult) result = explained(TOWN);
    GwExport export = gw_export_defaults();
    export.every_step = TRUE;
    export.width = 500;
    gint done = 0;
    g_assert_true(gw_export_write(result, &export, scratch("s.png"), NULL, &done, NULL));
    g_assert_cmpint(done, ==, 6);
    g_assert_cmpstr(
        sh("ls s-*; cksum s-* | cut -d' ' -f1 | sort -u | wc -l; for f in s-*; do head -c 24 $f | cksum; done | sort -u | wc -l")
            .out,
        ==, "s-00.png\ns-01.png\ns-02.png\ns-03.png\ns-04.png\ns-05.png\n6\n1\n");
    g_assert_false(gw_export_write(result, &export, scratch("t.png"), &(GwCancel){TRUE}, NULL, NULL));
    g_assert_false(g_file_test(scratch("t-00.png"), G_FILE_TEST_EXISTS));
}

/* A board that was left out, or drawn over, has just one. */
static guint count_colours(cairo_surface_t *image, GwRect area)
{
    g_autoptr(GHashTable) colours = g_hash_table_new(NULL, NULL);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            g_hash_table_add(colours, GUINT_TO_POINTER(colour_at(image, (GwPixel){area.x + x, area.y + y})));
    return g_hash_table_size(colours);
}

static void any_case_draws_at_any_step_and_size(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    for (int round = 0; round < 300; round++) {
        g_autoptr(GwScenario) scenario =
            random_scenario(gw_catalog.problems[round % gw_catalog.count], random, TRUE);
        GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
        query.layers = g_rand_int(random);
        g_autoptr(GwResult) result = gw_solve(&query, NULL);
        GwExport export = gw_export_defaults();
        export.step = g_rand_int_range(random, -1, gw_result_count_steps(result));
        export.width = g_rand_int_range(random, GW_NARROWEST_FIGURE, 900);
        export.theme = (GwTheme)g_rand_int_range(random, 0, GW_N_THEMES);
        export.region = round % 4 == 0 ? (GwRect){0, 0, 3, 2} : (GwRect){0};
        g_auto(GwFrame) frame = gw_export_frame(result, &export);
        cairo_surface_t *image = gw_frame_image(&frame, export.width, NULL);
        if (export.width >= 100 && export.region.width == 0)
            g_assert_cmpint(count_colours(image, gw_rect_grown(frame.viewport.area, -2)), >=, 3);
        g_assert_cmphex(colour_at(image, (GwPixel){0, 0}), ==, gw_palette(export.theme)->paper);
        cairo_surface_destroy(image);
    }
}

static cairo_surface_t *draw(const GwResult *result, int step, GwTheme theme, GwViewport *viewport)
{
    GwExport export = gw_export_defaults();
    export.width = 600;
    export.step = step;
    export.theme = theme;
    g_auto(GwFrame) frame = gw_export_frame(result, &export);
    *viewport = frame.viewport;
    return gw_frame_image(&frame, export.width, NULL);
}

/* The cells that have much of a colour, as rows of '#' and '.'. */
static void assert_coloured(const GwResult *result, int step, GwColour colour, const char *expected)
{
    const GwCase *test_case = result->query.test_case;
    GwViewport viewport;
    cairo_surface_t *image = draw(result, step, GW_THEME_LIGHT, &viewport);
    g_autoptr(GString) found = g_string_new(NULL);
    const int radius = (int)(0.4 * viewport.camera.scale);
    for (int i = 0; i < gw_case_cells(test_case); i++) {
        const GwPixel at = gw_viewport_project(&viewport, gw_case_cell(test_case, i));
        g_string_append_printf(found, "%s%c", i > 0 && i % test_case->columns == 0 ? " " : "",
                               count_near(image, at, radius, colour) > radius * radius / 3 ? '#' : '.');
    }
    g_assert_cmpstr(found->str, ==, expected);
    cairo_surface_destroy(image);
}

static void what_a_call_found_is_on_the_right_cells(void)
{
    const GwPalette *light = gw_palette(GW_THEME_LIGHT);
    g_autoptr(GwResult) wall = explained_as("one-wall", "2 4 / 0100 / 1110");
    assert_coloured(wall, GW_STEP_RESULT, gw_look_colours(light, GW_LOOK_WALL).ground, ".#.. ###.");
    g_autoptr(GwResult) costs = explained_as("fewest-walls", "4 2 / 0101 / 1100");
    assert_coloured(costs, gw_result_count_steps(costs) - 1, light->highlight, ".#.. ....");
    g_autoptr(GwResult) flood = explained_as("flood", "3 / 5 1 5 / 1 1 5 / 5 2 1");
    assert_coloured(flood, GW_STEP_RESULT, light->water, ".#. ##. ..#");
    g_autoptr(GwResult) box = explained_as("tomatoes", "4 2 / 1 0 -1 0 / 0 0 0 -1");
    assert_coloured(box, 1, gw_look_colours(light, GW_LOOK_RIPE).body, "##.. #...");
    assert_coloured(box, GW_STEP_RESULT, light->card, "...# ....");
    g_autoptr(GwResult) fire = explained_as("fire", "3 5 / F...# / ###J. / #####");
    assert_coloured(fire, 0, gw_colour_of_other_search(light), "..... ..... .....");
    assert_coloured(fire, GW_STEP_RESULT, gw_colour_of_other_search(light), ".##.. ..... .....");
}

static void a_wrong_entry_is_marked_on_its_cell(void)
{
    g_autoptr(GwScenario) scenario = scenario_of(
        "gridwalk 3 / problem distances / case / size 2 3 / terrain / 1 1 1 / 1 0 1 / piece goal 1 1 / end");
    GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
    query.on_show = GW_SHOWS_NOTED;
    g_autoptr(GwAnswer) answer = query.answer = gw_answer_new(sizeof(GwAnswer), query.test_case, NULL);
    answer->words = g_strsplit("0 1 -1 1 none", " ", -1);
    g_autoptr(GwResult) result = gw_solve(&query, NULL);
    assert_coloured(result, GW_STEP_RESULT, gw_palette(GW_THEME_LIGHT)->bad, "..# .##");
}

static void any_two_looks_differ_in_grey(void)
{
    enum { SIDE = 24 };
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE * GW_N_LOOKS, SIDE);
    cairo_t *cr = cairo_create(image);
    g_auto(GwPen) pen = gw_pen(cr, gw_palette(GW_THEME_PRINT));
    for (int look = 0; look < GW_N_LOOKS; look++) {
        gw_path_rect(&pen, (GwRect){look * SIDE, 0, SIDE, SIDE});
        gw_fill(&pen, gw_look_colours(pen.palette, look).ground);
        gw_sketch_look(&pen, (GwPixel){(look + 0.5) * SIDE, SIDE / 2.0}, SIDE / 2.0, &look);
    }
    cairo_surface_flush(image);
    for (int pair = 0; pair < GW_N_LOOKS * GW_N_LOOKS; pair++) {
        const int looks[] = {pair / GW_N_LOOKS, pair % GW_N_LOOKS};
        int different = 0;
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                const GwColour one = colour_at(image, (GwPixel){looks[0] * SIDE + x, y});
                const GwColour other = colour_at(image, (GwPixel){looks[1] * SIDE + x, y});
                g_assert_cmphex(one, ==, (one & 0xFF) * 0x010101);
                different += abs((int)(one & 0xFF) - (int)(other & 0xFF)) >= 24;
            }
        }
        if (looks[0] < looks[1] && different < 12)
            g_test_fail_printf("looks %d and %d differ in %d pixels", looks[0], looks[1], different);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(image);
}

static void sheets_are_beside_the_board_only_if_there_are_several(void)
{
    static const struct {
        const char *problem, *input;
        gboolean has_sheets;
    } cases[] = {{"maze", "2 2 / 11 / 11", FALSE}, {"flood", "2 / 1 2 / 3 4", FALSE},
                 {"monkey", "0 / 1 1 / 0", FALSE}, {"monkey", "1 / 1 1 / 0", TRUE},
                 {"fire", "1 1 / J", TRUE},        {"colour-blind", "1 / R", TRUE}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GwResult) result = explained_as(cases[i].problem, cases[i].input);
        g_assert_cmpint(gw_figure_has_aside(&result->query), ==, cases[i].has_sheets);
    }
}

/* Noise may leave a piece out, and one round in five has no result yet. */
static void any_terrain_draws_at_any_step_and_size(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    g_autoptr(GPtrArray) problems = gw_catalog_list(&gw_catalog, NULL);
    g_ptr_array_remove_range(problems, 0, (guint)gw_catalog.count);
    g_ptr_array_add(problems,
                    (gpointer)gw_catalog_choose(&gw_catalog, source_path("data/examples/doors.lua"), NULL));
    for (guint round = 0; round < 8 * problems->len; round++) {
        const GwProblem *problem = problems->pdata[round / 8];
        const int most = round % 4 == 0 ? 90 : 7;
        const int rows = g_rand_int_range(random, 1, most);
        g_autoptr(GwCase) noise = gw_case_new_oblong(
            problem, rows, problem->board.has_two_sizes ? g_rand_int_range(random, 1, most) : rows);
        const int cells = (int)gw_case_cells(noise);
        for (int i = 0; i < cells; i++)
            noise->tiles[i] =
                g_rand_boolean(random) ? 0 : (guint8)g_rand_int_range(random, 0, problem->board.n_tiles);
        for (int i = 0; i < problem->n_numbers; i++)
            noise->numbers[i] =
                g_rand_int_range(random, problem->numbers[i].range.min, problem->numbers[i].range.max + 1);
        for (GwPiece piece = {0, 0}; piece.role < problem->n_roles && round % 7 != 0; piece.role++)
            gw_case_put(noise, piece, gw_case_cell(noise, g_rand_int_range(random, 0, cells)));
        gw_case_settle(noise);
        g_autoptr(GwResult) result =
            gw_solve(&(GwQuery){noise, .depth = GW_DEPTH_EXPLAINED, .layers = g_rand_int(random)}, NULL);
        GwExport export = gw_export_defaults();
        export.step =
            round % 5 == 0 ? GW_STEP_RESULT : g_rand_int_range(random, -1, gw_result_count_steps(result));
        export.width = g_rand_int_range(random, 100, 700);
        g_auto(GwFrame) frame = gw_export_frame(result, &export);
        frame.scene.result = round % 5 == 0 ? NULL : result;
        frame.scene.pointer = gw_case_cell(noise, g_rand_int_range(random, 0, cells));
        cairo_surface_t *image = gw_frame_image(&frame, export.width, NULL);
        g_assert_cmpint(count_colours(image, frame.viewport.area), >=, 3);
        cairo_surface_destroy(image);
    }
}

static GwPen blank_pen(void)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 300, 200);
    GwPen pen = gw_pen(cairo_create(image), gw_palette(GW_THEME_LIGHT));
    cairo_surface_destroy(image);
    pen.viewport = (GwViewport){{0, 0, 1}, {0, 0, 300, 200}};
    return pen;
}

static void many_diamonds_cover_just_what_is_within_reach(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    g_auto(GwPen) pen = blank_pen();
    g_autoptr(GArray) centres = gw_pixels_new();
    for (int i = 0; i < 60; i++)
        gw_pixels_add(centres,
                      (GwPixel){g_rand_int_range(random, -30, 330), g_rand_int_range(random, -30, 230)});
    gw_diamonds_fill(&pen, centres, 20, 0xFFFFFF, 1);
    for (int y = 0; y < 200; y++) {
        for (int x = 0; x < 300; x++) {
            gboolean within = FALSE;
            for (guint i = 0; i < centres->len; i++)
                within |= fabs(g_array_index(centres, GwPixel, i).x - x) +
                              fabs(g_array_index(centres, GwPixel, i).y - y) <=
                          20;
            g_assert_cmphex(colour_at(cairo_get_target(pen.cr), (GwPixel){x, y}), ==, within ? 0xFFFFFF : 0);
        }
    }
    cairo_destroy(pen.cr);
}

static void labels_never_collide_or_clip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    g_auto(GwPen) pen = blank_pen();
    for (int i = 0; i < 200; i++)
        gw_label(&pen, "1,150 m",
                 (GwPixel){g_rand_int_range(random, 0, 300), g_rand_int_range(random, 0, 200)}, 4, 0);
    const GwRect *boxes = (const GwRect *)pen.taken->data;
    g_assert_cmpint(pen.taken->len, >, 15);
    for (guint i = 0; i < pen.taken->len; i++) {
        g_assert_true(boxes[i].x >= 0 && boxes[i].y >= 0 && boxes[i].x + boxes[i].width <= 300 &&
                      boxes[i].y + boxes[i].height <= 200);
        for (guint k = 0; k < i; k++) {
            const GwRect shared = gw_rect_clip(gw_rect_grown(boxes[i], -1), boxes[k]);
            g_assert_true(shared.width * shared.height == 0);
        }
    }
    cairo_destroy(pen.cr);
}

static void hangul_has_glyphs_and_text_is_never_markup(void)
{
    g_auto(GwPen) pen = blank_pen();
    gw_text_size(&pen, "맥주 <b>&", (GwFont){12}, 0);
    g_assert_cmpint(pango_layout_get_unknown_glyphs_count(pen.layout), ==, 0);
    g_assert_cmpstr(pango_layout_get_text(pen.layout), ==, "맥주 <b>&");
    cairo_destroy(pen.cr);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(pieces_are_where_they_should_be_in_every_format);
    ADD_TEST(vector_figures_are_shapes_up_to_40000_cells);
    ADD_TEST(pieces_on_one_place_are_drawn_once);
    ADD_TEST(a_crowd_of_small_targets_keeps_its_colour);
    ADD_TEST(a_route_is_seen_through_a_crowd_of_stores);
    ADD_TEST(the_svg_of_a_large_board_is_small_and_sharp);
    ADD_TEST(the_readings_follow_the_party);
    ADD_TEST(a_pdf_page_stays_within_14400_points);
    ADD_TEST(a_context_that_fails_is_no_figure);
    ADD_TEST(the_copied_command_gives_the_same_bytes);
    ADD_TEST(every_step_makes_numbered_figures_of_one_size);
    ADD_TEST(any_case_draws_at_any_step_and_size);
    ADD_TEST(what_a_call_found_is_on_the_right_cells);
    ADD_TEST(a_wrong_entry_is_marked_on_its_cell);
    ADD_TEST(any_two_looks_differ_in_grey);
    ADD_TEST(sheets_are_beside_the_board_only_if_there_are_several);
    ADD_TEST(any_terrain_draws_at_any_step_and_size);
    ADD_TEST(many_diamonds_cover_just_what_is_within_reach);
    ADD_TEST(labels_never_collide_or_clip);
    ADD_TEST(hangul_has_glyphs_and_text_is_never_markup);
    return g_test_run();
}
