#include "core/run/system-calls.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

/* A call that is refused; with a test, only if the test holds of its arguments. */
typedef struct {
    int call;
    struct scmp_arg_cmp test;
} Refusal;

#define ALWAYS(name)   \
    {                  \
        SCMP_SYS(name) \
    }
#define UNLESS(name, argument, value)    \
    {                                    \
        SCMP_SYS(name),                  \
        {                                \
            argument, SCMP_CMP_NE, value \
        }                                \
    }
#define IF_BITS(name, argument, mask, value)          \
    {                                                 \
        SCMP_SYS(name),                               \
        {                                             \
            argument, SCMP_CMP_MASKED_EQ, mask, value \
        }                                             \
    }
/* The kernel reads an int from the lower half alone. */
#define IF(name, argument, value) IF_BITS(name, argument, G_MAXUINT32, value)

static const Refusal for_all[] = {
    /* The network, and local services. A pair of datagram sockets can send to any address. */
    ALWAYS(socket),
    ALWAYS(connect),
    ALWAYS(bind),
    IF_BITS(socketpair, 1, 0xF, SOCK_DGRAM),
    IF_BITS(socketpair, 1, 0xF, SOCK_RAW),
    /* Other processes. All of its own stay in one group, which one signal ends. */
    ALWAYS(ptrace),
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

static const Refusal of_modes[] = {
    ALWAYS(chmod),    ALWAYS(fchmod), ALWAYS(fchmodat), ALWAYS(chown),     ALWAYS(fchown),    ALWAYS(lchown),
    ALWAYS(fchownat), ALWAYS(utime),  ALWAYS(utimes),   ALWAYS(futimesat), ALWAYS(utimensat),
};

static int refuse(scmp_filter_ctx filter, const Refusal *refusals, gsize count)
{
    int failure = 0;
    for (gsize i = 0; i < count && failure == 0; i++)
        failure = seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), refusals[i].call,
                                         refusals[i].test.op != 0, &refusals[i].test);
    return failure;
}

#define RETURN_IF(test, value, result) \
    BPF_JUMP(BPF_JMP | (test) | BPF_K, value, 0, 1), BPF_STMT(BPF_RET | BPF_K, result)

/*
 * Two lists that have no end, which libseccomp cannot express. Every call from Linux 5.1 on seems not to
 * exist, and libraries fall back to older ones: that covers io_uring, and whatever comes later. And each
 * device and file system has ioctls of its own, many of which change things through a file that is only open
 * for reading: all but four seem not to apply, as on a pipe.
 */
static gboolean hide_the_unknown(void)
{
    enum { LOWER_HALF = G_BYTE_ORDER == G_BIG_ENDIAN ? sizeof(guint32) : 0 };
    struct sock_filter code[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        RETURN_IF(BPF_JGE, SYS_pidfd_send_signal, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_ioctl, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[1]) + LOWER_HALF),
        RETURN_IF(BPF_JEQ, FIONREAD, SECCOMP_RET_ALLOW),
        RETURN_IF(BPF_JEQ, FIONBIO, SECCOMP_RET_ALLOW),
        RETURN_IF(BPF_JEQ, FIOCLEX, SECCOMP_RET_ALLOW),
        RETURN_IF(BPF_JEQ, FIONCLEX, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOTTY),
    };
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){G_N_ELEMENTS(code), code}) == 0;
}

gboolean gw_system_calls_restrict(GwCallPolicy policy)
{
    const scmp_datum_t own = (scmp_datum_t)getpid();
    const Refusal of_signals[] = {UNLESS(kill, 0, own), UNLESS(tgkill, 0, own), UNLESS(tkill, 0, own),
                                  UNLESS(rt_sigqueueinfo, 0, own), UNLESS(rt_tgsigqueueinfo, 0, own)};
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    int failure = seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
    if (failure == 0)
        failure = refuse(filter, for_all, G_N_ELEMENTS(for_all));
    if (failure == 0 && !policy.may_set_modes)
        failure = refuse(filter, of_modes, G_N_ELEMENTS(of_modes));
    if (failure == 0 && !policy.may_signal)
        failure = refuse(filter, of_signals, G_N_ELEMENTS(of_signals));
    if (failure == 0)
        failure = seccomp_load(filter);
    seccomp_release(filter);
    errno = -failure;
    return failure == 0 && hide_the_unknown();
}
