#include "ui/window/actions.h"

#include "core/model/statement.h"
#include "core/problems/catalog.h"
#include "core/source/starters.h"
#include "ui/dialogs/closing.h"
#include "ui/dialogs/copying.h"
#include "ui/dialogs/export-dialog.h"
#include "ui/dialogs/opening.h"
#include "ui/dialogs/saving.h"
#include "ui/problems/page-kind.h"
#include "ui/widgets/transfer.h"
#include "ui/widgets/widgets.h"
#include "ui/window/arrivals.h"
#include "ui/window/authoring.h"
#include "ui/window/help.h"
#include "ui/window/running.h"
#include "ui/work/preferences.h"

enum { MOST_NUMBER_KEYS = 9 };
enum { SMALLEST_CODE = 50, LARGEST_CODE = 300, CODE_SIZE_STEP = 10 }; /* in per cent */

static const double zoom_step = 1.4;

static GwCanvas *canvas_of(GwWindow *window)
{
    return gw_document_view_canvas(gw_window_view(window));
}

static void new_document(GwWindow *window)
{
    g_autoptr(GwDocument) blank = gw_document_new_blank(gw_page_problem(gw_window_page(window)));
    gw_window_show(window, blank);
}

static void open_chosen(GwWindow *window)
{
    gw_open_chosen(GTK_WINDOW(window), gw_window_show_opened);
}

static void paste(GwWindow *window)
{
    gw_open_clipboard(GTK_WINDOW(window), gw_window_show_opened);
}

static gpointer work_in_hand(GwWindow *window)
{
    GwPage *page = gw_window_page(window);
    if (gw_widget_holds_focus(gw_window_editors(window)))
        return gw_window_problem_file(window);
    return gw_page_is_editing(page) ? (gpointer)gw_page_front_source(page) : gw_window_document(window);
}

static void save_problem(GwWindow *window)
{
    gw_save(GTK_WINDOW(window), gw_window_problem_file(window), GW_SAVE_IN_PLACE, NULL, NULL);
}

static void edit_pages_problem(GwWindow *window)
{
    const char *path = gw_page_problem(gw_window_page(window))->path;
    if (path != NULL)
        gw_window_edit_problem(window, path);
}

static void save(GwWindow *window)
{
    gw_save(GTK_WINDOW(window), work_in_hand(window), GW_SAVE_IN_PLACE, NULL, NULL);
}

static void save_as(GwWindow *window)
{
    gw_save(GTK_WINDOW(window), work_in_hand(window), GW_SAVE_AS, NULL, NULL);
}

static void save_as_judge_text(GwWindow *window)
{
    gw_save(GTK_WINDOW(window), gw_window_document(window), GW_SAVE_AS_JUDGE_TEXT, NULL, NULL);
}

static void show_solution(GwWindow *window)
{
    gw_window_show_side_pane(window, "solution");
}

static void stop_check(GwWindow *window)
{
    gw_checker_stop(gw_page_checker(gw_window_page(window)));
}

static void show_where(GwWindow *window)
{
    gw_page_show_where(gw_window_page(window));
}

static void mend(GwWindow *window)
{
    gw_page_mend(gw_window_page(window));
}

static void stop_running(GwWindow *window)
{
    gw_solution_stop(gw_page_solution(gw_window_page(window)));
}

static void export(GwWindow *window)
{
    gw_export_dialog_show(GTK_WINDOW(window), canvas_of(window),
                          gw_solution_saved_paths(gw_page_solution(gw_window_page(window))));
}

static void screenshot(GwWindow *window)
{
    gw_save_screenshot(GTK_WINDOW(window));
}

static void copy_judge_text(GwWindow *window)
{
    gw_copy_judge_text(GTK_WINDOW(window), gw_window_document(window));
}

static void copy_picture(GwWindow *window)
{
    gw_copy_picture(GTK_WINDOW(window), canvas_of(window));
}

static void close_document(GwWindow *window)
{
    gw_close_work(GTK_WINDOW(window), work_in_hand(window));
}

static void quit(GwWindow *window)
{
    gtk_window_close(GTK_WINDOW(window));
}

static void zoom_board(GwWindow *window, int way)
{
    if (way == 0)
        gw_canvas_fit(canvas_of(window));
    else
        gw_canvas_zoom(canvas_of(window), way > 0 ? zoom_step : 1 / zoom_step);
}

static void zoom_by_button(GSimpleAction *action, GVariant *way, gpointer window)
{
    zoom_board(window, g_variant_get_int32(way));
}

/* Whichever has the focus: the editor or the board. */
static void zoom(GwWindow *window, int way)
{
    const int size = g_settings_get_int(gw_preferences(), "code-size") + way * CODE_SIZE_STEP;
    if (GW_IS_SOURCE_FILE(work_in_hand(window)))
        g_settings_set_int(gw_preferences(), "code-size",
                           way == 0 ? 100 : CLAMP(size, SMALLEST_CODE, LARGEST_CODE));
    else
        zoom_board(window, way);
}

static void zoom_in(GwWindow *window)
{
    zoom(window, 1);
}

static void zoom_out(GwWindow *window)
{
    zoom(window, -1);
}

static void zoom_fit(GwWindow *window)
{
    zoom(window, 0);
}

static void focus_board(GwWindow *window)
{
    gtk_widget_grab_focus(GTK_WIDGET(gw_window_view(window)));
}

static void present(GwWindow *window)
{
    gw_window_set_presenting(window, !gw_window_is_presenting(window));
}

static void back_out(GwWindow *window)
{
    GwDocument *document = gw_window_document(window);
    if (gw_document_view_state(document).step != GW_STEP_RESULT ||
        gw_document_query(document)->story == &gw_story_inside)
        gw_document_view_play(gw_window_view(window), GW_PLAYBACK_RESULT);
    else if (gw_window_is_presenting(window))
        present(window);
}

/* Through every page's documents, and round. */
static void turn_document(GwWindow *window, int way)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GPtrArray) pages = gw_window_list_pages(window);
    for (guint i = 0; i < pages->len; i++) {
        GwPage *page = pages->pdata[i];
        gw_page_front(page);
        for (guint k = 0; k < g_list_model_get_n_items(gw_page_documents(page)); k++)
            g_ptr_array_add(all, g_list_model_get_item(gw_page_documents(page), k));
    }
    guint index = 0;
    g_ptr_array_find(all, gw_window_document(window), &index);
    gw_window_show(window, all->pdata[(index + all->len + (guint)way) % all->len]);
}

static void next_document(GwWindow *window)
{
    turn_document(window, 1);
}

static void previous_document(GwWindow *window)
{
    turn_document(window, -1);
}

static void show_problem(GwWindow *window)
{
    gw_window_show_side_pane(window, "problem");
}

/* Keys are as GtkShortcutTrigger spells them. */
static const struct {
    const char *name, *keys;
    void (*run)(GwWindow *window);
} actions[] = {
    {"new", "<Control>n", new_document},
    {"open", "<Control>o", open_chosen},
    {"paste", "<Control>v", paste},
    {"save", "<Control>s", save},
    {"save-as", "<Control><Shift>s", save_as},
    {"save-as-judge-text", "", save_as_judge_text},
    {"close-document", "<Control>w", close_document},
    {"quit", "<Control>q", quit},
    {"solution", "<Control>k", show_solution},
    {"problem", "<Control>i", show_problem},
    {"new-problem", "", gw_window_new_problem},
    {"edit-problem", "<Control>u", edit_pages_problem},
    {"save-problem", "", save_problem},
    {"next-document", "<Alt>Right", next_document},
    {"previous-document", "<Alt>Left", previous_document},
    {"run", "F5", gw_window_run},
    {"check", "<Shift>F5", gw_window_check},
    {"show-where", "F2", show_where},
    {"mend", "<Shift>F2", mend},
    {"grade", "", gw_window_grade},
    {"grade-download", "", gw_window_grade_download},
    {"stop-check", "", stop_check},
    {"stop-running", "", stop_running},
    {"export", "<Control>e", export},
    {"screenshot", "", screenshot},
    {"copy-judge-text", "<Control>c", copy_judge_text},
    {"copy-picture", "<Control><Shift>c", copy_picture},
    {"zoom-in", "<Control>plus|<Control>equal|<Control>KP_Add", zoom_in},
    {"zoom-out", "<Control>minus|<Control>KP_Subtract", zoom_out},
    {"zoom-fit", "<Control>0|<Control>KP_0", zoom_fit},
    {"focus-board", "<Control>b", focus_board},
    {"present", "F11", present},
    {"back-out", "Escape", back_out},
    {"gallery", "<Control>p", gw_window_open_gallery},
    {"help", "F1", gw_window_show_manual},
    {"shortcuts", "<Control>question", gw_window_show_shortcuts},
    {"about", "", gw_window_show_about},
};

static const struct {
    const char *action, *keys;
} other_keys[] = {
    {"front.undo", GW_UNDO_KEYS},
    {"front.redo", GW_REDO_KEYS},
    {"front.remove-piece", "Delete"},
    {"front.random-case", "<Control>r"},
    {"front.clear-case", "<Control>l"},
    {"front.add-case", "<Control>t"},
    {"front.duplicate-case", "<Control>d"},
    {"front.next-case", "<Alt>Down"},
    {"front.previous-case", "<Alt>Up"},
    {"front.next-focus", "bracketright"},
    {"front.previous-focus", "bracketleft"},
    {"front.next-story", "t"},
    {"front.next-stride", "g"},
    {"front.departure", "w"},
    {"front.next-choice", "s"},
    {"front.other-answer", "m"},
    {"front.hidden", "h"},
    {"win.panel", "F9"},
    {"win.code-on-stage", "c"},
};

static const char *const playback_keys[] = {
    [GW_PLAYBACK_FIRST] = "Home", [GW_PLAYBACK_BACK] = "Page_Up|comma",
    [GW_PLAYBACK_PLAY] = "space", [GW_PLAYBACK_FORWARD] = "Page_Down|period",
    [GW_PLAYBACK_LAST] = "End",
};

static void notify(GSimpleAction *action, GVariant *sentence, gpointer window)
{
    gw_window_notify(window, g_variant_get_string(sentence, NULL), FALSE);
}

static void show_work(GSimpleAction *action, GVariant *number, gpointer window)
{
    GListModel *works = gw_window_works(window);
    for (guint i = 0; i < g_list_model_get_n_items(works); i++) {
        g_autoptr(GwWork) work = g_list_model_get_item(works, i);
        if (gw_work_number(work) != g_variant_get_uint32(number))
            continue;
        if (GW_IS_DOCUMENT(work))
            gw_window_show(window, GW_DOCUMENT(work));
        else if (GW_IS_MARKING(work))
            gw_window_show_marking(window, GW_MARKING(work));
        else if (gw_work_is_problem_file(work))
            gw_window_show_problem_file(window, GW_SOURCE_FILE(work));
        else
            gw_window_show_source(window, GW_SOURCE_FILE(work));
    }
}

static void start_from(GwWindow *window, GVariant *keyword, gboolean solved)
{
    const GwProblem *problem = gw_page_problem(gw_window_page(window));
    const GwLanguage *language = gw_language_find(g_variant_get_string(keyword, NULL));
    /* A model solution's file may have gone since it was shown. */
    g_autoptr(GError) error = NULL;
    const char *text = gw_starter(problem, language, solved, &error);
    if (text == NULL) {
        gw_window_notify(window, error->message, FALSE);
        return;
    }
    g_autofree char *name = g_strconcat(problem->id, ".", language->extensions[0], NULL);
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_object_unref);
    g_ptr_array_add(sources, gw_source_file_new(problem, name, text, GW_PLAIN_ENCODING));
    gw_window_receive(window, sources);
}

static void new_solution(GSimpleAction *action, GVariant *keyword, gpointer window)
{
    start_from(window, keyword, FALSE);
}

static void model_solution(GSimpleAction *action, GVariant *keyword, gpointer window)
{
    start_from(window, keyword, TRUE);
}

static void open_sample(GSimpleAction *action, GVariant *number, gpointer window)
{
    const GwProblem *problem = gw_page_problem(gw_window_page(window));
    const GwBlock *sample = gw_statement_sample(problem, g_variant_get_int32(number));
    g_autoptr(GwDocument) document =
        gw_document_new(gw_scenario_read_text(sample->text, &gw_catalog, problem, NULL),
                        gw_phrase(_("Sample %d"), g_variant_get_int32(number)).text);
    gw_window_show(window, document);
}

/* The pane's own menu, which is about its source wherever the keyboard is. */
static void act_on_source(GSimpleAction *action, GVariant *deed, gpointer window)
{
    GwSourceFile *source = gw_page_front_source(gw_window_page(window));
    const char *name = g_variant_get_string(deed, NULL);
    if (source != NULL && g_str_equal(name, "close"))
        gw_close_work(window, source);
    else if (source != NULL)
        gw_save(window, source, g_str_equal(name, "save") ? GW_SAVE_IN_PLACE : GW_SAVE_AS, NULL, NULL);
}

/* Its button folds a pane away again. */
static void toggle_side_pane(GSimpleAction *action, GVariant *name, gpointer window)
{
    g_autoptr(GVariant) shown = g_action_get_state(G_ACTION(action));
    gw_window_show_side_pane(window, g_variant_equal(shown, name) ? "" : g_variant_get_string(name, NULL));
}

static void set_panel(GSimpleAction *action, GVariant *is_shown, gpointer window)
{
    g_settings_set_value(gw_preferences(), gw_preferences_panel_key(), is_shown);
}

static void follow_panes(GActionMap *window)
{
    g_autoptr(GVariant) name = g_settings_get_value(gw_preferences(), "side-pane");
    g_autoptr(GVariant) has_panel = g_settings_get_value(gw_preferences(), gw_preferences_panel_key());
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(window, "side-pane")), name);
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(window, "panel")), has_panel);
}

static gboolean dropped(GtkWindow *window, const GValue *value)
{
    return gw_open_value(window, value, gw_window_show_opened);
}

static void playback(GSimpleAction *action, GVariant *command, gpointer window)
{
    gw_document_view_play(gw_window_view(window), g_variant_get_int32(command));
}

static void show_page(GSimpleAction *action, GVariant *id, gpointer window)
{
    gw_window_show_problem(window, gw_catalog_find(&gw_catalog, g_variant_get_string(id, NULL), NULL));
}

static void open_example(GSimpleAction *action, GVariant *which, gpointer window)
{
    const char *id = NULL;
    int example = 0;
    g_variant_get(which, "(&si)", &id, &example);
    const GwProblem *problem = gw_catalog_find(&gw_catalog, id, NULL);
    if (*gw_example_title(problem, example).text == '\0')
        return;
    g_autoptr(GwDocument) document = gw_example_open(problem, example);
    gw_window_show(window, document);
}

static void open_problem(GSimpleAction *action, GVariant *path, gpointer window)
{
    gw_window_edit_problem(window, g_variant_get_bytestring(path));
}

static void open_archive(GSimpleAction *action, GVariant *path, gpointer window)
{
    gw_window_offer_to_grade(window, g_variant_get_bytestring(path));
}

static void open_recent(GSimpleAction *action, GVariant *path, gpointer window)
{
    gw_open_paths(window, (const char *const[]){g_variant_get_bytestring(path), NULL}, NULL,
                  gw_window_show_opened);
}

static void add_shortcut(GtkEventController *controller, const char *keys, const char *action,
                         GVariant *argument)
{
    g_auto(GStrv) alternatives = g_strsplit(keys, "|", -1);
    g_autoptr(GVariant) held = argument != NULL ? g_variant_ref_sink(argument) : NULL;
    /* Backward, because a menu shows the last key that was added. */
    for (int i = (int)g_strv_length(alternatives) - 1; i >= 0; i--) {
        GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(alternatives[i]),
                                                 gtk_named_action_new(action));
        gtk_shortcut_set_arguments(shortcut, held);
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
    }
}

static const char *const preferences[] = {"style", "language", "wrap-lines", "code-on-stage"};

/* It is said in the new language, which may be the only one that the user reads. */
static void language_chosen(GwWindow *window)
{
    g_autofree char *keyword = g_settings_get_string(gw_preferences(), "language");
    G_GNUC_UNUSED g_auto(GwLocaleScope) language = gw_locale_enter(gw_locale_find(keyword));
    gw_widget_notify(window, _("The language changes the next time that Gridwalk starts."));
}

/* GTK keeps a window's actions after the window is gone, and the preference would still reach for it. */
static void stop_following_preferences(GActionMap *window)
{
    for (gsize i = 0; i < G_N_ELEMENTS(preferences); i++)
        g_action_map_remove_action(window, preferences[i]);
    g_signal_handlers_disconnect_by_func(gw_preferences(), language_chosen, window);
    g_signal_handlers_disconnect_by_func(gw_preferences(), follow_panes, window);
}

void gw_actions_add(GwWindow *window)
{
    static const GActionEntry with_parameters[] = {
        {"playback", playback, "i"},
        {"zoom-board", zoom_by_button, "i"},
        {"panel", NULL, NULL, "true", set_panel},
        {"show-page", show_page, "s"},
        {"open-example", open_example, "(si)"},
        {"open-problem", open_problem, "ay"},
        {"open-recent", open_recent, "ay"},
        {"open-archive", open_archive, "ay"},
        {"show-work", show_work, "u"},
        {"new-solution", new_solution, "s"},
        {"model-solution", model_solution, "s"},
        {"open-sample", open_sample, "i"},
        {"source", act_on_source, "s"},
        {"side-pane", toggle_side_pane, "s", "''"},
        {"notify", notify, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), with_parameters, G_N_ELEMENTS(with_parameters),
                                    window);

    for (gsize i = 0; i < G_N_ELEMENTS(preferences); i++) {
        g_autoptr(GAction) action = g_settings_create_action(gw_preferences(), preferences[i]);
        g_action_map_add_action(G_ACTION_MAP(window), action);
    }
    g_signal_connect_object(gw_preferences(), "changed::language", G_CALLBACK(language_chosen), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(gw_preferences(), "changed", G_CALLBACK(follow_panes), window, G_CONNECT_SWAPPED);
    follow_panes(G_ACTION_MAP(window));
    gw_accept_drops(GTK_WINDOW(window), dropped);
    g_signal_connect(window, "unrealize", G_CALLBACK(stop_following_preferences), NULL);

    /* Not the application's accelerators: these see a key only if the widget that has the focus has no use
     * for it. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(actions[i].name, NULL);
        g_signal_connect_swapped(action, "activate", G_CALLBACK(actions[i].run), window);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
        add_shortcut(keys, actions[i].keys, gw_phrase("win.%s", actions[i].name).text, NULL);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(other_keys); i++)
        add_shortcut(keys, other_keys[i].keys, other_keys[i].action, NULL);
    for (int i = 0; i < (int)G_N_ELEMENTS(playback_keys); i++)
        add_shortcut(keys, playback_keys[i], "win.playback", g_variant_new_int32(i));
    for (int i = 0; i < MOST_NUMBER_KEYS; i++)
        add_shortcut(keys, gw_phrase("<Control>%d", i + 1).text, gw_phrase("front.layer-%d", i).text, NULL);
    for (int i = 0; i < MIN(gw_catalog.count, MOST_NUMBER_KEYS); i++)
        add_shortcut(keys, gw_phrase("<Alt>%d", i + 1).text, "win.show-page",
                     g_variant_new_string(gw_catalog.problems[i]->id));
}
