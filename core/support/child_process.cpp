#include "support/child_process.h"

#include "support/error.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <QFile>
#include <QtEndian>
#include <array>
#include <csignal>
#include <thread>
#include <vector>

namespace tessera {
namespace {

/// A null-terminated array of C strings, as exec wants it.
class Strings {
public:
    explicit Strings(const QStringList& items) {
        for (const QString& item : items)
            m_bytes.push_back(QFile::encodeName(item));
        for (QByteArray& bytes : m_bytes)
            m_pointers.push_back(bytes.data());
        m_pointers.push_back(nullptr);
    }
    char* const* data() const { return m_pointers.data(); }

private:
    std::vector<QByteArray> m_bytes;
    std::vector<char*> m_pointers;
};

template <class Step>
bool transferAll(qsizetype size, Step step) {
    for (qsizetype done = 0; done < size;) {
        const ssize_t moved = step(done, size - done);
        if (moved == 0 || (moved < 0 && errno != EINTR))
            return false;
        done += std::max<ssize_t>(moved, 0);
    }
    return true;
}

bool sendAll(int socket, const void* data, qsizetype size) {
    return transferAll(size, [&](qsizetype at, size_t left) {
        return ::send(socket, static_cast<const char*>(data) + at, left, MSG_NOSIGNAL);
    });
}

bool receiveAll(int socket, void* data, qsizetype size) {
    return transferAll(size, [&](qsizetype at, size_t left) {
        return ::recv(socket, static_cast<char*>(data) + at, left, 0);
    });
}

Error cannotStart(const QString& program, int code) {
    return Error(tr("Cannot start %1: %2.").arg(program, qt_error_string(code)));
}

} // namespace

bool Channel::send(QByteArrayView message) const {
    const qint64_le size(message.size());
    return sendAll(m_descriptor, &size, sizeof size) && sendAll(m_descriptor, message.data(), message.size());
}

bool Channel::waitForMessage(std::chrono::milliseconds timeout) const {
    pollfd watch{m_descriptor, POLLIN, 0};
    return ::poll(&watch, 1, static_cast<int>(timeout.count())) > 0;
}

std::optional<QByteArray> Channel::receive() const {
    qint64_le size(0);
    if (!receiveAll(m_descriptor, &size, sizeof size))
        return {};
    QByteArray message(size, Qt::Uninitialized);
    if (!receiveAll(m_descriptor, message.data(), message.size()))
        return {};
    return message;
}

Channel Channel::toParent() {
    std::thread([] {
        pollfd watch{childDescriptor, POLLRDHUP, 0};
        while (::poll(&watch, 1, -1) <= 0) {
        }
        std::_Exit(0);
    }).detach();
    return Channel(childDescriptor);
}

ChildProcess::ChildProcess(const QString& program, const QStringList& arguments,
                           const QStringList& environment) {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw cannotStart(program, errno);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], Channel::childDescriptor);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    const Strings argv(QStringList{program} + arguments);
    const int failure =
        ::posix_spawn(&m_id, argv.data()[0], &actions, nullptr, argv.data(), Strings(environment).data());
    posix_spawn_file_actions_destroy(&actions);

    ::close(ends[1]);
    if (failure != 0) {
        ::close(ends[0]);
        throw cannotStart(program, failure);
    }
    m_socket = ends[0];
}

ChildProcess::~ChildProcess() {
    ::close(m_socket);
    ::kill(m_id, SIGKILL);
    while (::waitpid(m_id, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void replaceProcess(const QString& program, const QStringList& arguments) {
    const Strings argv(QStringList{program} + arguments);
    ::execv(argv.data()[0], argv.data());
    throw cannotStart(program, errno);
}

} // namespace tessera
