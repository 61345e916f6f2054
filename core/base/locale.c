#include "core/base/locale.h"

#include <locale.h>

#include "core/base/install.h"

/* The words at the start of a .mo file. Each table has a length and an offset for every string. */
enum { MAGIC, COUNT = 2, ORIGINALS, TRANSLATIONS };
static const guint32 mo_magic = 0x950412DE;

static const char *const keywords[GW_N_LOCALES] = {"", "en", "ko"};
static GwLocale of_process;
static _Thread_local GwLocale of_thread;

const char *gw_locale_keyword(GwLocale locale)
{
    return keywords[locale];
}

GwLocale gw_locale_find(const char *keyword)
{
    GwLocale locale = GW_N_LOCALES - 1;
    while (locale > GW_LOCALE_USUAL && g_strcmp0(keyword, keywords[locale]) != 0)
        locale--;
    return locale;
}

void gw_locale_choose(GwLocale locale)
{
    of_process = locale;
    if (locale == GW_LOCALE_USUAL)
        return;
    /* gettext heeds LANGUAGE in any locale but the plain one. */
    g_setenv("LANGUAGE", keywords[locale], TRUE);
    const char *messages = setlocale(LC_MESSAGES, NULL);
    if ((g_str_equal(messages, "C") || g_str_has_prefix(messages, "C.")) &&
        setlocale(LC_MESSAGES, "en_US.UTF-8") == NULL)
        setlocale(LC_MESSAGES, "C.UTF-8");
}

GwLocaleScope gw_locale_enter(GwLocale locale)
{
    const GwLocaleScope scope = {of_thread};
    of_thread = locale;
    return scope;
}

void gw_locale_leave(GwLocaleScope *scope)
{
    of_thread = scope->before;
}

/* Past the end of the file it is 0. */
static guint32 word_at(const char *catalogue, gsize size, gsize offset)
{
    guint32 word = 0;
    if (offset + sizeof word <= size)
        memcpy(&word, catalogue + offset, sizeof word);
    return word;
}

static char *string_at(char *catalogue, gsize size, gsize table, gsize index)
{
    const gsize entry = word_at(catalogue, size, sizeof(guint32) * table) + 2 * sizeof(guint32) * index;
    return catalogue + MIN(word_at(catalogue, size, entry + sizeof(guint32)), size);
}

/* A plural's original starts with its singular, and Korean has one form. */
static GHashTable *korean(void)
{
    static GHashTable *translations;
    static char *catalogue;
    if (g_once_init_enter(&translations)) {
        GHashTable *table = g_hash_table_new(g_str_hash, g_str_equal);
        g_autofree char *path = gw_install_data("locale/ko/LC_MESSAGES/" GETTEXT_PACKAGE ".mo");
        gsize size = 0;
        if (g_file_get_contents(path, &catalogue, &size, NULL) && word_at(catalogue, size, MAGIC) == mo_magic)
            for (gsize i = 0; i < MIN(word_at(catalogue, size, sizeof(guint32) * COUNT), size); i++)
                g_hash_table_insert(table, string_at(catalogue, size, ORIGINALS, i),
                                    string_at(catalogue, size, TRANSLATIONS, i));
        g_once_init_leave(&translations, table);
    }
    return translations;
}

static GwLocale chosen(void)
{
    return of_thread != GW_LOCALE_USUAL ? of_thread : of_process;
}

static const char *look_up(const char *text, const char *in_english)
{
    const char *found =
        chosen() == GW_LOCALE_KOREAN && text != NULL ? g_hash_table_lookup(korean(), text) : NULL;
    return found != NULL ? found : in_english;
}

const char *gw_translate(const char *text)
{
    return chosen() == GW_LOCALE_USUAL ? g_dgettext(GETTEXT_PACKAGE, text) : look_up(text, text);
}

const char *gw_translate_plural(const char *one, const char *many, gulong count)
{
    return chosen() == GW_LOCALE_USUAL ? g_dngettext(GETTEXT_PACKAGE, one, many, count)
                                       : look_up(one, count == 1 ? one : many);
}
