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

#define GW_TYPE_TABLE_VIEW (gw_table_view_get_type())
G_DECLARE_FINAL_TYPE(GwTableView, gw_table_view, GW, TABLE_VIEW, GtkBox)

/* Before the first update. The data must last as long as the table. */
void gw_table_view_set_up(GwTableView *self, const char *name, const GwTableKind *kind, gpointer data);

/* Makes it as tall as its present rows, up to so many pixels. */
void gw_table_view_fit_rows(GwTableView *self, int most_height);

/* Keeps room in one column for a text as wide as this, at the others' cost. */
void gw_table_view_keep_room(GwTableView *self, int column, const char *widest);

/* Fills the rows in view again. `chosen` is -1 for none. */
void gw_table_view_update(GwTableView *self, int rows, int chosen);
