#include "ui/draw/export.h"

#include "core/base/error.h"
#include "core/base/files.h"

static char *step_path(const char *path, int step, int steps)
{
    const char *dot = strrchr(path, '.');
    const int digits = MAX(2, (int)strlen(gw_phrase("%d", steps - 1).text));
    return g_strdup_printf("%.*s-%0*d%s", (int)(dot - path), path, digits, step, dot);
}

GStrv gw_export_paths(const GwExport *export, const char *path, int steps)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    if (!export->every_step || gw_file_type_of(path) < 0 || steps > GW_MOST_STEP_FIGURES)
        steps = 0;
    for (int step = 0; step < MAX(steps, 1); step++) {
        g_autofree char *name = steps > 0 ? step_path(path, step, steps) : g_strdup(path);
        g_strv_builder_add(paths, name);
    }
    return g_strv_builder_end(paths);
}

gboolean gw_export_write(const GwResult *result, const GwExport *export, const char *path,
                         const GwCancel *cancel, gint *done, GError **error)
{
    const int type = gw_file_type_of(path);
    const GwFrames frames = gw_frames(result, export);
    if (type < 0)
        return gw_fail(error, GW_ERROR_INPUT, _("the name must end in .png, .svg or .pdf"));
    if (frames.count == 0)
        return gw_fail(error, GW_ERROR_INPUT, _("an unfinished case has no steps"));
    if (frames.count > GW_MOST_STEP_FIGURES)
        return gw_fail(error, GW_ERROR_INPUT, _("there are %s steps, past the limit of %s figures at once"),
                       gw_number(frames.count).text, gw_number(GW_MOST_STEP_FIGURES).text);

    for (int i = 0; i < frames.count; i++) {
        g_auto(GwFrame) frame = gw_frame(&frames, i);
        g_autofree char *name = export->every_step ? step_path(path, i, frames.count) : g_strdup(path);
        g_autoptr(GBytes) content = gw_encode((GwFileType)type, &frame, cancel, error);
        if (content == NULL || !gw_file_write(name, content, cancel, error))
            return FALSE;
        if (done != NULL)
            g_atomic_int_inc(done);
    }
    return TRUE;
}

GwFrame gw_export_frame(const GwResult *result, const GwExport *export)
{
    GwFrames one = {result, *export, 1};
    one.export.every_step = FALSE;
    return gw_frame(&one, 0);
}
