#include "core/grade/download/unpacking.h"

#include <errno.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/install.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/run/process.h"

enum { MOST_LEVELS = 2, MOST_ENTRIES = 50000, MOST_MIB = 1024 };

char *gw_unpacking_add_folder(GwUnpacking *unpacking, GError **error)
{
    if (unpacking->folder == NULL)
        unpacking->folder = gw_temp_folder_new(NULL, error);
    return unpacking->folder != NULL ? gw_temp_folder_new(unpacking->folder, error) : NULL;
}

static gboolean read_report(GwUnpacking *unpacking, const GwRun *run, GError **error)
{
    char *at = run->output;
    const gint64 entries = g_ascii_strtoll(at, &at, 10);
    const gint64 bytes = g_ascii_strtoll(at, &at, 10);
    switch (run->report.ending == GW_ENDED_EXITED ? run->report.code : GW_EXTRACT_DAMAGED) {
    case GW_EXTRACTED:
        unpacking->taken.entries += entries;
        unpacking->taken.bytes += bytes;
        return TRUE;
    case GW_EXTRACT_ENCRYPTED:
        return gw_fail(error, GW_ERROR_INPUT, _("it is encrypted with a password"));
    case GW_EXTRACT_PAST_ENTRIES:
        return gw_fail(error, GW_ERROR_INPUT, _("it has too many entries: the limit for a class is %s"),
                       gw_number(MOST_ENTRIES).text);
    case GW_EXTRACT_PAST_BYTES:
        return gw_fail(error, GW_ERROR_INPUT, _("it unpacks to too much: the limit for a class is 1 GiB"));
    case GW_EXTRACT_UNWRITTEN:
        return gw_fail_errno(error, (int)g_ascii_strtoll(at, NULL, 10), _("cannot be unpacked"));
    default:
        return gw_fail(error, GW_ERROR_INPUT, _("it is damaged, or is not a zip, tar or 7z archive"));
    }
}

char *gw_unpack(GwUnpacking *unpacking, const char *archive, int level, gboolean is_one_students,
                GError **error)
{
    if (level >= MOST_LEVELS) {
        gw_fail(error, GW_ERROR_INPUT, _("it lies too deep: the limit is %d levels of archives"),
                MOST_LEVELS);
        return NULL;
    }
    if (access(archive, R_OK) != 0) {
        gw_fail_errno(error, errno, _("cannot be read"));
        return NULL;
    }
    /* No student gets more than half of what is left, and so none uses up the room of the rest. */
    const int share = is_one_students ? 2 : 1;
    const GwPhrase entries =
        gw_phrase("%" G_GINT64_FORMAT, (MOST_ENTRIES - unpacking->taken.entries) / share);
    const GwPhrase bytes =
        gw_phrase("%" G_GINT64_FORMAT, (((gint64)MOST_MIB << 20) - unpacking->taken.bytes) / share);
    const GwLimits limits = {
        .cpu_ms = 120000, .wall_ms = 600000, .memory_mib = MOST_MIB, .output_mib = 1, .is_build = TRUE};
    g_autofree char *program = gw_install_program(GW_UNPACKER);
    g_autofree char *input = gw_path_absolute(archive);
    g_autoptr(GwTempFolder) folder = gw_unpacking_add_folder(unpacking, error);
    g_auto(GwRun) run = {0};
    return folder != NULL &&
                   gw_process_run((const char *const[]){program, entries.text, bytes.text, NULL}, folder,
                                  input, limits, NULL, unpacking->cancel, &run, error) &&
                   read_report(unpacking, &run, error)
               ? g_steal_pointer(&folder)
               : NULL;
}
