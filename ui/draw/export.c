#include "ui/draw/export.h"

#include "core/base/error.h"

static char *step_path(const char *path, int step, int steps)
{
    const char *dot = strrchr(path, '.');
    const int digits = MAX(2, (int)strlen(gw_phrase("%d", steps - 1).text));
    return g_strdup_printf("%.*s-%0*d%s", (int)(dot - path), path, digits, step, dot);
}

gboolean gw_export_is_one_reel(const GwExport *export, int type)
{
    return type >= GW_FILE_GIF || export->pages;
}

GStrv gw_export_paths(const GwExport *export, const char *path, int steps)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    const int type = gw_file_type_of(path);
    steps = gw_export_count(export, steps);
    if (!export->every_step || type < 0 || gw_export_is_one_reel(export, type) ||
        steps > GW_MOST_STEP_FIGURES)
        steps = 0;
    for (int step = 0; step < MAX(steps, 1); step++) {
        g_autofree char *name = steps > 0
                                    ? step_path(path, export->first_step + step, export->first_step + steps)
                                    : g_strdup(path);
        g_strv_builder_add(paths, name);
    }
    return g_strv_builder_end(paths);
}

gboolean gw_export_check(const GwResult *result, const GwExport *export, int type, GError **error)
{
    const gboolean is_one_reel = gw_export_is_one_reel(export, type);
    const int count =
        is_one_reel || export->every_step ? gw_export_count(export, gw_result_count_steps(result)) : 1;
    if (type < 0)
        return gw_fail(error, GW_ERROR_INPUT, _("the name must end in .png, .svg, .pdf, .gif or .html"));
    if (export->pages && type != GW_FILE_PDF)
        return gw_fail(error, GW_ERROR_INPUT, _("only a .pdf has pages"));
    if (count == 0)
        return gw_fail(error, GW_ERROR_INPUT, "%s",
                       result->query.story != NULL && result->status != GW_RESULT_UNFINISHED
                           ? gw_result_why_no_steps(result)
                           : _("an unfinished case has no steps"));
    if (is_one_reel && count > GW_LONGEST_REEL)
        return gw_fail(
            error, GW_ERROR_INPUT,
            _("there are %s steps, past the limit of %s in one file. Choose fewer, as with --steps A-B"),
            gw_number(count).text, gw_number(GW_LONGEST_REEL).text);
    return count <= GW_MOST_STEP_FIGURES ||
           gw_fail(error, GW_ERROR_INPUT, _("there are %s steps, past the limit of %s figures at once"),
                   gw_number(count).text, gw_number(GW_MOST_STEP_FIGURES).text);
}

gboolean gw_export_write(const GwResult *result, const GwExport *export, const char *path,
                         const GwCancel *cancel, gint *done, GError **error)
{
    const int type = gw_file_type_of(path);
    if (!gw_export_check(result, export, type, error))
        return FALSE;
    const gboolean is_one_reel = gw_export_is_one_reel(export, type);
    GwExport all = *export;
    all.every_step |= is_one_reel;
    const GwFrames frames = gw_frames(result, &all, cancel);
    gint uncounted = 0;
    GwReel reel = {(GwFileType)type,
                   &frames,
                   0,
                   is_one_reel ? frames.count : 1,
                   cancel,
                   done != NULL ? done : &uncounted};
    for (; reel.first < frames.count; reel.first += reel.count) {
        g_autofree char *name =
            export->every_step && !is_one_reel
                ? step_path(path, export->first_step + reel.first, export->first_step + frames.count)
                : g_strdup(path);
        if (!gw_file_produce(name, gw_encode, &reel, cancel, error))
            return FALSE;
    }
    return TRUE;
}

GwFrame gw_export_frame(const GwResult *result, const GwExport *export)
{
    GwFrames one = {result, *export, 1};
    one.export.every_step = FALSE;
    return gw_frame(&one, 0);
}
