#pragma once

#include <QFrame>

class QPushButton;
class QTabWidget;

namespace tessera {

class CodeEditor;
class Commands;
class ExemplarFinder;
class Comparison;
class FeatureList;
class LoopEditor;
class RequirementList;
class Session;
class SpecEditor;

/// The column beside the view: specification, report, follow-ups, features, checks, code, history and
/// parameters.
class SidePanel : public QFrame {
    Q_OBJECT
public:
    SidePanel(Session& session, ExemplarFinder& finder, LoopEditor& editor, Comparison& comparison,
              const Commands& commands);

    SpecEditor& specEditor() const { return *m_spec; }
    /// Where the keyboard can jump to.
    QList<QWidget*> areas() const;
    void showFeatures();

signals:
    /// Those of the shown solid that a requirement was measured on.
    void facesChosen(const std::vector<int>& faces);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareRoom();
    QWidget* makeSpecificationPane(const Commands& commands);
    QWidget* makeCodePane(QAction* run);
    void addDraftTab(QAction* refine);
    void showAttempt();
    void pointAtFeature(int feature);

    Session& m_session;
    SpecEditor* m_spec;
    FeatureList* m_features;
    RequirementList* m_checks;
    CodeEditor* m_code;
    QTabWidget* m_tabs;
    QWidget* m_parameters;
    bool m_showsReply = false;
};

} // namespace tessera
