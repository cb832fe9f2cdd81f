#pragma once

#include <QCoreApplication>
#include <QString>
#include <stdexcept>
#include <stop_token>

namespace tessera {

using namespace Qt::StringLiterals;

/// Marks text that a person reads.
inline QString tr(const char* text) {
    return QCoreApplication::translate("tessera", text);
}

/// A failure in words that a person or a model can act on.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// A file could not be written. That says nothing of the work that was to go into it.
class WriteError : public Error {
public:
    WriteError(const QString& path, const QString& cause)
        : Error(tr("Cannot write %1: %2.").arg(path, cause)) {}
};

/// The caller asked to stop. Not an Error, so that no handler reports it as one.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "Cancelled."; }
};

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace tessera
