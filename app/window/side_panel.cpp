#include "window/side_panel.h"

#include "window/code_editor.h"
#include "window/command_list.h"
#include "window/commands.h"
#include "window/compare/compare_panel.h"
#include "window/compare/comparison.h"
#include "window/exemplar_finder.h"
#include "window/feature_list.h"
#include "window/follow_up_box.h"
#include "window/loop_editor.h"
#include "window/parameter_panel.h"
#include "window/phrases.h"
#include "window/project/history_list.h"
#include "window/report_view.h"
#include "window/requirement_list.h"
#include "window/spec_editor.h"
#include "window/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QTabWidget>

namespace tessera {
namespace {

/// Quick work should not make the buttons flicker.
constexpr int busyDelayMs = 250;
/// A longer list gets a turn of the event loop to itself.
constexpr size_t mostLoopsListedAtOnce = 200;
constexpr int roomyHeight = 720;

QPushButton* buttonFor(QAction* action) {
    auto* button = new QPushButton(phrases::plain(action->iconText()));
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

SidePanel::SidePanel(Session& session, ExemplarFinder& finder, LoopEditor& editor, Comparison& comparison,
                     const Commands& commands)
    : m_session(session), m_spec(new SpecEditor), m_features(new FeatureList),
      m_checks(new RequirementList(session)), m_code(new CodeEditor), m_tabs(new QTabWidget),
      m_parameters(new QWidget) {
    setObjectName(u"sidePanel"_s);
    setMinimumWidth(340);
    m_tabs->setAccessibleName(tr("Details of the part"));
    m_tabs->addTab(m_features, tr("Features"));
    m_tabs->addTab(makeCodePane(commands.runCode), tr("Code"));
    m_tabs->addTab(new ComparePanel(comparison, commands.chooseReference), tr("Compare"));
    m_tabs->addTab(m_checks, tr("Checks"));
    m_tabs->addTab(new HistoryList(session), tr("History"));
    connect(m_checks, &RequirementList::chosen, this, [this](const Requirement& requirement) {
        const bool isOfThisText = m_session.shown() && m_session.shown()->specification == m_spec->text();
        m_spec->point(isOfThisText ? requirement.words : std::vector<Span>());
        emit facesChosen(requirement.faces);
    });
    connect(&comparison, &Comparison::referenceChanged, this, [this, &comparison] {
        if (!comparison.name().isEmpty())
            m_tabs->setCurrentIndex(2);
    });
    auto* halves = new QSplitter(Qt::Vertical);
    halves->setObjectName(u"rows"_s);
    halves->setChildrenCollapsible(false);
    halves->addWidget(makeSpecificationPane(commands));
    halves->addWidget(m_tabs);
    halves->setStretchFactor(1, 1); // The text box holds still as parameters come and go.
    halves->setSizes({310, 450});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 10);
    column->setSpacing(10);
    column->addWidget(halves, 1);
    column->addWidget(m_parameters);
    (new QVBoxLayout(m_parameters))->addWidget(new ParameterPanel(session));
    m_parameters->layout()->setContentsMargins({});
    connect(m_tabs, &QTabWidget::currentChanged, this, &SidePanel::shareRoom);

    connect(m_spec, &SpecEditor::textChanged, this, [this] {
        if (const QString text = m_spec->text(); text != m_session.specification())
            m_session.setSpecification(text);
    });
    connect(&session, &Session::specificationChanged, this, [this, &finder] {
        if (const QSignalBlocker quiet(m_spec); m_spec->text() != m_session.specification())
            m_spec->replaceText(m_session.specification());
        finder.setSpecification(m_session.specification());
    });
    connect(&session, &Session::cleared, this, [this] {
        const QSignalBlocker quiet(m_spec);
        m_spec->setPlainText(
            m_session.specification()); // Its own undoing must not reach into another project.
        m_features->clear();
        if (m_session.project().steps.empty() && m_tabs->currentIndex() > 1)
            m_tabs->setCurrentWidget(m_features);
        m_code->replaceCode({});
        m_code->insertPlainText(QString(m_session.project().code));
    });
    connect(&finder, &ExemplarFinder::selectionChanged, this,
            [this, &finder] { m_spec->showTiling(finder.selectedFor(), finder.selection().tiling); });
    connect(m_features, &FeatureList::featureChosen, this, &SidePanel::pointAtFeature);
    connect(m_features, &FeatureList::loopChosen, &editor, [&editor](const QString& id, bool toEdit) {
        const bool isOnShownPart =
            editor.subject() && std::ranges::count(editor.subject()->sites, id, &Site::id) > 0;
        if (isOnShownPart && editor.picked() != QStringList{id})
            editor.pick(id);
        if (isOnShownPart && toEdit)
            emit editor.focusWanted();
    });
    connect(&editor, &LoopEditor::pickChanged, this,
            [this, &editor] { m_features->pointAt(editor.picked().value(0)); });
    connect(m_tabs, &QTabWidget::currentChanged, &session, [&session](int tab) {
        if (tab == 1)
            session.prepareScripts();
    });
    connect(&session, &Session::attempted, this, &SidePanel::showAttempt);
    addDraftTab(commands.refine);
    connect(&session, &Session::replyProgressed, this, [this](const QString& text) {
        m_showsReply = true;
        m_tabs->setCurrentIndex(1);
        m_code->replaceCode(text);
        m_code->verticalScrollBar()->setValue(m_code->verticalScrollBar()->maximum());
    });
    connect(&session, &Session::busyChanged, this, [this](bool busy) {
        if (!busy && std::exchange(m_showsReply, false))
            m_code->replaceCode(m_session.shown() && m_session.project().code.isEmpty()
                                    ? m_session.shown()->code
                                    : m_session.project().code);
    });
}

/// On a low screen the parameters give way to every tab but Features and Code.
void SidePanel::shareRoom() {
    m_parameters->setVisible(height() >= roomyHeight || m_tabs->currentIndex() < 2);
}

void SidePanel::resizeEvent(QResizeEvent* /*event*/) {
    shareRoom();
}

QWidget* SidePanel::makeSpecificationPane(const Commands& commands) {
    QPushButton* generate = buttonFor(commands.generate);
    generate->setProperty("role", u"primary"_s);
    QPushButton* stop = buttonFor(commands.stop);
    auto* working = new QProgressBar;
    working->setRange(0, 0);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(generate);
    buttons->addWidget(stop);
    buttons->addWidget(working, 1);
    buttons->addStretch();
    buttons->addWidget(buttonFor(commands.exportPart));

    const auto showBusy = [=](bool busy) {
        generate->setVisible(!busy);
        stop->setVisible(busy);
        working->setVisible(busy);
    };
    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    connect(delay, &QTimer::timeout, this, [=] { showBusy(true); });
    connect(&m_session, &Session::busyChanged, this, [=](bool busy) {
        busy ? delay->start(busyDelayMs) : delay->stop();
        showBusy(false);
    });
    stop->hide();
    working->hide();

    auto* report = new ReportView(m_session);
    connect(report, &ReportView::wordsChosen, this,
            [this](Span span) { m_spec->point(span.empty() ? std::vector<Span>() : std::vector{span}); });
    connect(report, &ReportView::answered, m_spec, &SpecEditor::replaceText);
    connect(report, &ReportView::checksWanted, this, [this] { m_tabs->setCurrentWidget(m_checks); });
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(0, 0, 0, 4);
    column->setSpacing(10);
    column->addWidget(theme::label(tr("Specification"), "heading"));
    column->addWidget(m_spec, 1);
    column->addLayout(buttons);
    column->addWidget(report);
    column->addWidget(new FollowUpBox(m_session));
    return pane;
}

QWidget* SidePanel::makeCodePane(QAction* run) {
    m_code->setObjectName(u"code"_s);
    m_code->setPlaceholderText(tr("CadQuery code, with its solid in “result”"));
    connect(run, &QAction::triggered, this, [this] { m_session.runCode(m_code->toPlainText()); });
    connect(m_code, &CodeEditor::edited, this, [this] { m_session.setCode(m_code->toPlainText()); });
    auto* row = new QHBoxLayout;
    row->addWidget(buttonFor(run));
    row->addStretch();
    row->addWidget(theme::label(tr("Runs in a sandbox"), "muted"));
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(m_code);
    column->addLayout(row);
    return pane;
}

/// It is there only while the part is TCADGen's.
void SidePanel::addDraftTab(QAction* refine) {
    auto* list = new CommandList;
    QLabel* summary = theme::label({}, "muted");
    summary->setObjectName(u"draftSummary"_s);
    auto* row = new QHBoxLayout;
    row->addWidget(summary, 1);
    row->addWidget(buttonFor(refine));
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->addWidget(list);
    column->addLayout(row);
    const int tab = m_tabs->addTab(pane, tr("Draft"));
    m_tabs->setTabVisible(tab, false);
    connect(&m_session, &Session::attempted, this, [=, this] {
        const Attempt& attempt = *m_session.latest();
        summary->setText(list->present(attempt.outcome.draft));
        if (summary->text().isEmpty() && m_tabs->currentIndex() == tab)
            m_tabs->setCurrentIndex(0);
        m_tabs->setTabVisible(tab, !summary->text().isEmpty());
        if (attempt.source == Attempt::Generating && !summary->text().isEmpty() &&
            (attempt.outcome.draft.refinement || m_tabs->currentIndex() == 1))
            m_tabs->setCurrentIndex(tab);
    });
}

void SidePanel::showAttempt() {
    const Attempt& attempt = *m_session.latest();
    const Outcome& outcome = attempt.outcome;
    if (attempt.source == Attempt::Parameter && outcome.status == Status::Failed)
        return; // The marks, the features and the code stay those of the part in view.
    m_spec->showUnmet(attempt.specification, outcome.unmet());
    if (outcome.draft.part.features.empty())
        return;
    m_showsReply = false;
    if (attempt.subject && attempt.subject->sites.size() > mostLoopsListedAtOnce)
        QTimer::singleShot(0, this, &SidePanel::showFeatures);
    else
        showFeatures();
    const QString& own = m_session.project().code;
    if (!own.isEmpty())
        m_code->replaceCode(own);
    else
        m_code->replaceCode(attempt.code);
    m_code->markLine(outcome.faultyLine);
    if (outcome.faultyLine > 0)
        m_tabs->setCurrentIndex(1);
}

void SidePanel::showFeatures() {
    const Attempt* attempt = m_session.latest();
    if (attempt && attempt->outcome.draft.part.features.empty())
        attempt = m_session.shown();
    static const std::vector<Site> none;
    if (attempt)
        m_features->present(attempt->outcome, attempt->subject ? attempt->subject->sites : none);
}

QList<QWidget*> SidePanel::areas() const {
    return {m_spec, findChild<QLineEdit*>(u"followUp"_s), m_tabs};
}

void SidePanel::pointAtFeature(int feature) {
    std::vector<Span> words;
    if (const Attempt* attempt = m_session.latest(); attempt && attempt->specification == m_spec->text())
        for (const Fact& fact : attempt->outcome.draft.facts)
            if (fact.feature == feature)
                words.push_back(fact.span);
    m_spec->point(words);
}

} // namespace tessera
