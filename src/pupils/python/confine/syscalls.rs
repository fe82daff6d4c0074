//! The system calls that a confined Python may make. Any other fails.
//!
//! So it has no socket, no new process and no signal for another, and can't change the owner, the
//! times or the attributes of a file, which Landlock would let through.

use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};
use std::collections::BTreeMap;
use std::error::Error;

type Rules = BTreeMap<i64, Vec<SeccompRule>>;
type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files, which Landlock guards.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_openat, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_fstatfs, SYS_getdents64, SYS_readlinkat,
    SYS_faccessat, SYS_faccessat2, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat,
    SYS_renameat, SYS_renameat2, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_umask, SYS_dup,
    SYS_dup3, SYS_pipe2, SYS_flock, SYS_execve,
    // Memory and threads.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_futex,
    SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_exit, SYS_exit_group,
    // Its own signals, waiting, and the clock.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    SYS_setitimer, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday,
    SYS_times, SYS_getrusage,
    // A pair of sockets, which `asyncio` needs.
    SYS_getsockname, SYS_sendto, SYS_recvfrom,
    // Facts.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_uname, SYS_sysinfo, SYS_getrandom,
];

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALLOWED_HERE: &[c_long] = &[
    SYS_open, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir, SYS_unlink,
    SYS_rename, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait, SYS_alarm, SYS_time,
    SYS_arch_prctl,
];
#[cfg(not(target_arch = "x86_64"))]
const ALLOWED_HERE: &[c_long] = &[];

/// They do nothing, and succeed: `shelve` sets the mode of its own files.
#[cfg(target_arch = "x86_64")]
const IGNORED: &[c_long] = &[SYS_fchmod, SYS_fchmodat, SYS_chmod];
#[cfg(not(target_arch = "x86_64"))]
const IGNORED: &[c_long] = &[SYS_fchmod, SYS_fchmodat];

/// Each call that opens a file, and which of its arguments holds the flags.
#[cfg(target_arch = "x86_64")]
const OPENING: &[(c_long, u8)] = &[(SYS_openat, 2), (SYS_open, 1)];
#[cfg(not(target_arch = "x86_64"))]
const OPENING: &[(c_long, u8)] = &[(SYS_openat, 2)];

/// Restricts this process, and the program that it becomes.
/// Fails if the kernel has no seccomp.
pub fn restrict() -> Result<()> {
    let fail = |errno: c_int| SeccompAction::Errno(errno as u32);
    // With `ENOSYS`, the C library falls back on `clone`, whose flags can be seen.
    apply(always(&[SYS_clone3]), SeccompAction::Allow, fail(ENOSYS))?;
    apply(always(IGNORED), SeccompAction::Allow, fail(0))?;
    apply(truncating_reads()?, SeccompAction::Allow, fail(EACCES))?;
    // This one comes last, since it forbids adding a filter.
    apply(allowed()?, fail(EPERM), SeccompAction::Allow)
}

fn allowed() -> Result<Rules> {
    let own = u64::from(std::process::id());
    let mut rules = always(&[ALLOWED, ALLOWED_HERE, IGNORED, &[SYS_clone3]].concat());
    let thread = CLONE_THREAD as u64;
    rules.insert(SYS_clone, vec![masked(0, thread, thread)?]);
    rules.insert(SYS_kill, one_of(0, &[own])?);
    rules.insert(SYS_tgkill, one_of(0, &[own])?);
    // A stream can't be pointed at another address, as a datagram can.
    rules.insert(SYS_socketpair, vec![masked(1, 0xf, SOCK_STREAM as u64)?]);
    let only_reads = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0)?;
    rules.insert(SYS_prlimit64, vec![SeccompRule::new(vec![only_reads])?]);
    // `F_SETOWN` would send signals.
    let commands =
        [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW];
    rules.insert(SYS_fcntl, one_of(1, &commands.map(|command| command as u64))?);
    let requests = [TCGETS, TIOCGWINSZ, FIOCLEX, FIONCLEX, FIONBIO, FIONREAD];
    #[allow(clippy::unnecessary_cast, reason = "their type differs from one C library to another")]
    rules.insert(SYS_ioctl, one_of(1, &requests.map(|request| request as u64))?);
    Ok(rules)
}

/// Before Linux 6.2, Landlock lets a file that may be read be emptied as it is opened.
fn truncating_reads() -> Result<Rules> {
    let mut rules = Rules::new();
    for &(call, flags) in OPENING {
        rules.insert(call, vec![masked(flags, (O_ACCMODE | O_TRUNC) as u64, O_TRUNC as u64)?]);
    }
    Ok(rules)
}

fn always(calls: &[c_long]) -> Rules {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn masked(argument: u8, mask: u64, value: u64) -> Result<SeccompRule> {
    let comparison = SeccompCmpOp::MaskedEq(mask);
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

fn one_of(argument: u8, values: &[u64]) -> Result<Vec<SeccompRule>> {
    values.iter().map(|&value| masked(argument, u32::MAX.into(), value)).collect()
}

fn apply(rules: Rules, otherwise: SeccompAction, on_match: SeccompAction) -> Result<()> {
    let architecture = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(rules, otherwise, on_match, architecture)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
