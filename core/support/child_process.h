#pragma once

#include <QByteArray>
#include <QStringList>
#include <chrono>
#include <optional>

namespace tessera {

/// Whole messages over a socket, each after its length in eight little-endian bytes.
class Channel {
public:
    /// Where a child process finds its end. OCCT and scripts print to the standard streams.
    static constexpr int childDescriptor = 3;

    explicit Channel(int descriptor) : m_descriptor(descriptor) {}
    /// In a child process. It ends that process when the parent goes, even if it hangs.
    static Channel toParent();

    /// False if the other side is gone.
    bool send(QByteArrayView message) const;
    /// True as soon as receive() would not have to wait for a message to begin.
    bool waitForMessage(std::chrono::milliseconds timeout) const;
    /// Nothing if the other side is gone.
    std::optional<QByteArray> receive() const;

private:
    int m_descriptor;
};

/// A helper process, killed with this object. It gets only the environment it is given, so no keys.
/// Unlike QProcess it needs no event loop and may move between threads.
class ChildProcess {
public:
    ChildProcess(const QString& program, const QStringList& arguments, const QStringList& environment);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    Channel channel() const { return Channel(m_socket); }
    int id() const { return m_id; }

private:
    int m_socket = -1;
    int m_id = 0;
};

/// Turns this process into another program. Returns only by throwing.
[[noreturn]] void replaceProcess(const QString& program, const QStringList& arguments);

} // namespace tessera
