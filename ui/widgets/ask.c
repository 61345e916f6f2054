#include "ui/widgets/ask.h"

#include "ui/widgets/widgets.h"

typedef struct {
    GwAnswered answered;
    GwChosen chosen;
    gpointer data;
} Reply;

static Reply *reply_new(Reply reply)
{
    return g_memdup2(&reply, sizeof reply);
}

static void question_answered(GtkWindow *dialog, int response, gpointer data)
{
    const Reply reply = *(const Reply *)data;
    /* The click still holds the dialog, which would outlive a parent that the answer closes. */
    gtk_window_set_transient_for(dialog, NULL);
    gtk_window_destroy(dialog);
    if (reply.answered != NULL)
        reply.answered(MAX(response, 0), reply.data);
}

void gw_ask(GtkWindow *parent, const GwPrompt *question, GwAnswered answered, gpointer data)
{
    GtkWidget *dialog = gtk_message_dialog_new(parent, GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
                                               GTK_MESSAGE_OTHER, GTK_BUTTONS_NONE, "%s", question->heading);
    gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", question->detail);
    int last = 0;
    for (int i = 0; question->buttons[i] != NULL; i++) {
        GtkWidget *button = gtk_dialog_add_button(GTK_DIALOG(dialog), question->buttons[i], i);
        if (i > 0 && i == question->destructive)
            gw_styled(button, "destructive-action");
        last = i;
    }
    const int usual = last == question->destructive ? 0 : last;
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), usual);
    gtk_widget_grab_focus(gtk_dialog_get_widget_for_response(GTK_DIALOG(dialog), usual));
    Reply *reply = reply_new((Reply){.answered = answered, .data = data});
    g_object_set_data_full(G_OBJECT(dialog), "reply", reply, g_free);
    g_signal_connect(dialog, "response", G_CALLBACK(question_answered), reply);
    gtk_window_present(GTK_WINDOW(dialog));
}

void gw_tell(GtkWindow *parent, const char *heading, const char *detail)
{
    gw_ask(parent, &(GwPrompt){heading, detail, {_("_OK")}}, NULL, NULL);
}

static void add_path(GStrvBuilder *paths, GFile *file)
{
    if (g_file_peek_path(file) != NULL)
        g_strv_builder_add(paths, g_file_peek_path(file));
}

static void chooser_answered(GtkFileChooser *chooser, int response, gpointer data)
{
    g_autofree Reply *reply = data;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autoptr(GListModel) files =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(chooser) : NULL;
    for (guint i = 0; files != NULL && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        add_path(builder, file);
    }
    g_auto(GStrv) paths = g_strv_builder_end(builder);
    g_object_unref(chooser);
    reply->chosen((const char *const *)paths, reply->data);
}

static void show_chooser(GtkFileChooserNative *chooser, GwChosen chosen, gpointer data)
{
    g_signal_connect(chooser, "response", G_CALLBACK(chooser_answered),
                     reply_new((Reply){.chosen = chosen, .data = data}));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void gw_choose_files(GtkWindow *parent, const char *title, GwChosen chosen, gpointer data)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(chooser), TRUE);
    show_chooser(chooser, chosen, data);
}

void gw_choose_new_file(GtkWindow *parent, const char *title, const char *suggestion, GwChosen chosen,
                        gpointer data)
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
    show_chooser(chooser, chosen, data);
}

GStrv gw_dropped_paths(const GValue *value)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const GSList *file = g_value_get_boxed(value); file != NULL; file = file->next)
        add_path(builder, file->data);
    return g_strv_builder_end(builder);
}
