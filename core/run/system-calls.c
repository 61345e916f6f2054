#include "core/run/system-calls.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

/* A call that is refused; with a mask, only if those bits of an argument have a value, or have any other. */
typedef struct {
    int call, argument;
    guint32 mask, value;
    gboolean is_any_other;
} Refusal;

/* clang-format off */
#define ALWAYS(name) {SCMP_SYS(name)}
#define IF_BITS(name, argument, mask, value) {SCMP_SYS(name), argument, mask, value}
#define IF(name, argument, value) {SCMP_SYS(name), argument, G_MAXUINT32, value}
#define UNLESS(name, argument, value) {SCMP_SYS(name), argument, G_MAXUINT32, value, TRUE}
/* clang-format on */

static const Refusal for_all[] = {
    /* The network, and local services. A pair of datagram sockets can send to any address. */
    ALWAYS(socket),
    ALWAYS(connect),
    ALWAYS(bind),
    IF_BITS(socketpair, 1, 0xF, SOCK_DGRAM),
    IF_BITS(socketpair, 1, 0xF, SOCK_RAW),
    /* Other processes. All of its own stay in one group, which one signal ends. */
    ALWAYS(process_vm_readv),
    ALWAYS(process_vm_writev),
    ALWAYS(perf_event_open),
    ALWAYS(setsid),
    ALWAYS(setpgid),
    UNLESS(prlimit64, 0, 0),
    UNLESS(sched_setaffinity, 0, 0),
    ALWAYS(sched_setscheduler),
    ALWAYS(sched_setparam),
    ALWAYS(sched_setattr),
    ALWAYS(setpriority),
    ALWAYS(ioprio_set),
    ALWAYS(migrate_pages),
    ALWAYS(move_pages),
    IF(fcntl, 1, F_SETOWN),
    IF(fcntl, 1, F_SETOWN_EX),
    IF(fcntl, 1, F_SETLEASE),

    /* What outlasts a run, or holds memory and disk that nothing counts. */
    ALWAYS(shmget),
    ALWAYS(shmat),
    ALWAYS(shmctl),
    ALWAYS(semget),
    ALWAYS(semop),
    ALWAYS(semtimedop),
    ALWAYS(semctl),
    ALWAYS(msgget),
    ALWAYS(msgsnd),
    ALWAYS(msgrcv),
    ALWAYS(msgctl),
    ALWAYS(mq_open),
    ALWAYS(mq_unlink),
    ALWAYS(add_key),
    ALWAYS(request_key),
    ALWAYS(keyctl),
    ALWAYS(memfd_create),
    UNLESS(fallocate, 1, 0),
    /* What Landlock lets pass, or did at first. */
    ALWAYS(truncate),
    IF_BITS(open, 1, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC),
    IF_BITS(openat, 2, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC),
    /* This mode asks for neither reading nor writing, so Landlock has nothing to check. */
    IF_BITS(open, 1, O_ACCMODE, O_ACCMODE),
    IF_BITS(openat, 2, O_ACCMODE, O_ACCMODE),
    ALWAYS(link),
    ALWAYS(linkat),
    ALWAYS(setxattr),
    ALWAYS(lsetxattr),
    ALWAYS(fsetxattr),
    ALWAYS(removexattr),
    ALWAYS(lremovexattr),
    ALWAYS(fremovexattr),
    ALWAYS(getxattr),
    ALWAYS(lgetxattr),
    ALWAYS(listxattr),
    ALWAYS(llistxattr),
    ALWAYS(inotify_add_watch),
    ALWAYS(fanotify_init),
    /* Parts of the kernel that no solution needs. */
    ALWAYS(unshare),
    IF_BITS(clone, 0, CLONE_NEWUSER, CLONE_NEWUSER),
    ALWAYS(bpf),
    ALWAYS(userfaultfd),
    ALWAYS(syslog),
};

static const Refusal of_tracing[] = {ALWAYS(ptrace)};

static const Refusal of_modes[] = {
    ALWAYS(chmod),    ALWAYS(fchmod), ALWAYS(fchmodat), ALWAYS(chown),     ALWAYS(fchown),    ALWAYS(lchown),
    ALWAYS(fchownat), ALWAYS(utime),  ALWAYS(utimes),   ALWAYS(futimesat), ALWAYS(utimensat),
};

/* Each device and file system has ioctls of its own, and many change things through a file that is only open
 * for reading. */
static const guint32 harmless_ioctls[] = {FIONREAD, FIONBIO, FIOCLEX, FIONCLEX};

/* The filter is written out here, since having libseccomp compile it would add a fifth to every short run. */
static void emit(GArray *code, guint16 operation, guint32 value, guint8 skip_if_true, guint8 skip_if_false)
{
    g_array_append_vals(code, &(struct sock_filter){operation, skip_if_true, skip_if_false, value}, 1);
}

static void load(GArray *code, gsize offset)
{
    emit(code, BPF_LD | BPF_W | BPF_ABS, (guint32)offset, 0, 0);
}

/* Each that is tested is an int, which the kernel reads from the lower half alone. */
static void load_argument(GArray *code, int argument)
{
    load(code, offsetof(struct seccomp_data, args) + argument * sizeof(guint64) +
                   (G_BYTE_ORDER == G_BIG_ENDIAN ? sizeof(guint32) : 0));
}

static void return_if(GArray *code, guint16 test, guint32 value, gboolean holds, guint32 result)
{
    emit(code, BPF_JMP | test | BPF_K, value, !holds, holds);
    emit(code, BPF_RET | BPF_K, result, 0, 0);
}

/* The call's number is loaded before and after. One that this architecture lacks has a negative number. */
static void refuse(GArray *code, const Refusal *refusals, gsize count)
{
    enum { REFUSED = SECCOMP_RET_ERRNO | EPERM, TEST_LENGTH = 5 };
    for (const Refusal *refusal = refusals; refusal < refusals + count; refusal++) {
        if (refusal->mask == 0) {
            return_if(code, BPF_JEQ, (guint32)refusal->call, TRUE, REFUSED);
            continue;
        }
        emit(code, BPF_JMP | BPF_JEQ | BPF_K, (guint32)refusal->call, 0, TEST_LENGTH);
        load_argument(code, refusal->argument);
        emit(code, BPF_ALU | BPF_AND | BPF_K, refusal->mask, 0, 0);
        return_if(code, BPF_JEQ, refusal->value, !refusal->is_any_other, REFUSED);
        load(code, offsetof(struct seccomp_data, nr));
    }
}

gboolean gw_system_calls_restrict(GwCallPolicy policy)
{
    const guint32 own = (guint32)getpid();
    const Refusal of_signals[] = {UNLESS(kill, 0, own), UNLESS(tgkill, 0, own), UNLESS(tkill, 0, own),
                                  UNLESS(rt_sigqueueinfo, 0, own), UNLESS(rt_tgsigqueueinfo, 0, own)};
    g_autoptr(GArray) code = g_array_new(FALSE, FALSE, sizeof(struct sock_filter));
    load(code, offsetof(struct seccomp_data, arch));
    return_if(code, BPF_JEQ, seccomp_arch_native(), FALSE, SECCOMP_RET_KILL_PROCESS);

    /* Every call from Linux 5.1 on seems not to exist, and libraries fall back to older ones. That covers
     * io_uring, x32, and whatever comes later. */
    load(code, offsetof(struct seccomp_data, nr));
    return_if(code, BPF_JGE, SYS_pidfd_send_signal, TRUE, SECCOMP_RET_ERRNO | ENOSYS);
    refuse(code, for_all, G_N_ELEMENTS(for_all));
    refuse(code, of_modes, policy.may_set_modes ? 0 : G_N_ELEMENTS(of_modes));
    refuse(code, of_tracing, policy.may_trace ? 0 : G_N_ELEMENTS(of_tracing));
    refuse(code, of_signals, policy.may_signal ? 0 : G_N_ELEMENTS(of_signals));

    return_if(code, BPF_JEQ, SYS_ioctl, FALSE, SECCOMP_RET_ALLOW);
    load_argument(code, 1);
    for (gsize i = 0; i < G_N_ELEMENTS(harmless_ioctls); i++)
        return_if(code, BPF_JEQ, harmless_ioctls[i], TRUE, SECCOMP_RET_ALLOW);
    emit(code, BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOTTY, 0, 0);
    const struct sock_fprog filter = {(gushort)code->len, (struct sock_filter *)code->data};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}
