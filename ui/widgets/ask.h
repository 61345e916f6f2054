/*
 * Questions, errors and file names. Each is a task whose source is the parent window. It always ends: if the
 * parent closes first, as though the user had backed out.
 */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *heading, *detail; /* plain text */
    const char *const
        *buttons;     /* the first backs out, and the last is the default unless it is destructive */
    int destructive;  /* a button that loses something, or 0 */
    GtkWidget *extra; /* may be NULL, or goes under the detail */
    gboolean extra_has_focus;
} GwPrompt;

#define GW_BUTTONS(...) ((const char *const[]){__VA_ARGS__, NULL})

void gw_ask(GtkWindow *parent, const GwPrompt *prompt, GAsyncReadyCallback answered, gpointer data);

/* A list, in which one click answers. The choices count from 1. */
void gw_ask_among(GtkWindow *parent, const char *heading, const char *detail, const char *const *choices,
                  GAsyncReadyCallback answered, gpointer data);

/* The index of the button; 0 is also what Escape answers. */
int gw_ask_finish(GAsyncResult *result);

void gw_tell(GtkWindow *parent, const char *heading, const char *detail);

void gw_choose_files(GtkWindow *parent, const char *title, GAsyncReadyCallback chosen, gpointer data);

void gw_choose_folder(GtkWindow *parent, const char *title, GAsyncReadyCallback chosen, gpointer data);
/* `suggestion` is a file name, or a whole path. */
void gw_choose_new_file(GtkWindow *parent, const char *title, const char *suggestion,
                        GAsyncReadyCallback chosen, gpointer data);

/* The paths that were chosen; none if the user backed out. */
GStrv gw_choose_finish(GAsyncResult *result);

/* The paths in a GdkFileList. Here and in a chooser, the user is told of a file that has none. */
GStrv gw_dropped_paths(GtkWindow *window, const GValue *value);
