#include "ui/window/actions.h"

#include "core/problems/catalog.h"
#include "ui/board/playback-bar.h"
#include "ui/dialogs/check-dialog.h"
#include "ui/dialogs/closing.h"
#include "ui/dialogs/copying.h"
#include "ui/dialogs/export-dialog.h"
#include "ui/dialogs/opening.h"
#include "ui/dialogs/saving.h"
#include "ui/document/document-edits.h"
#include "ui/document/preferences.h"
#include "ui/problems/page-kind.h"
#include "ui/widgets/widgets.h"
#include "ui/window/page.h"

static const double zoom_step = 1.4;

/* An action works on the window, or on the document in front. */
typedef struct {
    const char *name;
    const char *keys; /* as GtkShortcutTrigger spells them */
    void (*on_window)(GwWindow *window);
    void (*on_document)(GwDocument *document);
    gboolean outranks_text; /* its keys work even in a text that has a use for them */
} Action;

static void new_document(GwWindow *window)
{
    g_autoptr(GwDocument) blank = gw_document_new_blank(gw_document_problem(gw_window_document(window)));
    gw_window_add(window, blank);
}

static void save(GwWindow *window)
{
    gw_save(window, gw_window_document(window), GW_SAVE_IN_PLACE, NULL, NULL);
}

static void save_as(GwWindow *window)
{
    gw_save(window, gw_window_document(window), GW_SAVE_AS, NULL, NULL);
}

static void save_as_judge_text(GwWindow *window)
{
    gw_save(window, gw_window_document(window), GW_SAVE_AS_JUDGE_TEXT, NULL, NULL);
}

static void check(GwWindow *window)
{
    gw_check_dialog_show(window);
}

static void quit(GwWindow *window)
{
    gtk_window_close(GTK_WINDOW(window));
}

static void zoom_in(GwWindow *window)
{
    gw_canvas_zoom(gw_document_view_canvas(gw_window_editor(window)), zoom_step);
}

static void zoom_out(GwWindow *window)
{
    gw_canvas_zoom(gw_document_view_canvas(gw_window_editor(window)), 1 / zoom_step);
}

static void zoom_fit(GwWindow *window)
{
    gw_canvas_fit(gw_document_view_canvas(gw_window_editor(window)));
}

static void focus_board(GwWindow *window)
{
    gw_document_view_focus(gw_window_editor(window));
}

static void present(GwWindow *window)
{
    gw_window_set_presenting(window, !gw_window_is_presenting(window));
}

static void back_out(GwWindow *window)
{
    if (gw_document_view_state(gw_window_document(window)).step != GW_STEP_RESULT)
        gw_playback_bar_command(gw_document_view_playback_bar(gw_window_editor(window)), GW_PLAYBACK_RESULT);
    else if (gw_window_is_presenting(window))
        present(window);
}

static void remove_selected(GwDocument *document)
{
    gw_document_remove(document, gw_document_view_state(document).selected);
}

static void next_case(GwDocument *document)
{
    gw_document_show_case(document, gw_document_view_state(document).case_index + 1);
}

static void previous_case(GwDocument *document)
{
    gw_document_show_case(document, gw_document_view_state(document).case_index - 1);
}

static void show_shortcuts(GwWindow *window)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(GW_RESOURCE("ui/shortcuts.ui"));
    GtkWindow *shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    gtk_window_set_transient_for(shortcuts, GTK_WINDOW(window));
    gtk_window_present(shortcuts);
}

static void show_about(GwWindow *window)
{
    gtk_show_about_dialog(
        GTK_WINDOW(window), "program-name", "Gridwalk", "version", GW_VERSION, "logo-icon-name", GW_APP_ID,
        "comments", _("A workbench for three contest problems about finding one’s way on a grid."), NULL);
}

static const Action actions[] = {
    {"new", "<Control>n", new_document},
    {"open", "<Control>o", gw_open_chosen},
    {"paste", "<Control>v", gw_open_clipboard},
    {"save", "<Control>s", save},
    {"save-as", "<Control><Shift>s", save_as},
    {"save-as-judge-text", NULL, save_as_judge_text},
    {"close-document", "<Control>w", gw_close_document},
    {"quit", "<Control>q", quit},
    {"check", "<Control>k", check},
    {"export", "<Control>e", gw_export_dialog_show},
    {"screenshot", NULL, gw_save_screenshot},
    {"copy-judge-text", "<Control>c", gw_copy_judge_text},
    {"copy-picture", "<Control><Shift>c", gw_copy_picture},
    {"undo", "<Control>z", NULL, gw_document_undo, TRUE},
    {"redo", "<Control><Shift>z|<Control>y", NULL, gw_document_redo, TRUE},
    {"remove-piece", "Delete", NULL, remove_selected},
    {"random-case", "<Control>r", NULL, gw_document_randomize_case},
    {"clear-case", "<Control>l", NULL, gw_document_clear_case},
    {"add-case", "<Control>t", NULL, gw_document_add_case},
    {"duplicate-case", "<Control>d", NULL, gw_document_duplicate_case},
    {"remove-case", NULL, NULL, gw_document_remove_case},
    {"next-case", "<Alt>Down", NULL, next_case},
    {"previous-case", "<Alt>Up", NULL, previous_case},
    {"zoom-in", "<Control>plus|<Control>equal|<Control>KP_Add", zoom_in},
    {"zoom-out", "<Control>minus|<Control>KP_Subtract", zoom_out},
    {"zoom-fit", "<Control>0|<Control>KP_0", zoom_fit},
    {"focus-board", "<Control>b", focus_board},
    {"present", "F11", present},
    {"back-out", "Escape", back_out},
    {"shortcuts", "<Control>question|F1", show_shortcuts},
    {"about", NULL, show_about},
};

static const char *const playback_keys[] = {
    [GW_PLAYBACK_FIRST] = "Home", [GW_PLAYBACK_BACK] = "Page_Up|comma",
    [GW_PLAYBACK_PLAY] = "space", [GW_PLAYBACK_FORWARD] = "Page_Down|period",
    [GW_PLAYBACK_LAST] = "End",
};

static void activate(GSimpleAction *simple, GVariant *parameter, gpointer window)
{
    const Action *action = g_object_get_data(G_OBJECT(simple), "action");
    if (action->on_window != NULL)
        action->on_window(window);
    else if (!gw_document_view_is_covered(gw_window_editor(window)))
        action->on_document(gw_window_document(window));
}

static void playback(GSimpleAction *action, GVariant *command, gpointer window)
{
    if (!gw_document_view_is_covered(gw_window_editor(window)))
        gw_playback_bar_command(gw_document_view_playback_bar(gw_window_editor(window)),
                                g_variant_get_int32(command));
}

static void show_page(GSimpleAction *action, GVariant *index, gpointer window)
{
    gw_window_show_problem(window, gw_catalog.problems[g_variant_get_int32(index)]);
}

static void open_example(GSimpleAction *action, GVariant *which, gpointer window)
{
    int problem = 0;
    int example = 0;
    g_variant_get(which, "(ii)", &problem, &example);
    g_autoptr(GwDocument) document =
        gw_example_open(&gw_page_kind_for(gw_catalog.problems[problem])->examples[example]);
    gw_window_add(window, document);
}

static void open_recent(GSimpleAction *action, GVariant *path, gpointer window)
{
    gw_open_path(window, g_variant_get_bytestring(path), NULL);
}

static void add_shortcut(GtkEventController *controller, const char *keys, const char *name,
                         GVariant *argument)
{
    g_autofree char *action = g_strconcat("win.", name, NULL);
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

void gw_actions_add(GwWindow *window)
{
    static const GActionEntry with_parameters[] = {
        {"playback", playback, "i"},
        {"show-page", show_page, "i"},
        {"open-example", open_example, "(ii)"},
        {"open-recent", open_recent, "ay"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), with_parameters, G_N_ELEMENTS(with_parameters),
                                    window);
    g_autoptr(GAction) style = g_settings_create_action(gw_preferences(), "style");
    g_action_map_add_action(G_ACTION_MAP(window), style);

    /* Not the application's accelerators, which would take Ctrl+V and Space away from a text that has the
     * focus. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    GtkEventController *first_keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(first_keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    gtk_widget_add_controller(GTK_WIDGET(window), first_keys);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GSimpleAction) simple = g_simple_action_new(actions[i].name, NULL);
        g_object_set_data(G_OBJECT(simple), "action", (gpointer)&actions[i]);
        g_signal_connect(simple, "activate", G_CALLBACK(activate), window);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(simple));
        if (actions[i].keys != NULL)
            add_shortcut(actions[i].outranks_text ? first_keys : keys, actions[i].keys, actions[i].name,
                         NULL);
    }
    for (int i = 0; i < (int)G_N_ELEMENTS(playback_keys); i++)
        add_shortcut(keys, playback_keys[i], "playback", g_variant_new_int32(i));
    for (int i = 0; i < GW_N_PROBLEMS; i++)
        add_shortcut(keys, gw_phrase("<Alt>%d", i + 1).text, "show-page", g_variant_new_int32(i));
}

static void enable(GwWindow *window, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name)),
                                enabled);
}

void gw_actions_update(GwWindow *window)
{
    GwDocument *document = gw_window_document(window);
    const int cases = gw_scenario_count(gw_document_scenario(document));
    enable(window, "undo", gw_history_can_undo(gw_document_history(document)));
    enable(window, "redo", gw_history_can_redo(gw_document_history(document)));
    enable(window, "add-case", cases < gw_document_problem(document)->max_cases);
    enable(window, "duplicate-case", cases < gw_document_problem(document)->max_cases);
    enable(window, "remove-case", cases > 1);
}
