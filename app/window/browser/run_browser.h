#pragma once

#include "bench/trial.h"
#include "window/browser/run_model.h"
#include "window/lane.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace tessera {

class CaseView;
class Gallery;
class Session;

/// A window on the results of a benchmark, worst first.
class RunBrowser : public QWidget {
    Q_OBJECT
public:
    /// Reruns ask the session's own provider, never one that a run names.
    RunBrowser(const QString& path, const Session& session, QWidget* parent);
    ~RunBrowser() override;

    /// Shows how each result has changed since another run.
    void compareWith(const QString& path);
    const RunModel& model() const { return m_model; }

private:
    QWidget* makeBar();
    void load(const QString& baselinePath);
    void applyFilter();
    void showCase(const Result& result);
    void rerun(const QString& specification, const std::optional<QString>& code);

    const Session& m_session;
    QString m_path;
    std::shared_ptr<Run> m_run;
    RunModel m_model;
    std::optional<Result> m_current;
    QLineEdit* m_words;
    QComboBox* m_arms;
    QComboBox* m_verdicts;
    QComboBox* m_order;
    QLabel* m_status;
    Gallery* m_gallery;
    CaseView* m_case;
    Replies m_replies;
    std::shared_ptr<Run> m_loaded;      ///< The lane's own pointer to the run.
    std::optional<Examiner> m_examiner; ///< On the lane only.
    Lane m_lane;
};

} // namespace tessera
