/* A check's report in words, and as JSON. The caller frees the strings. */
#pragma once

#include "core/judge/check.h"

/* The judge's own line: "Wrong Answer [7]". Never translated. */
GwPhrase gw_report_verdict(const GwReport *report);

/* A few words on what a failure shows: its mistake, or else what went wrong. */
char *gw_report_title(const GwReport *report);

int gw_report_count_passed(const GwReport *report, const char *kind);

/* What went wrong and what to do about it; or what was tried. */
char *gw_report_summary(const GwReport *report);

/* Only the second of those; NULL if there is none. A known mistake's is not yet translated. */
const char *gw_report_advice(const GwReport *report);

/* The outputs and standard error, each under a heading, and the input too if asked. Then those with the
 * commands. */
char *gw_report_outputs(const GwReport *report, gboolean with_input);
char *gw_report_evidence(const GwReport *report, gboolean with_input);

/* As much of one such text as is shown, with its last lines too if asked. NULL for NULL or an empty one. */
char *gw_report_excerpt(const char *text, gboolean with_end);

/* What the program printed beside its answer; empty if nothing. */
char *gw_report_debugging(const GwReport *report);

/* The verdict, the summary and the evidence, as `check` prints them. */
char *gw_report_text(const GwReport *report);

/* Only "detail" is ever translated, so a caller that wants none runs the check with LANGUAGE=C. */
char *gw_report_json(const GwReport *report);

GwPhrase gw_progress_describe(GwCheckProgress progress);
