#include "ui/widgets/ask.h"

#include "ui/widgets/widgets.h"

enum { TALLEST_LIST = 400 };

static void back_out(GObject *dialog)
{
    if (ADW_IS_MESSAGE_DIALOG(dialog))
        adw_message_dialog_response(ADW_MESSAGE_DIALOG(dialog), "0");
    else
        g_signal_emit_by_name(dialog, "response", GTK_RESPONSE_DELETE_EVENT);
}

/* Hands the task to the dialog's one response. FALSE if the parent has closed already, and that has been
 * given. */
static gboolean await_response(gpointer dialog, GCallback responded, GTask *task)
{
    GtkWidget *parent = g_task_get_source_object(task);
    g_signal_connect(dialog, "response", responded, task);
    g_signal_connect_object(parent, "unrealize", G_CALLBACK(back_out), dialog, G_CONNECT_SWAPPED);
    const gboolean is_open = gtk_widget_get_realized(parent);
    if (!is_open)
        back_out(dialog);
    return is_open;
}

static void question_answered(GtkWindow *dialog, const char *response, gpointer data)
{
    g_autoptr(GTask) task = data;
    g_signal_handlers_disconnect_by_data(dialog, task);
    /* The click still holds the dialog, which would outlive a parent that the answer closes. */
    gtk_window_set_transient_for(dialog, NULL);
    gtk_window_destroy(dialog);
    g_task_return_int(task, g_ascii_strtoll(response, NULL, 10));
}

void gw_ask(GtkWindow *parent, const GwPrompt *prompt, GAsyncReadyCallback answered, gpointer data)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, prompt->heading, prompt->detail));
    adw_message_dialog_set_extra_child(dialog, prompt->extra);
    int last = 0;
    for (int i = 0; prompt->buttons[i] != NULL; last = i++)
        adw_message_dialog_add_response(dialog, gw_phrase("%d", i).text, prompt->buttons[i]);
    const GwPhrase usual = gw_phrase("%d", last == prompt->destructive ? 0 : last);
    if (last != prompt->destructive)
        adw_message_dialog_set_response_appearance(dialog, usual.text, ADW_RESPONSE_SUGGESTED);
    if (prompt->destructive > 0)
        adw_message_dialog_set_response_appearance(dialog, gw_phrase("%d", prompt->destructive).text,
                                                   ADW_RESPONSE_DESTRUCTIVE);
    g_object_set(dialog, "default-response", usual.text, "close-response", "0", "destroy-with-parent", FALSE,
                 NULL);
    if (!await_response(dialog, G_CALLBACK(question_answered), g_task_new(parent, NULL, answered, data)))
        return;
    gtk_window_present(GTK_WINDOW(dialog));
    if (prompt->extra != NULL && prompt->extra_has_focus)
        gtk_widget_child_focus(prompt->extra, GTK_DIR_TAB_FORWARD);
}

static void row_chosen(GtkWidget *list, GtkListBoxRow *row)
{
    adw_message_dialog_response(ADW_MESSAGE_DIALOG(gtk_widget_get_root(list)),
                                gw_phrase("%d", gtk_list_box_row_get_index(row) + 1).text);
}

void gw_ask_among(GtkWindow *parent, const char *heading, const char *detail, const char *const *choices,
                  GAsyncReadyCallback answered, gpointer data)
{
    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                                    (const char *[]){"choices", NULL}, NULL);
    for (; *choices != NULL; choices++)
        gtk_list_box_append(
            list, g_object_new(GTK_TYPE_LABEL, "label", *choices, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    g_signal_connect(list, "row-activated", G_CALLBACK(row_chosen), NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", TALLEST_LIST, NULL);
    gw_ask(parent, &(GwPrompt){heading, detail, GW_BUTTONS(_("_Cancel")), 0, scroller, TRUE}, answered, data);
}

int gw_ask_finish(GAsyncResult *result)
{
    return (int)g_task_propagate_int(G_TASK(result), NULL);
}

void gw_tell(GtkWindow *parent, const char *heading, const char *detail)
{
    gw_ask(parent, &(GwPrompt){heading, detail, GW_BUTTONS(_("_OK"))}, NULL, NULL);
}

static void add_path(GtkWindow *parent, GStrvBuilder *paths, GFile *file)
{
    if (g_file_peek_path(file) != NULL) {
        g_strv_builder_add(paths, g_file_peek_path(file));
        return;
    }
    g_autofree char *name = g_file_get_parse_name(file);
    g_autofree char *detail = g_strdup_printf(
        _("“%s” has no path on this computer. Use a local folder, or one that is mounted."), name);
    gw_tell(parent, _("Gridwalk cannot reach that file"), detail);
}

static void chooser_answered(GtkFileChooser *chooser, int response, gpointer data)
{
    g_autoptr(GTask) task = data;
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_autoptr(GListModel) files =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(chooser) : NULL;
    for (guint i = 0; files != NULL && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        add_path(g_task_get_source_object(task), paths, file);
    }
    g_signal_handlers_disconnect_by_data(chooser, task);
    gtk_native_dialog_hide(GTK_NATIVE_DIALOG(chooser));
    g_object_unref(chooser);
    g_task_return_pointer(task, g_strv_builder_end(paths), (GDestroyNotify)g_strfreev);
}

static void show_chooser(GtkFileChooserNative *chooser, GTask *task)
{
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    if (await_response(chooser, G_CALLBACK(chooser_answered), task))
        gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void gw_choose_files(GtkWindow *parent, const char *title, GAsyncReadyCallback chosen, gpointer data)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(chooser), TRUE);
    show_chooser(chooser, g_task_new(parent, NULL, chosen, data));
}

void gw_choose_folder(GtkWindow *parent, const char *title, GAsyncReadyCallback chosen, gpointer data)
{
    show_chooser(
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL),
        g_task_new(parent, NULL, chosen, data));
}

void gw_choose_new_file(GtkWindow *parent, const char *title, const char *suggestion,
                        GAsyncReadyCallback chosen, gpointer data)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
    if (g_path_is_absolute(suggestion)) {
        g_autoptr(GFile) file = g_file_new_for_path(suggestion);
        g_autoptr(GFile) folder = g_file_get_parent(file);
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder, NULL);
    }
    g_autofree char *name = g_filename_display_basename(suggestion);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    show_chooser(chooser, g_task_new(parent, NULL, chosen, data));
}

GStrv gw_choose_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}

GStrv gw_dropped_paths(GtkWindow *window, const GValue *value)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (const GSList *file = g_value_get_boxed(value); file != NULL; file = file->next)
        add_path(window, paths, file->data);
    return g_strv_builder_end(paths);
}
