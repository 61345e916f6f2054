/* The class's results as one page, and what the students' pages share with it. They have no script, and fetch
 * nothing. */
#pragma once

#include "core/grade/grades.h"

char *gw_grades_html(const GwGrades *grades);

#define GW_HTML_START \
    "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<meta name=\"generator\" content=\"Gridwalk\">\n"

#define GW_HTML_HEAD                                                                                                           \
    GW_HTML_START                                                                                                              \
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n" \
    "<meta name=\"viewport\" content=\"width=device-width\">\n"

/* Every argument is escaped, so nothing but the format is ever markup. */
void gw_html_append(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
