#include "core/grade/download/names.h"

#define LITTER "^(\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|.*~|#.*#|tempCodeRunnerFile(\\..*)?|__pycache__)$"
#define OF_A_TOOL "^(node_modules|venv|site-packages|CMakeFiles|cmake-build-.*|target|module-info\\.java)$"
#define ARCHIVE "\\.(zip|7z|rar|egg|alz|tar|tgz|tbz2?|txz|gz|xz|bz2|zst)$"
#define ENDING "(?<ending>(\\.tar)?\\.\\w+|)$"

static const char *const forms[] = {
    [GW_SITE_NONE] = "^((?<id>\\d{4,})[-_ ]*)?(?<student>.*?)([-_ ]*(?<last_id>(?<!\\d)\\d{4,}))?" ENDING,
    [GW_SITE_MOODLE] =
        "^(?<prefix>(?<student>.+?)_(?<id>\\d+)_assignsubmission_)((?<typed>onlinetext)|[a-z]+)(_(?<own>.*))?$",
    [GW_SITE_CANVAS] =
        "^(?<prefix>((?<late>LATE_)?(?<student>anon)_(?<id>[a-zA-Z\\d]+)|(?<student>[^A-Z ]*?)(?<late>_LATE|_late)?_(?<id>\\d+))_"
        "((?<order>\\d+)_|(?=(link|(?<typed>text))\\.html$)))(?<own>.+)$",
};

gboolean gw_name_matches(const char *name, const char *pattern)
{
    return g_regex_match_simple(pattern, name, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_DOTALL, 0);
}

gboolean gw_name_is_litter(const char *name)
{
    return gw_name_matches(name, LITTER);
}

gboolean gw_name_is_of_a_tool(const char *name)
{
    return gw_name_matches(name, OF_A_TOOL);
}

gboolean gw_name_is_archive(const char *name)
{
    return gw_name_matches(name, ARCHIVE);
}

/* An archive from a Korean Windows has its names in CP949, and a Mac's has its Hangul in pieces. */
char *gw_name_decode(const char *bytes)
{
    g_autofree char *converted =
        g_utf8_validate(bytes, -1, NULL) ? NULL : g_convert(bytes, -1, "UTF-8", "CP949", NULL, NULL, NULL);
    g_autofree char *valid = g_utf8_make_valid(converted != NULL ? converted : bytes, -1);
    return g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
}

static GMatchInfo *take_apart(const char *name, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DUPNAMES | G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, name, 0, &match) ? g_steal_pointer(&match) : NULL;
}

static char *part(const GMatchInfo *match, const char *group)
{
    char *text = g_match_info_fetch_named(match, group);
    return text != NULL ? text : g_strdup("");
}

static gboolean has_part(const GMatchInfo *match, const char *group)
{
    g_autofree char *text = part(match, group);
    return *text != '\0';
}

static gint64 number_of(const GMatchInfo *match, const char *group)
{
    g_autofree char *text = part(match, group);
    return g_ascii_strtoll(text, NULL, 10);
}

static char *without_copy(const char *name, const char *pattern, gint64 *copy)
{
    g_autoptr(GMatchInfo) match = take_apart(name, pattern);
    *copy = match != NULL ? number_of(match, "copy") : 0;
    if (match == NULL)
        return g_strdup(name);
    g_autofree char *stem = part(match, "stem");
    g_autofree char *ending = part(match, "ending");
    return g_strconcat(stem, ending, NULL);
}

char *gw_name_of_original(const char *name, gint64 *copy)
{
    return without_copy(name, "^(?<stem>[^.].*?) ?\\((?<copy>\\d{1,3})\\)" ENDING, copy);
}

gboolean gw_site_name_read(const char *name, GwSite site, GwSiteName *out)
{
    g_autoptr(GMatchInfo) match = take_apart(name, forms[site]);
    if (match == NULL)
        return FALSE;
    g_autofree char *own = site == GW_SITE_NONE ? g_strdup(name) : part(match, "own");
    g_autofree char *prefix = site == GW_SITE_NONE ? g_strconcat(name, "-", NULL) : part(match, "prefix");
    const char *id = has_part(match, "id") ? "id" : "last_id";
    gint64 copy = 0;
    *out = (GwSiteName){
        site,
        part(match, has_part(match, "student") ? "student" : id),
        part(match, id),
        g_strconcat(prefix, site == GW_SITE_MOODLE ? "file_" : "", NULL),
        /* Canvas numbers a name that it has had before, which would hide a module from its program. */
        site == GW_SITE_CANVAS ? without_copy(own, "^(?<stem>[^.].*?)-(?<copy>\\d{1,2})" ENDING, &copy)
                               : g_strdup(own),
        number_of(match, "order"),
        has_part(match, "typed"),
        has_part(match, "late"),
    };
    return TRUE;
}

const char *gw_name_within_upload(const char *path)
{
    g_autoptr(GMatchInfo) match =
        take_apart(path, "^([^/]*/|.*?_assignsubmission_[a-z]+_(?=.)|.*?_\\d+_\\d+_(?=.))");
    int end = 0;
    if (match != NULL)
        g_match_info_fetch_pos(match, 0, NULL, &end);
    return path + end;
}

void gw_site_name_clear(GwSiteName *name)
{
    g_free(name->student);
    g_free(name->id);
    g_free(name->prefix);
    g_free(name->own_name);
    *name = (GwSiteName){0};
}
