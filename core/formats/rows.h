/* A terrain as text: a line for each row, packed or spaced. Judge text and .gridwalk files share it. */
#pragma once

#include "core/formats/lexer.h"
#include "core/model/case.h"

typedef struct {
    int rows_in_shape; /* each on a line of its own, and spaced as the problem writes it */
    gint64 cells;      /* that were read */
} GwRowsRead;

/* Fills the terrain of a case, and puts down the pieces whose marks are in it. */
gboolean gw_rows_read(GwLexer *lexer, GwCase *test_case, GwRowsRead *read, GError **error);

void gw_rows_write(const GwCase *test_case, gboolean with_marks, GString *out);

/* Every character that a row of this problem can hold. */
char *gw_rows_characters(const GwProblem *problem);
