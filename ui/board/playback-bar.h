/* Under the board: the steps that show why, one at a time or played through, and their captions. */
#pragma once

#include "ui/board/part.h"

typedef enum {
    GW_PLAYBACK_FIRST,
    GW_PLAYBACK_BACK,
    GW_PLAYBACK_PLAY,
    GW_PLAYBACK_FORWARD,
    GW_PLAYBACK_LAST,
    GW_PLAYBACK_RESULT
} GwPlaybackCommand;

GtkWidget *gw_playback_bar_new(GwDocument *document, int caption_lines);
void gw_playback_bar_command(GtkWidget *bar, GwPlaybackCommand command);

/* With no side panel, the caption gives the result too. */
void gw_playback_bar_set_presenting(GtkWidget *bar, gboolean presenting);
