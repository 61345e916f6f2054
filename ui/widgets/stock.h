/* Stock widgets with the settings that every template would otherwise repeat. */
#pragma once

#include <gtk/gtk.h>

/* A flat button that leaves the focus where it is. Its tooltip is its accessible name too. */
#define GW_TYPE_ICON_BUTTON (gw_icon_button_get_type())
G_DECLARE_FINAL_TYPE(GwIconButton, gw_icon_button, GW, ICON_BUTTON, GtkButton)

/* A window over another, which Escape closes. */
#define GW_TYPE_DIALOG (gw_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(GwDialog, gw_dialog, GW, DIALOG, GtkWindow)

struct _GwDialogClass {
    GtkWindowClass parent;
};
