/* Questions, errors and file names. Each returns at once, and calls back when the user has answered. */
#pragma once

#include <gtk/gtk.h>

/* The index of the button; 0 is also what Escape answers. */
typedef void (*GwAnswered)(int button, gpointer data);

typedef struct {
    const char *heading, *detail; /* plain text */
    const char *buttons[5]; /* the first backs out, and the last is the default unless it is destructive */
    int destructive;        /* a button that loses something, or 0 */
} GwPrompt;

void gw_ask(GtkWindow *parent, const GwPrompt *question, GwAnswered answered, gpointer data);
void gw_tell(GtkWindow *parent, const char *heading, const char *detail);

/* The paths that were chosen; none if the user backed out. */
typedef void (*GwChosen)(const char *const *paths, gpointer data);

void gw_choose_files(GtkWindow *parent, const char *title, GwChosen chosen, gpointer data);

/* `suggestion` is a file name, or a whole path. */
void gw_choose_new_file(GtkWindow *parent, const char *title, const char *suggestion, GwChosen chosen,
                        gpointer data);

/* The local paths in a dropped GdkFileList. */
GStrv gw_dropped_paths(const GValue *value);
