#pragma once

#include "window/project/recovery.h"
#include "window/session.h"

#include <QFileSystemWatcher>

namespace tessera {

/// The session's project as a file: opening, saving, asking before work is dropped, and keeping a copy
/// against a crash. Files are written on a thread of their own, so that no build or model holds a save up.
class Document : public QObject {
    Q_OBJECT
public:
    Document(Session& session, QWidget* window);

    /// The file that was opened or saved last, of any format, or nothing.
    const QString& path() const { return m_home.path; }
    /// That path without its extension, to suggest for others.
    QString stem() const;
    bool isModified() const { return m_session.project() != m_saved; }

    void startNew();
    /// Takes up unsaved work on that file, if a crash has left any.
    void open(const QString& path);
    /// Takes up the newest work that a crash has left. If there is none, it says so unless it `isQuiet`.
    void recover(bool isQuiet);
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    /// Calls `then` once the work is saved or given up, and its copy is gone.
    void close(const std::function<void()>& then);

signals:
    /// The path, or whether it is modified.
    void changed();

private:
    /// Calls `then` once the work is saved or the user has given it up.
    void settle(const std::function<void()>& then);
    /// For a lane that is busy.
    void afterWriting(const std::function<void()>& then);
    void load(const QString& path, bool isQuiet);
    void takeUp(const Recovery::Found& found);
    void write(const QString& path, const std::function<void()>& then);
    void belongTo(const Home& home, const Project& saved);
    void autosave();
    void followScript();

    Session& m_session;
    QWidget* m_window;
    Home m_home;
    Project m_saved;
    int m_opened = 0; ///< Counts the projects, so that a late save is not taken for that of the next.
    std::shared_ptr<Recovery> m_recovery = std::make_shared<Recovery>();
    QTimer m_autosave;
    bool m_hasAutosaveFailed = false;
    QFileSystemWatcher m_watcher;
    QTimer m_scriptAtRest;
    Lane m_lane;
};

} // namespace tessera
