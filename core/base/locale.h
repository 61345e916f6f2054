/*
 * The language of what users read.
 *
 * gettext serves the user's own. It cannot serve one that is chosen, for two reasons. It ignores LANGUAGE
 * where no locale is installed, as in most containers. And its choice is one for the whole process, while a
 * figure in Korean is drawn on its own thread beside a window in English. So a chosen language is read from
 * its catalogue.
 */
#pragma once

#include <glib.h>

typedef enum { GW_LOCALE_USUAL, GW_LOCALE_ENGLISH, GW_LOCALE_KOREAN, GW_N_LOCALES } GwLocale;

/* "en" or "ko", and empty for the usual one. */
const char *gw_locale_keyword(GwLocale locale);
/* The usual one if there is no such keyword. */
GwLocale gw_locale_find(const char *keyword);

/* For the whole process and its libraries, before any thread starts. */
void gw_locale_choose(GwLocale locale);

/* For this thread, until the scope that is returned is cleared. */
typedef struct {
    GwLocale before;
} GwLocaleScope;
GwLocaleScope gw_locale_enter(GwLocale locale);
void gw_locale_leave(GwLocaleScope *scope);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwLocaleScope, gw_locale_leave)

const char *gw_translate(const char *text) G_GNUC_FORMAT(1);
const char *gw_translate_plural(const char *one, const char *many, gulong count) G_GNUC_FORMAT(1)
    G_GNUC_FORMAT(2);
