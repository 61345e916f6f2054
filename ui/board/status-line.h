/* Under the board: what is under the pointer or the cursor, and the verdict. */
#pragma once

#include "ui/board/canvas.h"
#include "ui/board/pane.h"

#define GW_TYPE_STATUS_LINE (gw_status_line_get_type())
G_DECLARE_FINAL_TYPE(GwStatusLine, gw_status_line, GW, STATUS_LINE, GwPane)

/* Once, before it is shown. */
void gw_status_line_set_canvas(GwStatusLine *self, GwCanvas *canvas);

/* Whether nothing else in the window says Gridwalk's verdict. */
void gw_status_line_set_alone(GwStatusLine *self, gboolean is_alone);
