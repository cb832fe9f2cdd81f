#include "window/browser/run_browser.h"

#include "metrics/deviation.h"
#include "reader/reader.h"
#include "viewer/images.h"
#include "window/browser/case_view.h"
#include "window/browser/gallery.h"
#include "window/file_dialogs.h"
#include "window/session.h"
#include "window/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace tessera {
namespace {

constexpr int comparisonSide = 460;
/// A smaller change of IoU is within the error of measuring it.
constexpr double leastChange = 0.005;
/// The choices that come before the verdicts.
enum Kind { Everything, Failures, Regressions, FirstVerdict };

} // namespace

RunBrowser::RunBrowser(const QString& path, const Session& session, QWidget* parent)
    : QWidget(parent, Qt::Window), m_session(session), m_path(path), m_words(new QLineEdit),
      m_arms(new QComboBox), m_verdicts(new QComboBox), m_order(new QComboBox),
      m_status(theme::label(tr("Reading…"), "muted")),
      m_gallery(new Gallery(m_model, [this](const QString& name) { return m_run->pathOf(name); })),
      m_case(new CaseView) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_StyledBackground);
    setObjectName(u"runBrowser"_s);
    m_status->setObjectName(u"runStatus"_s);
    m_status->setWordWrap(true);
    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins(10, 10, 6, 8);
    column->addWidget(makeBar());
    column->addWidget(m_gallery, 1);
    column->addWidget(m_status);
    auto* halves = new QSplitter;
    halves->setHandleWidth(1);
    halves->setChildrenCollapsible(false);
    halves->addWidget(left);
    halves->addWidget(m_case);
    halves->setStretchFactor(0, 1);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(halves);
    theme::resizeWithinScreen(*this, {1280, 800});
    halves->setSizes({width() * 3 / 5, width() * 2 / 5});

    connect(m_gallery->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid())
                    showCase(m_model.at(index).result);
            });
    connect(m_case, &CaseView::rerunWanted, this, &RunBrowser::rerun);
    connect(&m_lane, &Lane::failed, m_status, &QLabel::setText);
    load({});
}

RunBrowser::~RunBrowser() {
    delete m_gallery; // It refers to the model.
}

QWidget* RunBrowser::makeBar() {
    m_words->setObjectName(u"filter"_s);
    m_words->setPlaceholderText(tr("Filter"));
    m_words->setClearButtonEnabled(true);
    m_verdicts->addItems({tr("All verdicts"), tr("Failures"), tr("Regressions")});
    for (int i = 0; i < verdictKeys().size(); ++i)
        m_verdicts->addItem(nameOf(static_cast<Verdict>(i)));
    m_order->addItems({tr("Worst first"), tr("Best first"), tr("Largest CD"), tr("Worst at true size"),
                       tr("By id"), tr("Largest fall")});
    auto* compare = new QPushButton(tr("Compare…"));
    compare->setToolTip(tr("Compare with an earlier run"));
    auto* bar = new QWidget;
    auto* grid = new QGridLayout(bar);
    grid->setContentsMargins(4, 0, 4, 0);
    grid->addWidget(m_words, 0, 0, 1, 2);
    grid->addWidget(compare, 0, 2);
    for (int column = 0;
         const auto& [box, name] :
         {std::pair(m_arms, tr("Engine")), {m_verdicts, tr("Verdict")}, {m_order, tr("Order")}}) {
        box->setAccessibleName(name);
        box->setMinimumSize(130, 28);
        grid->setColumnStretch(column, 1);
        grid->addWidget(box, 1, column++);
        connect(box, &QComboBox::currentIndexChanged, this, &RunBrowser::applyFilter);
    }

    connect(m_words, &QLineEdit::textChanged, this, &RunBrowser::applyFilter);
    connect(compare, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Compare with an Earlier Run"), tr("Runs (run.json)"),
                   [this](const QString& path) { compareWith(path); });
    });
    return bar;
}

void RunBrowser::compareWith(const QString& path) {
    load(path);
}

void RunBrowser::load(const QString& baselinePath) {
    m_lane.append([this, baselinePath, library = m_session.settings().libraryPath()](const std::stop_token&) {
        if (!baselinePath.isEmpty() && !Run::isAt(baselinePath))
            throw Error(tr("%1 holds no run.").arg(baselinePath));
        const std::optional<Run> baseline =
            baselinePath.isEmpty() ? std::nullopt : std::optional<Run>(std::in_place, baselinePath);
        if (!m_examiner) {
            m_loaded = std::make_shared<Run>(m_path);
            const QString own = textField(m_loaded->setup(), "/library");
            m_examiner.emplace(*m_loaded, m_replies, QFile::exists(own) ? own : library);
        }
        return [this, run = m_loaded, isCompared = baseline.has_value(),
                rows = RunModel::rowsOf(*m_loaded, baseline ? &*baseline : nullptr)]() mutable {
            m_run = run;
            setWindowTitle(tr("%1 – Tessera").arg(run->folder().dirName()));
            QStringList arms{tr("All engines")};
            for (const RunModel::Row& row : rows)
                if (row.arm != arms.back())
                    arms << row.arm;
            m_model.setRows(std::move(rows));
            if (m_arms->count() == 0)
                m_arms->addItems(arms);
            if (isCompared)
                m_order->setCurrentIndex(RunModel::ByChange);
            applyFilter();
        };
    });
}

void RunBrowser::applyFilter() {
    const int kind = m_verdicts->currentIndex();
    const auto passes = [kind](const RunModel::Row& row) {
        return kind == Failures      ? row.verdict != Verdict::Right
               : kind == Regressions ? row.change.value_or(0) < -leastChange
                                     : kind == Everything || int(row.verdict) == kind - FirstVerdict;
    };
    m_model.setFilter({m_words->text(), m_arms->currentIndex() > 0 ? m_arms->currentText() : QString(),
                       passes, static_cast<RunModel::Order>(m_order->currentIndex())});
    const std::vector<RunModel::Row>& rows = m_model.rows();
    const auto countOf = [&](double sign) {
        return std::ranges::count_if(
            rows, [&](const auto& row) { return row.change.value_or(0) * sign > leastChange; });
    };
    QString status = tr("%1 of %2 results. Each is on the left of its reference.")
                         .arg(m_model.rowCount())
                         .arg(rows.size());
    if (std::ranges::any_of(rows, [](const auto& row) { return row.change.has_value(); }))
        status +=
            u' ' + tr("Since the earlier run, %1 are worse and %2 better.").arg(countOf(-1)).arg(countOf(1));
    m_status->setText(status);
    m_gallery->setCurrentIndex(m_model.index(0));
}

void RunBrowser::showCase(const Result& result) {
    m_current = result;
    const Json details = m_run->detailsOf(result);
    m_case->present(result, details);
    m_lane.replace([this, result, details](const std::stop_token& stop) -> Lane::Finish {
        if (result.verdict() > Verdict::Wrong)
            return nullptr;
        try {
            Kernel& kernel = m_examiner->kernel;
            const Reference reference(
                specimenOf(kernel, toPart(recordOf(*m_loaded, result).program(), result.id()), stop));
            // The reader's part needs no Python.
            const bool isRead = result.text("/engine") == u"reader" && result.text("/status") == u"ok";
            const Part answer = isRead ? readSpecification(textField(details, "/spec")).part
                                       : partOf(u"Script"_s, Script{textField(details, "/code")});
            const Specimen part = specimenOf(kernel, answer, stop);
            const Deviation deviation =
                Deviation::of(part.mesh, reference.score(part).trueSize.pose, reference.surface());
            return [this, picture = imageOf(deviation.picture(comparisonSide))] {
                m_case->showDeviation(picture, {});
            };
        } catch (const Error& error) {
            return [this, message = error.message()] { m_case->showDeviation({}, message); };
        }
    });
}

void RunBrowser::rerun(const QString& specification, const std::optional<QString>& code) {
    const Result old = *m_current;
    const Arm arm{old.text("/engine"), m_session.settings().provider.value_or(Provider()),
                  old.text("/strategy"), integerField(old.json, "/k"), old.text("/weights")};
    if (!code && arm.engine != u"reader" && arm.engine != u"tcadgen" && arm.provider.endpoint.isEmpty())
        return m_status->setText(tr("Set a model up in the main window to rerun the text."));
    m_status->setText(tr("Running %1…").arg(old.id()));
    m_lane.append([=, this](const std::stop_token& stop) {
        Case given = Case::of(recordOf(*m_loaded, old), {}, m_examiner->kernel, *m_loaded, stop);
        given.specification = specification;
        Result result = m_examiner->examine(
            given, arm, code ? std::optional(Program{Program::CadQuery, code->toUtf8()}) : std::nullopt,
            stop);
        if (result.verdict() >= Verdict::Unanswered)
            throw Error(result.text("/message"));
        result.json.update({{"id", old.id()}, {"case", given.id}, {"arm", old.arm()}, {"revised", true}});
        m_loaded->append(result);
        return [this, result] {
            m_model.replace(result);
            m_status->setText(tr("%1: %2").arg(result.id(), nameOf(result.verdict())));
            if (m_current->id() == result.id() && m_current->arm() == result.arm())
                showCase(result);
        };
    });
}

} // namespace tessera
