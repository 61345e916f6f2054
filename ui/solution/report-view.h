/* A report in the Solution pane: the verdict, then advice, and the outputs and commands folded beneath. */
#pragma once

#include <gtk/gtk.h>

#include "core/judge/check.h"

#define GW_TYPE_REPORT_VIEW (gw_report_view_get_type())
G_DECLARE_FINAL_TYPE(GwReportView, gw_report_view, GW, REPORT_VIEW, GtkBox)

/* Its button for a remedy activates "solution.supply" with the two file names. */
void gw_report_view_show(GwReportView *self, const char *heading, const GwReport *report);

/* Puts a widget between the verdict and the advice. */
void gw_report_view_insert(GwReportView *self, GtkWidget *widget);

/* In place of a report. The sentence may be NULL. */
void gw_report_view_say(GwReportView *self, const char *heading, const char *sentence);
