/* Gridwalk's error domain. An error about text also says where in the text it is. */
#pragma once

#include <glib.h>

#define GW_ERROR (gw_error_quark())

typedef enum {
    GW_ERROR_INPUT,     /* text or arguments that cannot be used */
    GW_ERROR_AMBIGUOUS, /* numbers that fit more than one problem */
    GW_ERROR_RULE,      /* an edit that the problem's rules refuse */
    GW_ERROR_TOOL,      /* a compiler or interpreter that is missing or cannot be started */
    GW_ERROR_CONFLICT,  /* a file that something else has written to */
    GW_ERROR_LOSS,      /* a write that would drop something, unasked */
    GW_ERROR_VERDICT,   /* a program that fails before it can be asked anything */
    GW_ERROR_PROBLEM,   /* a problem file's own fault, whose message starts with its place */
    GW_ERROR_CANCELLED,
} GwError;

/* Lines and columns count characters from 1. Line 0 means no place in particular. */
typedef struct {
    int line, column, length;
} GwLocation;

GQuark gw_error_quark(void);

/* These return FALSE, so that a failing function can end with `return gw_fail(...)`. */
gboolean gw_fail(GError **error, GwError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
gboolean gw_fail_at(GError **error, GwError code, GwLocation location, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
gboolean gw_fail_errno(GError **error, int number, const char *doing);
gboolean gw_fail_cancelled(GError **error);

GwLocation gw_error_location(const GError *error);

/* "NAME:LINE:COLUMN: what is wrong", or "NAME: what is wrong". */
char *gw_error_describe(const GError *error, const char *name);
