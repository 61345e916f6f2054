#include "core/inside/stories.h"
#include "tests/support/driver.h"
#include "ui/dialogs/copying.h"

static int step(void)
{
    return gw_document_view_state(document()).step;
}

static GBytes *picture(void)
{
    gtk_widget_queue_draw(GTK_WIDGET(canvas()));
    settle();
    g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(GTK_WIDGET(canvas()));
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gdk_paintable_snapshot(paintable, snapshot, gdk_paintable_get_intrinsic_width(paintable),
                           gdk_paintable_get_intrinsic_height(paintable));
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    g_autoptr(GdkTexture) texture =
        gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(window)), node, NULL);
    return gdk_texture_save_to_png_bytes(texture);
}

static void a_step_back_undoes_a_step_forward(void)
{
    static const char *const inputs[] = {"1 / 8 1 / 2 3 / 5 5", "8 1 / 1 1 / 8 8",
                                         "1 / 1 / 0 0 / 900 0 / 900 1200"};
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
        open_window(inputs[i]);
        xdo("mousemove 1399 899");
        keys("Home Next");
        g_autoptr(GBytes) before = picture();
        click_on(window, "Step forward");
        g_assert_cmpint(step(), ==, 2);
        g_autoptr(GBytes) onward = picture();
        g_autofree char *caption = gw_result_caption(gw_document_result(document()), 2);
        g_assert_true(shows_text(window, caption));
        keys("comma");
        g_autoptr(GBytes) after = picture();
        g_assert_true(g_bytes_equal(before, after) && !g_bytes_equal(before, onward));
    }
    gtk_settings_reset_property(gtk_settings_get_default(), "gtk-enable-animations");
}

static void play_runs_to_the_end_and_an_edit_keeps_a_real_step(void)
{
    open_window("8 1 / 1 1 / 8 8");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_widget(window, "Speed")), 4);
    keys("space");
    WAIT_UNTIL(step() == 12 && find_widget(window, "Play") != NULL);
    g_assert_true(shows_text(window, "Move 6 of 6"));
    drag_between((GwPoint){8, 8}, (GwPoint){3, 2});
    WAIT_UNTIL(step() == 2 && shows_text(window, "Move 1 of 1"));
    click_on(window, "Result");
    g_assert_cmpint(step(), ==, GW_STEP_RESULT);
}

static void the_classic_mistake_marks_the_wrong_count(void)
{
    open_window("5 4 / 2 4 / 3 2 / 3 5 / 4 5 / 1 1");
    click_on(window, "Layers");
    click_on(window, "The classic mistake: stop at targets");
    WAIT_UNTIL(shows_text(window, "gets 4, right 2"));
    keys("Escape");
    assert_contains(sh("grep layers $XDG_CONFIG_HOME/gridwalk/settings.ini").out, "'mistake'");
    keys("ctrl+n");
    g_assert_cmpuint(gw_document_view_state(document()).layers, ==, 0xF);
}

static void pointing_explains_a_flag(void)
{
    open_window("1 / 8 7 / 2 3 / 5 5 / 3 1 / 4 4 / 1 6 / 6 2 / 3 3 / 3 3");
    click_on(window, "Strategy 10");
    point_at((GwPoint){1, 0});
    WAIT_UNTIL(shows_text(window, "(0, 1) · Flag 10 is the marker"));
    click_on(window, "Strategy 8");
    point_at((GwPoint){3, 3});
    WAIT_UNTIL(shows_text(
        window,
        "Flag 6 is the marker, and digit 0 in a row for candidates 0 and 1. With its two neighbours it reads ^S."));
    keys("ctrl+n");
    g_assert_cmpint(gw_document_scenario(document())->settings[0], ==, 8);
}

static void playing_as_bruno_hides_the_island_and_judges_each_move(void)
{
    /* The party is in the north-west corner, so east is always wrong, and north and west lead there. */
    open_window("1 / 6 1 / 1 1 / 4 4");
    click_on(window, "Play as Bruno");
    WAIT_UNTIL(shows_text(window, "Find candidate 0"));
    g_assert_false(gtk_widget_get_mapped(GTK_WIDGET(canvas())) || shows_text(window, "(1, 1)"));
    keys("Right");
    g_assert_true(shows_text(window, "Wrong: “east” is not on a shortest walk"));
    keys("Up Up Up Left Left Left Return");
    g_assert_true(shows_text(window, "You are at the party!"));
    keys("Escape");
    g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(canvas())));
    g_assert_false(gw_work_is_modified(document()));
}

static void on_stage_pieces_drag_but_a_stray_click_adds_none(void)
{
    open_window("8 1 / 1 1 / 8 8");
    keys("F11");
    WAIT_UNTIL(find_widget(window, "Size N") == NULL &&
               shows_text(window, "6 — Target 1 of 1 takes 6 moves."));
    click_at((GwPoint){5, 4}, 1);
    drag_between((GwPoint){8, 8}, (GwPoint){3, 2});
    WAIT_FOR_BOARD("8 1 / 1 1 / 2 3");
    keys("F11");
    WAIT_UNTIL(find_widget(window, "Size N") != NULL);
}

static void a_remote_runs_through_the_steps_and_on_to_the_next_case(void)
{
    open_window("2 / 0 / 0 0 / 500 0 / 0 / 0 0 / 5000 0");
    keys("F11");
    const int steps = gw_document_count_steps(document());
    for (int i = 0; i < steps; i++) {
        keys("Next");
        g_assert_cmpint(step(), ==, i);
        g_assert_cmpint(gw_document_view_state(document()).case_index, ==, 0);
    }
    keys("Next");
    g_assert_cmpint(gw_document_view_state(document()).case_index, ==, 1);
    keys("Prior Prior");
    g_assert_cmpint(gw_document_view_state(document()).case_index, ==, 0);
}

static void on_stage_the_keys_and_the_bar_change_everything(void)
{
    open_window("2 / 8 2 / 2 3 / 4 4 / 5 5 / 9 1 / 1 1 / 5 5");
    keys("F11 s bracketright t");
    const GwViewState view = gw_document_view_state(document());
    g_assert_true(gw_document_scenario(document())->settings[0] == 14 && view.focus == 1);
    g_assert_cmpstr(view.story->keyword, ==, "anna");
    keys("ctrl+1");
    g_assert_cmpuint(gw_document_view_state(document()).layers, ==, view.layers ^ 1);
    point_at((GwPoint){4, 4});
    click_on(window, "Strategy 13");
    click_on(window, "Next case");
    g_assert_true(gw_document_scenario(document())->settings[0] == 13 &&
                  gw_document_case(document())->size == 9);
    click_on(window, "Next document");
    g_assert_cmpstr(gw_document_problem(document())->id, ==, "knight");
}

static void the_problem_is_stated_and_spoils_nothing_unasked(void)
{
    open_window("8 1 / 1 1 / 8 8");
    keys("ctrl+i");
    WAIT_UNTIL(shows_text(window, "Limits"));
    g_assert_false(shows_text(window, "breadth-first"));
    gtk_widget_activate(gtk_widget_get_ancestor(find_widget(window, "Open Sample 1"), GTK_TYPE_BUTTON));
    WAIT_UNTIL(g_str_equal(gw_work_name(document()), "Sample 1") &&
               shows_text(window, "Fewest moves: 1 2 1"));
    gtk_widget_activate(gtk_widget_get_ancestor(find_widget(window, "The idea"), GTK_TYPE_EXPANDER));
    WAIT_UNTIL(shows_text(window, "breadth-first"));
}

static int count_unnamed(GtkWidget *widget)
{
    const gboolean is_control = GTK_IS_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) ||
                                GTK_IS_SPIN_BUTTON(widget) || GTK_IS_RANGE(widget) ||
                                GTK_IS_DROP_DOWN(widget);
    if (GTK_IS_SCROLLBAR(widget) || GTK_IS_WINDOW_CONTROLS(widget) || !gtk_widget_get_mapped(widget))
        return 0;
    if (is_control)
        return !gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL) &&
               !shows_text(widget, "");
    int unnamed = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        unnamed += count_unnamed(child);
    return unnamed;
}

static void every_page_names_its_controls_and_fits_900_by_600(void)
{
    open_window(NULL);
    for (const char *const *id = (const char *const[]){"navigation", "knight", "beer", "flood", "fire", NULL};
         *id != NULL; id++) {
        gtk_widget_activate_action(GTK_WIDGET(window), "win.show-page", "s", *id);
        settle();
        g_assert_cmpint(count_unnamed(GTK_WIDGET(window)), ==, 0);
        GtkRequisition least;
        gtk_widget_get_preferred_size(GTK_WIDGET(window), &least, NULL);
        g_assert_cmpint(least.width, <=, 900);
        g_assert_cmpint(least.height, <=, 600);
    }
    keys("ctrl+question");
    gtk_window_destroy(wait_for_dialog("Paint, place, pick up or put down"));
}

/* GTK's complaints about a layout are fatal here. */
static void large_text_enlarges_the_board_and_upsets_no_layout(void)
{
    g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", 144 * 1024, NULL);
    open_window(NULL);
    g_assert_cmpfloat(gw_canvas_from_widget(canvas(), 15, 0).x, ==, 10);
    keys("alt+1 F11 F11");
    keys("alt+2");
    keys("alt+3 ctrl+e");
    gtk_window_destroy(wait_for_dialog("pixels"));
    focus(GTK_WINDOW(window));
    keys("ctrl+k");
    click_on(window, "Language and limits");
    close_window();
    gtk_settings_reset_property(gtk_settings_get_default(), "gtk-xft-dpi");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    ADD_TEST(a_step_back_undoes_a_step_forward);
    ADD_TEST(play_runs_to_the_end_and_an_edit_keeps_a_real_step);
    ADD_TEST(the_classic_mistake_marks_the_wrong_count);
    ADD_TEST(pointing_explains_a_flag);
    ADD_TEST(playing_as_bruno_hides_the_island_and_judges_each_move);
    ADD_TEST(on_stage_pieces_drag_but_a_stray_click_adds_none);
    ADD_TEST(a_remote_runs_through_the_steps_and_on_to_the_next_case);
    ADD_TEST(on_stage_the_keys_and_the_bar_change_everything);
    ADD_TEST(the_problem_is_stated_and_spoils_nothing_unasked);
    ADD_TEST(every_page_names_its_controls_and_fits_900_by_600);
    ADD_TEST(large_text_enlarges_the_board_and_upsets_no_layout);
    return g_test_run();
}
