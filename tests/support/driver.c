#include "tests/support/driver.h"

#include <gdk/x11/gdkx.h>
#include <signal.h>

#include "core/formats/judge-text.h"
#include "ui/dialogs/opening.h"
#include "ui/window/application.h"
#include "ui/window/arrivals.h"
#include "ui/work/preferences.h"

GwWindow *window;
static GtkApplication *application;

void driver_init(int *argc, char ***argv)
{
    gw_application_prepare();
    gtk_test_init(argc, argv, NULL);
    signal(SIGXFSZ, SIG_IGN);
    g_object_set(gtk_settings_get_default(), "gtk-cursor-blink", FALSE, NULL);
    application = gw_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
}

static gboolean wake(gpointer data)
{
    return G_SOURCE_CONTINUE;
}

void iterate(gint64 deadline, const char *where, const char *condition)
{
    if (g_get_monotonic_time() > deadline)
        g_error("%s: never came true: %s (the board is “%s”)", where, condition,
                window != NULL ? board_text() : "");
    const guint timer = g_timeout_add(10, wake, NULL);
    g_main_context_iteration(NULL, TRUE);
    g_source_remove(timer);
}

static void count_frame(int *frames)
{
    ++*frames;
}

void settle(void)
{
    gdk_display_sync(gdk_display_get_default());
    while (g_main_context_iteration(NULL, FALSE))
        ;
    if (window == NULL)
        return;
    g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(GTK_WIDGET(window)));
    int frames = 0;
    const gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(count_frame), &frames);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    WAIT_UNTIL(frames > 0 || window == NULL);
    g_signal_handler_disconnect(clock, handler);
}

void xdo(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_assert_cmpint(sh("xdotool %s", words).status, ==, 0);
    settle();
}

void keys(const char *names)
{
    xdo("key --delay 1 %s", names);
}

void type_text(const char *text)
{
    g_autofree char *quoted = g_shell_quote(text);
    xdo("type --delay 1 -- %s", quoted);
}

static unsigned long xid_of(GtkWidget *widget)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

void focus(GtkWindow *target)
{
    WAIT_UNTIL(gtk_widget_get_mapped(GTK_WIDGET(target)) &&
               gdk_surface_get_mapped(gtk_native_get_surface(GTK_NATIVE(target))) &&
               gtk_widget_get_width(GTK_WIDGET(target)) > 0);
    xdo("windowraise %lu windowfocus %lu", xid_of(GTK_WIDGET(target)), xid_of(GTK_WIDGET(target)));
    WAIT_UNTIL(gtk_window_is_active(target));
}

static void forget_window(void)
{
    window = NULL;
}

void close_window(void)
{
    if (window != NULL)
        gtk_window_destroy(GTK_WINDOW(window));
    gw_job_wait_for_all();
}

void open_window(const char *text)
{
    close_window();
    for (const char *const *key = (const char *const[]){"layers", "panel", "panel-beside-pane",
                                                        "code-on-stage", "code-size", NULL};
         *key != NULL; key++)
        g_settings_reset(gw_preferences(), *key);
    g_settings_set_string(gw_preferences(), "side-pane", "");
    window = gw_application_new_window(application);
    g_signal_connect(window, "unrealize", G_CALLBACK(forget_window), NULL);
    if (text != NULL) {
        g_autoptr(GwDocument) opened = gw_document_new(scenario_of(text), "Test");
        gw_window_show(window, opened);
    }
    gtk_window_present(GTK_WINDOW(window));
    focus(GTK_WINDOW(window));
}

void open_file(const char *path)
{
    gw_open_paths(GTK_WINDOW(window), (const char *const[]){path, NULL}, NULL, gw_window_show_opened);
}

GwDocument *document(void)
{
    return gw_window_document(window);
}

GwCanvas *canvas(void)
{
    return gw_document_view_canvas(gw_window_view(window));
}

const char *board_text(void)
{
    g_autofree char *text = gw_judge_text_write(gw_document_scenario(document()));
    g_autoptr(GString) flat = g_string_new(text != NULL ? g_strchomp(text) : "");
    g_string_replace(flat, "\n", " / ", 0);
    return g_intern_string(flat->str);
}

static void keep_text(GObject *clipboard, GAsyncResult *result, gpointer kept)
{
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    *(const char **)kept = g_intern_string(text != NULL ? text : "");
}

const char *clipboard_text(void)
{
    const char *text = NULL;
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(window)), NULL, keep_text, &text);
    WAIT_UNTIL(g_atomic_pointer_get(&text) != NULL);
    return text;
}

GwPixel screen_position(GtkWidget *widget, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GwPixel at;
    GwPixel margin;
    gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), x, y, &at.x, &at.y);
    gtk_native_get_surface_transform(native, &margin.x, &margin.y);
    return (GwPixel){at.x + margin.x, at.y + margin.y};
}

static void move_to(GtkWidget *widget, GwPixel within)
{
    const GwPixel at = screen_position(widget, within.x, within.y);
    xdo("mousemove --window %lu %.0f %.0f", xid_of(widget), at.x, at.y);
}

static GwPixel magnified(GwPixel pixel)
{
    const double shrunk = gw_canvas_from_widget(canvas(), 1, 1).x;
    return (GwPixel){pixel.x / shrunk, pixel.y / shrunk};
}

void point_at(GwPoint point)
{
    settle();
    move_to(GTK_WIDGET(canvas()), magnified(gw_viewport_project(gw_canvas_viewport(canvas()), point)));
}

void click_at(GwPoint point, int button)
{
    point_at(point);
    xdo("click --delay 0 %d", button);
}

void drag_between(GwPoint from, GwPoint to)
{
    point_at(from);
    xdo("mousedown 1");
    point_at(to);
    xdo("mouseup 1");
}

static char *text_of(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        return g_strdup(gtk_label_get_text(GTK_LABEL(widget)));
    if (GTK_IS_INSCRIPTION(widget))
        return g_strdup(gtk_inscription_get_text(GTK_INSCRIPTION(widget)));
    if (GTK_IS_PROGRESS_BAR(widget))
        return g_strdup(gtk_progress_bar_get_text(GTK_PROGRESS_BAR(widget)));
    char *text = NULL;
    if (GTK_IS_TEXT_VIEW(widget))
        g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget)), "text", &text, NULL);
    return text;
}

static gboolean is_named(GtkWidget *widget, const char *name)
{
    if (!gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
        return FALSE;
    g_autofree char *other =
        gtk_test_accessible_check_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name);
    return other == NULL;
}

static GtkWidget *search(GtkWidget *widget, const char *wanted, gboolean whole)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    g_autofree char *text = text_of(widget);
    if (whole ? g_strcmp0(text, wanted) == 0 || is_named(widget, wanted)
              : text != NULL && strstr(text, wanted) != NULL)
        return widget;
    /* From the last child, since a control follows the label that has its name. */
    for (GtkWidget *child = gtk_widget_get_last_child(widget); child != NULL;
         child = gtk_widget_get_prev_sibling(child)) {
        GtkWidget *found = search(child, wanted, whole);
        if (found != NULL)
            return found;
    }
    return NULL;
}

GtkWidget *find_widget(gpointer within, const char *name)
{
    return search(within, name, TRUE);
}

gboolean shows_text(gpointer within, const char *part)
{
    return search(within, part, FALSE) != NULL;
}

void click_on(gpointer within, const char *name)
{
    settle();
    WAIT_UNTIL(find_widget(within, name) != NULL && gtk_widget_get_width(find_widget(within, name)) > 0);
    settle();
    GtkWidget *widget = find_widget(within, name);
    move_to(widget, (GwPixel){MIN(gtk_widget_get_width(widget) / 2.0, 20),
                              MIN(gtk_widget_get_height(widget) / 2.0, 20)});
    /* After a single jump, GTK now and then hands the press to the window. A hand is never that still. */
    xdo("mousemove_relative 1 0 click --delay 0 1");
}

GtkWidget *wait_for_toast(const char *name)
{
    GtkWidget *overlay = gtk_window_get_child(GTK_WINDOW(window));
    WAIT_UNTIL(find_widget(overlay, name) != NULL);
    GtkWidget *toast = find_widget(overlay, name);
    while (gtk_widget_get_parent(toast) != overlay)
        toast = gtk_widget_get_parent(toast);
    graphene_rect_t bounds;
    WAIT_UNTIL(gtk_widget_compute_bounds(toast, overlay, &bounds) &&
               bounds.origin.y > (float)gtk_widget_get_height(overlay) / 2 &&
               bounds.origin.y + bounds.size.height < (float)gtk_widget_get_height(overlay) - 5);
    return toast;
}

static GtkWindow *find_toplevel(const char *part, GType type)
{
    GListModel *toplevels = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(toplevels); i++) {
        g_autoptr(GtkWindow) other = g_list_model_get_item(toplevels, i);
        if (other != GTK_WINDOW(window) && g_type_is_a(G_OBJECT_TYPE(other), type) && shows_text(other, part))
            return other;
    }
    return NULL;
}

GtkWindow *find_dialog(const char *part)
{
    return find_toplevel(part, GTK_TYPE_WINDOW);
}

GtkWindow *wait_for_dialog(const char *part)
{
    WAIT_UNTIL(find_dialog(part) != NULL);
    focus(find_dialog(part));
    return find_dialog(part);
}

/* What the answer started may soon bring up a window of its own. */
static void return_focus(void)
{
    if (window == NULL || find_dialog("") != NULL)
        return;
    xdo("windowraise %lu windowfocus %lu", xid_of(GTK_WIDGET(window)), xid_of(GTK_WIDGET(window)));
    WAIT_UNTIL(window == NULL || gtk_window_is_active(GTK_WINDOW(window)) || find_dialog("") != NULL);
}

void answer(const char *part, const char *button)
{
    click_on(wait_for_dialog(part), button);
    return_focus();
}

void assert_window_answers(void)
{
    keys("alt+1");
    WAIT_UNTIL(g_str_equal(gw_document_problem(document())->id, "navigation"));
    click_on(window, "Choose a problem");
    click_on(window, "Knight");
    WAIT_UNTIL(g_str_equal(gw_document_problem(document())->id, "knight"));
}

static gboolean is_ready(GtkFileChooser *chooser)
{
    g_autoptr(GFile) folder = gtk_file_chooser_get_current_folder(chooser);
    return folder != NULL || gtk_file_chooser_get_action(chooser) != GTK_FILE_CHOOSER_ACTION_SAVE;
}

void choose_file(const char *path)
{
    WAIT_UNTIL(find_toplevel("", GTK_TYPE_FILE_CHOOSER_DIALOG) != NULL);
    GtkWindow *chooser = find_toplevel("", GTK_TYPE_FILE_CHOOSER_DIALOG);
    focus(chooser);
    WAIT_UNTIL(is_ready(GTK_FILE_CHOOSER(chooser)));
    keys(gtk_file_chooser_get_action(GTK_FILE_CHOOSER(chooser)) != GTK_FILE_CHOOSER_ACTION_SAVE ? "ctrl+l"
                                                                                                : "ctrl+a");
    type_text(path);
    WAIT_UNTIL(gtk_widget_is_sensitive(
        gtk_dialog_get_widget_for_response(GTK_DIALOG(chooser), GTK_RESPONSE_ACCEPT)));
    keys("Return");
    WAIT_UNTIL(find_toplevel("", GTK_TYPE_FILE_CHOOSER_DIALOG) == NULL);
    return_focus();
}
