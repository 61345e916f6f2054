#include "core/grade/download/extract.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/files.h"
#include "core/grade/download/names.h"
#include "core/run/sandbox.h"

enum { BLOCK_BYTES = 64 << 10, DEEPEST = 32, LONGEST_PATH = 2000, LONGEST_NAME = 240, MOST_NAMESAKES = 100 };

typedef struct {
    struct archive *archive;
    GwRoom room, taken;
    gboolean is_legacy; /* some name is not UTF-8 */
    int failure;        /* errno */
} Extracting;

typedef GwExtraction (*Visit)(Extracting *self, struct archive_entry *entry, const char *path);

static GwExtraction take_room(Extracting *self, gint64 entries, gint64 bytes)
{
    self->taken.entries += entries;
    self->taken.bytes += CLAMP(bytes, 0, self->room.bytes + 1);
    return self->taken.entries > self->room.entries ? GW_EXTRACT_PAST_ENTRIES
           : self->taken.bytes > self->room.bytes   ? GW_EXTRACT_PAST_BYTES
                                                    : GW_EXTRACTED;
}

static GwExtraction survey(Extracting *self, struct archive_entry *entry, const char *path)
{
    self->is_legacy |= !g_utf8_validate(path, -1, NULL);
    return archive_entry_is_encrypted(entry) ? GW_EXTRACT_ENCRYPTED
                                             : take_room(self, 1, archive_entry_size(entry));
}

static GwExtraction fail_to_write(Extracting *self)
{
    self->failure = errno;
    return GW_EXTRACT_UNWRITTEN;
}

/* Some names in CP949, such as 홍창호, are by chance UTF-8 as well, though never with a letter of three
 * bytes. */
static char *decode(const Extracting *self, const char *path)
{
    g_autofree char *legacy = self->is_legacy && !g_regex_match_simple("[\\xE0-\\xFF]", path, G_REGEX_RAW, 0)
                                  ? g_convert(path, -1, "UTF-8", "CP949", NULL, NULL, NULL)
                                  : NULL;
    return gw_name_decode(legacy != NULL ? legacy : path);
}

/* A name keeps its start, which says whose it is, and its ending. */
static void append_name(GString *path, const char *name)
{
    const gsize length = strlen(name);
    g_string_append_c(path, '/');
    if (length <= LONGEST_NAME) {
        g_string_append(path, name);
        return;
    }
    g_string_append_len(path, name, g_utf8_prev_char(name + LONGEST_NAME * 3 / 4) - name);
    g_string_append(path, g_utf8_prev_char(name + length - LONGEST_NAME / 5));
}

/* An entry never replaces another. */
static int create(const char *path)
{
    const char *dot = strrchr(strrchr(path, '/'), '.');
    const int stem = (int)(dot != NULL ? (gsize)(dot - path) : strlen(path));
    int fd = -1;
    for (int copy = 0; copy == 0 || (fd < 0 && errno == EEXIST && copy < MOST_NAMESAKES); copy++) {
        g_autofree char *name =
            copy == 0 ? g_strdup(path) : g_strdup_printf("%.*s (%d)%s", stem, path, copy, path + stem);
        fd = open(name, O_WRONLY | O_CREAT | O_EXCL, 0600);
    }
    return fd;
}

/* The survey went by what the entry says of its size, so it may be no larger. */
static GwExtraction copy_data(Extracting *self, struct archive_entry *entry, int fd)
{
    static char block[BLOCK_BYTES];
    for (gint64 left = archive_entry_size(entry);;) {
        const gssize got = archive_read_data(self->archive, block, sizeof block);
        if (got <= 0 || (left -= got) < 0)
            return got == 0 ? GW_EXTRACTED : GW_EXTRACT_DAMAGED;
        errno = ENOSPC;
        if (write(fd, block, (gsize)got) != got)
            return fail_to_write(self);
    }
}

static GwExtraction write_file(Extracting *self, struct archive_entry *entry, const char *path)
{
    const int fd = create(path);
    if (fd < 0)
        return fail_to_write(self);
    /* Nothing will read a file this large, so only its size is kept, to refuse it by. */
    const gboolean is_read = archive_entry_size(entry) <= GW_MAX_FILE_BYTES || gw_name_is_archive(path);
    GwExtraction result = take_room(self, 1, is_read ? archive_entry_size(entry) : 0);
    if (result == GW_EXTRACTED && is_read)
        result = copy_data(self, entry, fd);
    if (!is_read && ftruncate(fd, GW_MAX_FILE_BYTES + 1) != 0)
        result = fail_to_write(self);
    const struct timespec time = {archive_entry_mtime(entry)};
    futimens(fd, (const struct timespec[]){time, time});
    close(fd);
    return result;
}

/* Every folder on the way is one that was made here, and ".." is no step, so nothing leads out. */
static GwExtraction extract(Extracting *self, struct archive_entry *entry, const char *path)
{
    const gboolean is_link =
        archive_entry_filetype(entry) == AE_IFLNK || archive_entry_hardlink(entry) != NULL;
    const gboolean is_file = archive_entry_filetype(entry) == AE_IFREG && !is_link;
    g_autofree char *decoded = decode(self, path);
    g_auto(GStrv) names = g_strsplit_set(decoded, "/\\", -1);
    g_autoptr(GString) place = g_string_new(".");
    int depth = 0;
    for (char **name = names; *name != NULL; name++) {
        if (strspn(*name, ".") == strlen(*name))
            continue;
        if (++depth > DEEPEST || place->len > LONGEST_PATH || gw_name_is_litter(*name))
            return GW_EXTRACTED;
        append_name(place, *name);
        if (name[1] == NULL && is_file)
            return write_file(self, entry, place->str);
        if (mkdir(place->str, 0700) == 0)
            self->taken.entries++;
        else if (errno != EEXIST)
            return fail_to_write(self);
        if (gw_name_is_of_a_tool(*name))
            return take_room(self, 0, 0);
    }
    if (is_link)
        mknod(g_string_append(place, "/" GW_LINK_MARK)->str, S_IFREG | 0600, 0);
    return take_room(self, 0, 0);
}

static GwExtraction visit_all(Extracting *self, Visit visit)
{
    /* A zip is read by its index, so one that was cut short is not taken for a smaller class. */
    static int (*const supports[])(struct archive *) = {
        archive_read_support_format_zip_seekable, archive_read_support_format_tar,
        archive_read_support_format_7zip,         archive_read_support_filter_gzip,
        archive_read_support_filter_bzip2,        archive_read_support_filter_xz,
        archive_read_support_filter_zstd,
    };
    self->archive = archive_read_new();
    self->taken = (GwRoom){0};
    for (gsize i = 0; i < G_N_ELEMENTS(supports); i++)
        supports[i](self->archive);
    lseek(STDIN_FILENO, 0, SEEK_SET);
    int status = archive_read_open_fd(self->archive, STDIN_FILENO, BLOCK_BYTES);
    GwExtraction result = GW_EXTRACTED;
    for (struct archive_entry *entry = NULL; result == GW_EXTRACTED && status != ARCHIVE_EOF;) {
        status = status >= ARCHIVE_WARN ? archive_read_next_header(self->archive, &entry) : status;
        if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY)
            result = archive_read_has_encrypted_entries(self->archive) > 0 ? GW_EXTRACT_ENCRYPTED
                                                                           : GW_EXTRACT_DAMAGED;
        else if (status != ARCHIVE_EOF)
            result = archive_entry_pathname(entry) != NULL ? visit(self, entry, archive_entry_pathname(entry))
                                                           : GW_EXTRACT_DAMAGED;
    }
    archive_read_free(self->archive);
    return result;
}

GwExtraction gw_extract_main(char **arguments)
{
    if (g_strv_length(arguments) != 2)
        return GW_EXTRACT_DAMAGED;
    Extracting self = {
        .room = {g_ascii_strtoll(arguments[0], NULL, 10), g_ascii_strtoll(arguments[1], NULL, 10)}};
    /* libarchive gives names in the locale's encoding. */
    setlocale(LC_CTYPE, "C.UTF-8");
    const GwSandbox sandbox = {(char *[]){NULL}, (char *[]){NULL}, .is_compiler = TRUE};
    const int level = gw_sandbox_level();
    GwExtraction result = level == 0 || gw_sandbox_enter(&sandbox, ".", level) ? visit_all(&self, survey)
                                                                               : fail_to_write(&self);
    if (result == GW_EXTRACTED)
        result = visit_all(&self, extract);
    dprintf(STDOUT_FILENO, "%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %d", self.taken.entries,
            self.taken.bytes, self.failure);
    return result;
}
