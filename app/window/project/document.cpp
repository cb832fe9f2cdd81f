#include "window/project/document.h"

#include "formats/project_file.h"
#include "picture/drawing.h"
#include "project/storage.h"
#include "support/files.h"
#include "viewer/images.h"
#include "window/file_dialogs.h"
#include "window/habits.h"

#include <QAbstractButton>
#include <QMessageBox>

namespace tessera {
namespace {

constexpr int autosaveDelayMs = 1000;
/// An editor may write a file in several goes.
constexpr int scriptRestMs = 150;
constexpr int projectThumbnailSide = 128;

void ask(QWidget* window, const QString& question, QMessageBox::StandardButtons buttons,
         const std::function<void(int)>& answered) {
    auto* box = new QMessageBox(QMessageBox::Question, u"Tessera"_s, question, buttons, window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(buttons.testFlag(QMessageBox::Save) ? QMessageBox::Save : QMessageBox::Cancel);
    if (QAbstractButton* discard = box->button(QMessageBox::Discard))
        discard->setText(tr("&Don't Save"));
    QObject::connect(box, &QMessageBox::finished, window, answered);
    box->open();
}

} // namespace

Document::Document(Session& session, QWidget* window) : m_session(session), m_window(window) {
    for (QTimer* timer : {&m_autosave, &m_scriptAtRest})
        timer->setSingleShot(true);
    connect(&session, &Session::projectChanged, this, [this] {
        if (!m_autosave.isActive()) // Steady typing must not put it off.
            m_autosave.start(autosaveDelayMs);
        emit changed();
    });
    connect(&session, &Session::cleared, this, [this] { ++m_opened; });
    connect(&m_autosave, &QTimer::timeout, this, &Document::autosave);
    connect(&m_lane, &Lane::failed, this,
            [this](const QString& message) { emit m_session.announced(message, true); });
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, [this] { m_scriptAtRest.start(scriptRestMs); });
    connect(&m_scriptAtRest, &QTimer::timeout, this, &Document::followScript);
}

QString Document::stem() const {
    const QFileInfo file(path());
    return path().isEmpty() ? u"part"_s : file.dir().filePath(file.completeBaseName());
}

void Document::afterWriting(const std::function<void()>& then) {
    connect(&m_lane, &Lane::busyChanged, this, then, Qt::SingleShotConnection);
}

void Document::settle(const std::function<void()>& then) {
    if (m_lane.isBusy()) // A save may be on its way.
        return afterWriting([=, this] { settle(then); });
    if (!isModified())
        return then();
    ask(m_window,
        path().isEmpty() ? tr("Save this part as a project first?")
                         : tr("Save the changes to %1 first?").arg(QFileInfo(path()).fileName()),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, [=, this](int answer) {
            if (answer == QMessageBox::Save)
                save(then);
            else if (answer == QMessageBox::Discard)
                then();
        });
}

void Document::startNew() {
    settle([this] { m_session.open([] { return Project(); }, [this] { belongTo({}, {}); }); });
}

void Document::open(const QString& path) {
    settle([this, path] { load(path, true); });
}

void Document::recover(bool isQuiet) {
    settle([this, isQuiet] { load({}, isQuiet); });
}

void Document::load(const QString& path, bool isQuiet) {
    m_lane.append([=, this, before = m_session.project()](const std::stop_token&) {
        return [=, this, found = Recovery::abandoned(path), home = Home::at(path)] {
            if (found && (m_session.project() == before || !path.isEmpty()))
                takeUp(*found);
            else if (!path.isEmpty())
                m_session.open([path] { return readProject(path); },
                               [this, home] { belongTo(home, m_session.project()); });
            else if (!isQuiet)
                emit m_session.announced(tr("There is no unsaved work to recover."), false);
        };
    });
}

void Document::takeUp(const Recovery::Found& found) {
    m_session.open(
        [project = found.project] { return project; },
        [this, found] {
            belongTo(found.home, {});
            m_lane.append([old = std::exchange(m_recovery, found.recovery)](const std::stop_token&) {
                old->remove();
                return nullptr;
            });
            emit m_session.announced(tr("Recovered the work that was not saved when Tessera last stopped."),
                                     false);
            followScript();
        });
}

void Document::save(const std::function<void()>& then) {
    if (!isProjectPath(path()))
        return saveAs(then);
    if (m_lane.isBusy()) // An earlier save may be changing the file's time.
        return afterWriting([=, this] { save(then); });
    if (!QFile::exists(path()) || Home::at(path()).time == m_home.time)
        return write(path(), then);
    ask(m_window,
        tr("%1 has changed on disk since you opened it. Replace it with your version?")
            .arg(QFileInfo(path()).fileName()),
        QMessageBox::Yes | QMessageBox::Cancel, [=, this](int answer) {
            if (answer == QMessageBox::Yes)
                write(path(), then);
        });
}

void Document::saveAs(const std::function<void()>& then) {
    chooseNewFile(m_window, tr("Save the Project"), {tr("Tessera project (*.tessera)")}, stem(),
                  [=, this](const QString& chosen) {
                      // The dialog has asked about replacing only the name that it gave.
                      if (!isProjectPath(chosen) && QFile::exists(chosen + u".tessera"_s))
                          emit m_session.announced(
                              tr("%1 is there already. Choose it by its whole name to replace it.")
                                  .arg(chosen + u".tessera"_s),
                              true);
                      else
                          write(isProjectPath(chosen) ? chosen : chosen + u".tessera"_s, then);
                  });
}

void Document::write(const QString& path, const std::function<void()>& then) {
    m_lane.append([=, this, project = m_session.project(), recovery = m_recovery,
                   opened = m_opened](const std::stop_token&) {
        writeProject(path, project);
        recovery->remove();
        return [=, this, home = Home::at(path)] {
            if (opened != m_opened)
                return;
            belongTo(home, project);
            emit m_session.announced(tr("Saved %1").arg(QFileInfo(path).fileName()), false);
            if (then)
                then();
        };
    });
}

void Document::close(const std::function<void()>& then) {
    const auto leave = [this, then] {
        m_saved = m_session.project();
        m_lane.append([then, recovery = m_recovery](const std::stop_token&) {
            recovery->remove();
            return then;
        });
    };
    m_session.afterExports([this, leave] { settle(leave); });
}

void Document::belongTo(const Home& home, const Project& saved) {
    m_home = home;
    m_saved = saved;
    m_autosave.start(0);
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (extensionOf(path()) == u"py") // The folder too, since many editors put a new file in its place.
        m_watcher.addPaths({path(), QFileInfo(path()).path()});
    if (!path().isEmpty())
        habits::noteRecentFile(path());
    if (!path().isEmpty() && m_session.shown())
        m_lane.append([file = path(), mesh = m_session.shown()->outcome.solid.mesh](const std::stop_token&) {
            // A cache that cannot be written is not worth a message.
            if (QDir().mkpath(QFileInfo(habits::thumbnailPath(file)).path()))
                imageOf(drawMesh(mesh, projectThumbnailSide)).save(habits::thumbnailPath(file));
            return nullptr;
        });
    emit changed();
}

void Document::autosave() {
    if (m_lane.isBusy())
        return m_autosave.start(autosaveDelayMs / 10);
    m_lane.append([this, isNeeded = isModified(), project = m_session.project(), home = m_home,
                   recovery = m_recovery](const std::stop_token&) -> Lane::Finish {
        try {
            isNeeded ? recovery->write(project, home) : recovery->remove();
            return [this] { m_hasAutosaveFailed = false; };
        } catch (const Error& error) {
            return [this, reason = error.message()] {
                if (!std::exchange(m_hasAutosaveFailed, true))
                    emit m_session.announced(
                        tr("Your work is not safe from a crash until you save it. %1").arg(reason), true);
            };
        }
    });
}

void Document::followScript() {
    const Home now = Home::at(path());
    if (extensionOf(path()) != u"py" || !now.time.isValid() || now.time == m_home.time)
        return;
    m_home = now;
    m_watcher.addPath(path());
    m_session.reload(path());
}

} // namespace tessera
