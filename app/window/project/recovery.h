#pragma once

#include "project/project.h"

#include <QDateTime>
#include <QLockFile>

namespace tessera {

/// The file that a project belongs to, and when that was last changed as far as Tessera knows.
struct Home {
    QString path;
    QDateTime time;

    static Home at(const QString& path);
};

/// A window's copy of its unsaved work, in the user's data folder. A lock tells other windows that it is in
/// use, and a crash leaves it unlocked. For one thread at a time.
class Recovery {
public:
    struct Found {
        std::shared_ptr<Recovery> recovery;
        Project project;
        Home home;
    };

    Recovery();

    /// The newest work that no window holds. With a path, only work on that file.
    static std::optional<Found> abandoned(const QString& path = {});

    void write(const Project& project, const Home& home);
    void remove() const;

private:
    explicit Recovery(const QString& stem);

    QString m_stem;
    QLockFile m_lock;
};

} // namespace tessera
