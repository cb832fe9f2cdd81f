#include "support/memory.h"

#include <sys/resource.h>
#include <unistd.h>

namespace tessera {

qint64 physicalMemory() {
    return qint64(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE);
}

void limitOwnMemory(double share) {
    const auto bytes = static_cast<rlim_t>(share * double(physicalMemory()));
    const rlimit limit{bytes, bytes};
    ::setrlimit(RLIMIT_DATA, &limit);
}

} // namespace tessera
