/* The proof that one part of a program is at fault, as its problem draws it. */
#pragma once

#include <gtk/gtk.h>

#include "ui/program/checker.h"

/* The checker's last failure has one. The dialog closes when that is no longer so. */
void gw_proof_dialog_show(GtkWindow *window, GwChecker *checker);
