/* A list of any length whose rows are asked for as they come into view, and never stored. */
#pragma once

#include <gtk/gtk.h>

enum { GW_TABLE_COLUMNS = 3 };

typedef struct {
    int widths[GW_TABLE_COLUMNS]; /* in characters, at least; 0 ends the columns */
    int lines;                    /* in a row */
    /* Sets the texts of a row, which the table frees. */
    void (*fill)(gpointer data, int row, char **texts);
    /* The user chose a row. NULL if rows cannot be chosen. */
    void (*choose)(gpointer data, int row);
} GwTableKind;

/* A GtkScrolledWindow. */
GtkWidget *gw_table_new(const char *name, const GwTableKind *kind, gpointer data);

/* Fills the rows in view again. `chosen` is -1 for none. */
void gw_table_update(GtkWidget *table, int rows, int chosen);
