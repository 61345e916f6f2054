#include "core/base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/text.h"

enum { FIRST_BUFFER_BYTES = 1 << 17, CANCEL_POLL_MS = 50 };

gboolean gw_check_input_size(gsize size, GError **error)
{
    return size <= GW_MAX_FILE_BYTES ||
           gw_fail_at(error, GW_ERROR_INPUT, (GwLocation){1, 1, 0},
                      _("found more than %d MiB, which is the limit for an input"), GW_MAX_FILE_BYTES >> 20);
}

/* A pipe may stay silent for ever, so the wait is cut into slices. FALSE if cancelled. */
static gboolean wait_for_input(int fd, const GwCancel *cancel)
{
    struct pollfd watched = {.fd = fd, .events = POLLIN};
    while (!gw_cancelled(cancel))
        if (poll(&watched, 1, CANCEL_POLL_MS) > 0)
            return TRUE;
    return FALSE;
}

static GBytes *read_all(int fd, const GwCancel *cancel, GError **error)
{
    gsize capacity = FIRST_BUFFER_BYTES;
    gsize size = 0;
    g_autofree char *buffer = g_malloc(capacity);
    while (gw_check_input_size(size, error)) {
        if (size == capacity) {
            capacity = MIN(2 * capacity, (gsize)GW_MAX_FILE_BYTES + 1);
            buffer = g_realloc(buffer, capacity);
        }
        if (!wait_for_input(fd, cancel)) {
            gw_fail_cancelled(error);
            break;
        }
        const gssize got = read(fd, buffer + size, capacity - size);
        if (got == 0)
            return g_bytes_new_take(g_steal_pointer(&buffer), size);
        if (got > 0) {
            size += (gsize)got;
        } else if (errno != EINTR && errno != EAGAIN) {
            gw_fail_errno(error, errno, _("cannot be read"));
            break;
        }
    }
    return NULL;
}

GBytes *gw_file_read(const char *path, const GwCancel *cancel, GError **error)
{
    if (g_str_equal(path, "-"))
        return read_all(STDIN_FILENO, cancel, error);
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0) {
        gw_fail_errno(error, errno, _("cannot be read"));
        return NULL;
    }
    GBytes *bytes = read_all(fd, cancel, error);
    close(fd);
    return bytes;
}

struct GwSink {
    GwProducer producer;
    gpointer data;
    const GwCancel *cancel;
    GError *error; /* the producer's own */
    int fd, failure;
};

gboolean gw_sink_write(GwSink *sink, gconstpointer data, gsize size)
{
    for (const char *at = data; size > 0 && sink->failure == 0;) {
        const gssize written = gw_cancelled(sink->cancel) ? 0 : write(sink->fd, at, size);
        if (written < 0 && errno == EAGAIN)
            poll(&(struct pollfd){.fd = sink->fd, .events = POLLOUT}, 1, CANCEL_POLL_MS);
        else if (written <= 0 && (written == 0 || errno != EINTR))
            sink->failure = written == 0 ? ECANCELED : errno;
        at += MAX(written, 0);
        size -= (gsize)MAX(written, 0);
    }
    return sink->failure == 0;
}

/* The functions below return 0, or the errno of what failed. */

static int write_all(int fd, GwSink *sink)
{
    sink->fd = fd;
    return sink->producer(sink, sink->data, &sink->error) || sink->failure != 0 ? sink->failure : ECANCELED;
}

/* A device, a pipe or a descriptor must not be replaced by a file. A pipe may have no reader yet. */
static int write_in_place(const char *path, gboolean is_pipe, GwSink *sink)
{
    int fd = -1;
    while ((fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NONBLOCK | O_NOCTTY)) < 0) {
        if (!is_pipe || errno != ENXIO)
            return errno;
        if (gw_cancelled(sink->cancel))
            return ECANCELED;
        g_usleep(CANCEL_POLL_MS * G_TIME_SPAN_MILLISECOND);
    }
    const int failure = write_all(fd, sink);
    close(fd);
    return failure;
}

static int fill(int fd, GwSink *sink, const GStatBuf *old)
{
    if (old != NULL) {
        /* Only root may give a file away, but a member may keep its group. FAT has neither, nor modes. */
        if (fchown(fd, old->st_uid, old->st_gid) != 0 && fchown(fd, (uid_t)-1, old->st_gid) != 0)
            g_debug("The file's owner was not kept: %s", g_strerror(errno));
        if (fchmod(fd, old->st_mode & 07777) != 0)
            g_debug("The file's mode was not kept: %s", g_strerror(errno));
    }
    const int failure = write_all(fd, sink);
    return failure == 0 && fsync(fd) != 0 ? errno : failure;
}

/* GIO's g_file_replace() truncates in place if the file is a link, so a failed write would lose it. */
static int replace(const char *path, GwSink *sink, const GStatBuf *old)
{
    g_autofree char *target = gw_path_follow(path);
    if (old != NULL && access(target, W_OK) != 0)
        return errno;
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *draft = g_build_filename(folder, ".gridwalk-XXXXXX", NULL);
    const int fd = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
    if (fd < 0)
        return errno;
    int failure = fill(fd, sink, old);
    if (close(fd) != 0 && failure == 0)
        failure = errno;
    if (failure == 0 && gw_cancelled(sink->cancel))
        failure = ECANCELED;
    if (failure == 0 && g_rename(draft, target) != 0)
        failure = errno;
    if (failure != 0)
        g_unlink(draft);
    return failure;
}

static int write_anywhere(const char *path, GwSink *sink)
{
    const int descriptor = gw_path_descriptor(path);
    if (descriptor >= 0)
        return write_all(descriptor, sink);
    GStatBuf old;
    if (g_stat(path, &old) != 0)
        return errno == ENOENT ? replace(path, sink, NULL) : errno;
    return S_ISREG(old.st_mode) && !gw_path_is_descriptor(path)
               ? replace(path, sink, &old)
               : write_in_place(path, S_ISFIFO(old.st_mode), sink);
}

gboolean gw_file_produce(const char *path, GwProducer producer, gpointer data, const GwCancel *cancel,
                         GError **error)
{
    GwSink sink = {producer, data, cancel};
    const int failure = write_anywhere(path, &sink);
    if (sink.error != NULL && sink.failure == 0) {
        g_propagate_error(error, sink.error);
        return FALSE;
    }
    g_clear_error(&sink.error);
    if (failure == ECANCELED)
        return gw_fail_cancelled(error);
    return failure == 0 || gw_fail_errno(error, failure, _("cannot be written"));
}

static gboolean produce_bytes(GwSink *sink, gpointer content, GError **error)
{
    return gw_sink_write(sink, g_bytes_get_data(content, NULL), g_bytes_get_size(content));
}

gboolean gw_file_write(const char *path, GBytes *content, const GwCancel *cancel, GError **error)
{
    return gw_file_produce(path, produce_bytes, content, cancel, error);
}
