/* What is made of a class's marks for others. Each asks where it goes, and tells how it went. */
#pragma once

#include <gtk/gtk.h>

#include "ui/program/marking.h"

typedef enum { GW_GRADES_CSV, GW_GRADES_PAGE, GW_GRADES_WORKSHEET, GW_GRADES_FEEDBACK } GwGradesExport;

void gw_export_grades(GtkWindow *window, GwMarking *marking, GwGradesExport what);
