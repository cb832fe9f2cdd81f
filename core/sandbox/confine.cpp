// The boundary round a script: Landlock for files, seccomp for everything else, and resource limits.
// The Python worker calls it in a fresh fork, which has one thread.

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <initializer_list>
#include <utility>

namespace {

constexpr std::uint64_t readAccess = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t referAccess = 1U << 13; // From ABI 2; newer than the headers we build with.
constexpr std::uint64_t firstAbiAccess = referAccess - 1;

bool allowPath(int ruleset, const char* path, std::uint64_t access) {
    const int descriptor = open(path, O_PATH | O_CLOEXEC);
    if (descriptor < 0)
        return true; // What this system lacks needs no rule.
    const landlock_path_beneath_attr rule{access, descriptor};
    const bool added = syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(descriptor);
    return added;
}

bool restrictFiles(const char* folder, const char* runtime) {
    const long abi = syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    const std::uint64_t refer = abi >= 2 ? referAccess : 0;
    const landlock_ruleset_attr handled{firstAbiAccess | refer};
    const int ruleset = static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
    if (ruleset < 0)
        return false;

    // No links, pipes or devices can be made, so the parent may read the folder without being led astray.
    bool ok = allowPath(ruleset, folder,
                        readAccess | refer | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                            LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                            LANDLOCK_ACCESS_FS_REMOVE_DIR);
    for (const char* path :
         {runtime, "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share/fonts", "/etc/fonts"})
        ok = ok && allowPath(ruleset, path, readAccess);
    ok = ok && allowPath(ruleset, "/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
    ok = ok && syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
    close(ruleset);
    return ok;
}

bool restrictCalls() {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    bool ok = filter != nullptr;
    const auto rule = [&](std::uint32_t action, const char* name,
                          std::initializer_list<scmp_arg_cmp> conditions) {
        ok = ok && seccomp_rule_add_array(filter, action, seccomp_syscall_resolve_name(name),
                                          static_cast<unsigned>(conditions.size()), conditions.begin()) == 0;
    };
    const auto masked = [](unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
        return scmp_arg_cmp{argument, SCMP_CMP_MASKED_EQ, mask, value};
    };
    const auto equal = [](unsigned argument, scmp_datum_t value) {
        return scmp_arg_cmp{argument, SCMP_CMP_EQ, value, 0};
    };

    // clang-format off
    for (const char* name : {
             "read", "readv", "pread64", "write", "writev", "pwrite64", "lseek", "close", "dup", "dup2", "dup3",
             "fsync", "fdatasync", "ftruncate", "stat", "lstat", "fstat", "newfstatat", "statx", "access",
             "faccessat", "faccessat2", "readlink", "readlinkat", "getdents64", "getcwd", "chdir", "mkdir",
             "mkdirat", "rmdir", "unlink", "unlinkat", "rename", "renameat", "renameat2", "umask",
             "brk", "mmap", "munmap", "mremap", "mprotect", "madvise",
             "futex", "set_robust_list", "rseq", "sched_yield", "sched_getaffinity", "getcpu",
             "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaltstack", "restart_syscall",
             "clock_gettime", "clock_getres", "clock_nanosleep", "nanosleep", "gettimeofday", "time", "times",
             "poll", "ppoll", "select", "pselect6", "getrusage", "getrandom", "uname", "sysinfo",
             "getpid", "getppid", "gettid", "getuid", "geteuid", "getgid", "getegid", "exit", "exit_group"})
        rule(SCMP_ACT_ALLOW, name, {});
    // clang-format on

    // Landlock does not count opening for reading with O_TRUNC as writing.
    for (const auto& [name, flags] : {std::pair("open", 1U), {"openat", 2U}}) {
        rule(SCMP_ACT_ALLOW, name, {masked(flags, O_TRUNC, 0)});
        rule(SCMP_ACT_ALLOW, name, {masked(flags, O_ACCMODE, O_WRONLY)});
        rule(SCMP_ACT_ALLOW, name, {masked(flags, O_ACCMODE, O_RDWR)});
    }
    // Threads but no processes, so that one kill and one memory limit cover everything. The flags of
    // clone3 cannot be inspected, and ENOSYS makes the C library use clone.
    rule(SCMP_ACT_ALLOW, "clone", {masked(0, CLONE_THREAD, CLONE_THREAD)});
    rule(SCMP_ACT_ERRNO(ENOSYS), "clone3", {});
    for (const char* name : {"kill", "tgkill"})
        rule(SCMP_ACT_ALLOW, name, {equal(0, getpid())});
    rule(SCMP_ACT_ALLOW, "prlimit64", {equal(0, 0), equal(2, 0)});
    for (const int command : {F_GETFD, F_SETFD, F_GETFL, F_DUPFD_CLOEXEC})
        rule(SCMP_ACT_ALLOW, "fcntl", {equal(1, command)});
    for (const int request : {FIOCLEX, FIONCLEX})
        rule(SCMP_ACT_ALLOW, "ioctl", {equal(1, request)});

    ok = ok && seccomp_load(filter) == 0;
    seccomp_release(filter);
    return ok;
}

bool limit(int resource, rlim_t most) {
    rlimit bounds{};
    if (getrlimit(resource, &bounds) != 0)
        return false;
    bounds.rlim_cur = bounds.rlim_max = most < bounds.rlim_max ? most : bounds.rlim_max;
    return setrlimit(resource, &bounds) == 0;
}

bool dropCapabilities() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> none{};
    return syscall(SYS_capset, &header, none.data()) == 0;
}

} // namespace

/// Confines this process for good. Returns null, or the name of what the system does not offer.
extern "C" const char* tesseraConfine(const char* folder, const char* runtime, std::uint64_t addressBytes,
                                      std::uint64_t fileBytes) {
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || prctl(PR_SET_DUMPABLE, 0) != 0 ||
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || !limit(RLIMIT_AS, addressBytes) ||
        !limit(RLIMIT_FSIZE, fileBytes) || !limit(RLIMIT_NOFILE, 32) || !limit(RLIMIT_CORE, 0))
        return "resource limits";
    if (!restrictFiles(folder, runtime))
        return "Landlock";
    if (!dropCapabilities())
        return "capabilities";
    return restrictCalls() ? nullptr : "seccomp";
}
