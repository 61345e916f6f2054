/* Saving a document: a name if it needs one, a warning if something would be lost, then the write. */
#pragma once

#include "ui/window/window.h"

typedef enum { GW_SAVE_IN_PLACE, GW_SAVE_AS, GW_SAVE_AS_JUDGE_TEXT } GwSaveMode;

/* Called only if the document was saved. */
typedef void (*GwSaved)(GwWindow *window, GwDocument *document, gpointer data);

void gw_save(GwWindow *window, GwDocument *document, GwSaveMode mode, GwSaved saved, gpointer data);

/* A file name beside the document's own, or after its problem, with this ending. */
char *gw_suggest_file_name(GwDocument *document, const char *suffix);
