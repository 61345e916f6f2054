/* Under the board: the steps that show why, one at a time or played through, and their captions. */
#pragma once

#include "ui/board/pane.h"

typedef enum {
    GW_PLAYBACK_FIRST,
    GW_PLAYBACK_BACK,
    GW_PLAYBACK_PLAY,
    GW_PLAYBACK_FORWARD,
    GW_PLAYBACK_LAST,
    GW_PLAYBACK_RESULT
} GwPlaybackCommand;

#define GW_TYPE_PLAYBACK_BAR (gw_playback_bar_get_type())
G_DECLARE_FINAL_TYPE(GwPlaybackBar, gw_playback_bar, GW, PLAYBACK_BAR, GwPane)

void gw_playback_bar_set_caption_lines(GwPlaybackBar *self, int lines);
void gw_playback_bar_command(GwPlaybackBar *self, GwPlaybackCommand command);

/* With no side panel, the caption gives the result too. */
void gw_playback_bar_set_presenting(GwPlaybackBar *self, gboolean presenting);
