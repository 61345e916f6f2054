/* For native.c: the lines that version 2 adds, between the last case and "end". */
#pragma once

#include "core/formats/lexer.h"
#include "core/model/scenario.h"

#define GW_NOTES_KEYWORD "notes"

/* Appends nothing if there are none. */
void gw_notes_write(const GwScenario *scenario, GString *out);
/* The lexer stands after GW_NOTES_KEYWORD, and is left before the first word that is not theirs. */
gboolean gw_notes_read(GwLexer *lexer, GwScenario *scenario, GError **error);

/* Just past the closing quote of the text that starts here, or NULL. */
const char *gw_quoted_text_end(const char *at, const char *end);
