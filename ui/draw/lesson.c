/* Steps as one page that plays them. Each is drawn here four times: wide and for a phone, light and dark. */
#include "ui/draw/encoders.h"

#include "core/base/error.h"
#include "core/formats/embedded.h"
#include "core/inside/stories.h"
#include "ui/draw/flipbook.h"

enum { PHONE_WIDTH = 400, LAPTOP_WIDTH = 720, LAPTOP_HEIGHT = 700 };
enum { STYLE, SCRIPT };

static const char *const sources[][2] = {
#include "lesson.inc"
};

static GwTheme theme_of(const GwExport *export, gboolean is_dark)
{
    return is_dark ? GW_THEME_DARK : export->theme == GW_THEME_DARK ? GW_THEME_LIGHT : export->theme;
}

static GwFrames track_of(const GwReel *reel, int track)
{
    GwFrames frames = {reel->frames->result, reel->frames->export, reel->count, .stacks = track >= 2};
    frames.export.caption = FALSE;
    frames.export.theme = theme_of(&frames.export, track % 2 == 1);
    frames.export.scale = 1;
    g_auto(GwFrame) frame = gw_frame(&frames, 0);
    /* A screen shrinks a tall figure, and its letters with it. */
    if (frames.export.width == GW_USUAL_FIGURE_WIDTH && frame.height > LAPTOP_HEIGHT)
        frames.export.width = LAPTOP_WIDTH;
    if (frames.stacks)
        frames.export.width = PHONE_WIDTH;
    return frames;
}

static G_GNUC_PRINTF(2, 3) void append_escaped(GString *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(page, markup);
}

static void append_head(GString *page, const GwReel *reel, const char *title)
{
    const GwExport *export = &reel->frames->export;
    append_escaped(
        page,
        "<!doctype html>\n<html lang=\"%s\" class=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n" GW_LESSON_MARK
        "\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
        "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n",
        /* Translators: the code of your language. */
        _("en"), export->theme == GW_THEME_DARK ? "dark" : "");
    if (export->carries_case) {
        g_autofree char *element = gw_reel_case_element(reel);
        g_string_append_printf(page, "<template>%s</template>\n", element);
    }
    append_escaped(page, "<title>%s</title>\n<style>\n", title);
    for (int is_dark = FALSE; is_dark <= TRUE; is_dark++) {
        const GwPalette *palette = gw_palette(theme_of(export, is_dark));
        g_string_append_printf(
            page,
            ":root%s { --paper: #%06x; --card: #%06x; --ink: #%06x; --rule: #%06x; --accent: #%06x; }\n",
            is_dark ? ".dark" : "", palette->paper, palette->card, palette->ink, palette->rule,
            palette->accent);
    }
    g_string_append_printf(page, "%s</style>\n</head>\n", sources[STYLE][1]);
}

static void append_body(GString *page, const GwReel *reel, const char *title)
{
    const GwExport *export = &reel->frames->export;
    const char *const buttons[][2] = {
        {"back", _("Step back")}, {"play", _("Play")}, {"forward", _("Step forward")}, {"theme", _("Dark")}};
    append_escaped(
        page,
        "<body data-pause=\"%d\">\n<h1>%s</h1>\n<main><img alt=\"\" aria-describedby=\"caption\"></main>\n"
        "<footer>\n<p id=\"caption\" aria-live=\"polite\"></p>\n<nav>\n"
        "<input type=\"range\" min=\"%d\" max=\"%d\" value=\"0\" autocomplete=\"off\" aria-label=\"%s\"><span id=\"count\"></span>\n",
        (int)(GW_STEP_MS / export->speed), title, export->first_step, export->first_step + reel->count - 1,
        _("Step"));
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++)
        append_escaped(page, "<button id=\"%s\" title=\"%s\" aria-label=\"%s\"></button>\n", buttons[i][0],
                       buttons[i][1], buttons[i][1]);
    append_escaped(page, "</nav>\n</footer>\n<section>\n<p>%s</p>\n<ol start=\"%d\">\n",
                   _("To see these steps drawn, open this page in a recent browser, with scripts allowed."),
                   export->first_step);
    for (int i = 0; i < reel->count && export->caption; i++) {
        g_autofree char *caption = gw_result_caption(reel->frames->result, export->first_step + i);
        append_escaped(page, "<li>%s</li>\n", caption);
    }
    g_string_append(page, "</ol>\n</section>\n");
}

gboolean gw_lesson_encode(GwSink *sink, const GwReel *reel, GError **error)
{
    const GwExport *export = &reel->frames->export;
    const GwQuery *query = &reel->frames->result->query;
    const GwProblem *problem = query->test_case->problem;
    G_GNUC_UNUSED g_auto(GwLocaleScope) language = gw_locale_enter(export->locale);
    g_autofree char *usual_title =
        g_strdup_printf("%s — %s", _(problem->title), gw_story_name(problem, query->story));
    const char *title = export->caption && export->own_caption != NULL ? export->own_caption : usual_title;
    g_autoptr(GString) page = g_string_new(NULL);
    append_head(page, reel, title);
    append_body(page, reel, title);

    /* A larger page could not be opened again. */
    g_autoptr(GwFlipbook) book = gw_flipbook_new(GW_MAX_FILE_BYTES / 4 * 3);
    gboolean fits = TRUE;
    for (int i = 0; i < reel->count * GW_FLIPBOOK_TRACKS && fits; i++) {
        const GwFrames frames = track_of(reel, i % GW_FLIPBOOK_TRACKS);
        g_auto(GwFrame) frame = gw_frame(&frames, i / GW_FLIPBOOK_TRACKS);
        frame.embed_cells = gw_flipbook_keep_plain;
        g_autoptr(GString) svg = gw_frame_svg(&frame, reel->cancel, error);
        if (svg == NULL)
            return FALSE;
        fits = gw_flipbook_add(book, svg);
        g_atomic_int_set(reel->done, (i + 1) / GW_FLIPBOOK_TRACKS);
    }
    g_autofree char *pictures = gw_flipbook_finish(book);
    if (pictures != NULL)
        g_string_append_printf(
            page,
            "<script type=\"text/plain\" id=\"flipbook\">%s</script>\n<script>\n%s</script>\n</body>\n</html>\n",
            pictures, sources[SCRIPT][1]);
    if (pictures == NULL || page->len > GW_MAX_FILE_BYTES)
        return gw_fail(
            error, GW_ERROR_INPUT,
            _("the page would be past the limit of %d MiB. Choose fewer steps, as with --steps A-B"),
            GW_MAX_FILE_BYTES >> 20);
    return gw_sink_write(sink, page->str, page->len);
}
