/* The board's size, and the problem's settings. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_SETTINGS_FORM (gw_settings_form_get_type())
G_DECLARE_FINAL_TYPE(GwSettingsForm, gw_settings_form, GW, SETTINGS_FORM, GwPane)
