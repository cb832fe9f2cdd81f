#include "window/report_view.h"

#include "formats/parameters.h"
#include "window/phrases.h"
#include "window/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QGridLayout>
#include <QLabel>
#include <QTextBrowser>

namespace tessera {
namespace {

using theme::Role;

constexpr int mostRemarks = 40;
constexpr int tallestDetails = 150;
/// In a lower window the details scroll sooner.
constexpr int lowWindow = 600;

QString anchor(const QString& scheme, qsizetype first, qsizetype second, Role role, const QString& text) {
    return uR"(<a href="%1:#%2-%3" style="color: %4; text-decoration: none">%5</a>)"_s.arg(
        scheme, QString::number(first), QString::number(second), theme::colour(role).name(),
        text.toHtmlEscaped());
}

QString paragraphOf(const QString& html) {
    return uR"(<p style="margin: 0 0 4px">%1</p>)"_s.arg(html);
}

QString paragraph(const Remark& remark, Role role, const QString& prefix = u"%1"_s) {
    return paragraphOf(anchor(u"words"_s, remark.span.begin, remark.span.end, role, prefix.arg(remark.text)));
}

QString paragraphsOf(const std::vector<Question>& questions) {
    QString html;
    for (qsizetype i = 0; const Question& question : questions) {
        QStringList answers;
        for (const Question::Answer& answer : question.answers)
            answers << u"<b>%1</b>"_s.arg(anchor(u"answer"_s, i, answers.size(), Role::Accent, answer.label));
        html += paragraph({question.text, question.span}, Role::Text) +
                paragraphOf(answers.join(u" &nbsp;·&nbsp; "_s));
        ++i;
    }
    return html;
}

QString tallyOf(const std::vector<Requirement>& requirements) {
    QStringList parts;
    for (const auto& [state, text] : {std::pair(Requirement::Met, tr("%1 met")),
                                      {Requirement::Unmet, tr("%1 unmet")},
                                      {Requirement::Changed, tr("%1 changed since")},
                                      {Requirement::Unchecked, tr("%1 not checked")}})
        if (const qsizetype count = std::ranges::count(requirements, state, &Requirement::state); count > 0)
            parts << text.arg(count);
    return parts.isEmpty() ? QString()
                           : paragraphOf(anchor(u"checks"_s, 0, 0, Role::Accent,
                                                tr("Checks: %1").arg(parts.join(u", "_s))));
}

QString paragraphs(const std::vector<Remark>& remarks, Role role, const QString& prefix) {
    QString html;
    for (const Remark& remark : remarks | std::views::take(mostRemarks))
        html += paragraph({phrases::localised(remark.text), remark.span}, role, prefix);
    if (remarks.size() > mostRemarks)
        html += paragraph({tr("… and %1 more").arg(remarks.size() - mostRemarks)}, role);
    return html;
}

std::vector<Remark> changedValuesOf(const Attempt& attempt) {
    std::vector<Remark> changes;
    for (const Adjustable& parameter : parametersOf(attempt.outcome.draft.part))
        if (const auto given = attempt.givenValues.find(parameter.name); given != attempt.givenValues.end())
            changes.push_back(
                {tr("%1 from %2 to %3")
                     .arg(parameter.name, phrases::number(given->second), phrases::number(parameter.value))});
    return changes;
}

QString successOf(const Attempt& attempt) {
    switch (attempt.source) {
    case Attempt::Code:
        return tr("Built from the code");
    case Attempt::File:
        return tr("Opened");
    case Attempt::Edit:
        return tr("Edited: %1").arg(attempt.name);
    case Attempt::Parameter:
        return attempt.givenValues.empty()       ? tr("Rebuilt with its first values")
               : attempt.specification.isEmpty() ? tr("Rebuilt with your values")
                                                 : tr("Rebuilt with your values, not the text's");
    default:
        return attempt.outcome.engine == EngineKind::Model     ? tr("Built by the model")
               : attempt.outcome.engine == EngineKind::Tcadgen ? tr("Drafted by TCADGen")
               : attempt.outcome.engine == EngineKind::Cadllm ? tr("Drafted by TCADGen, refined by the model")
                                                              : tr("Built as specified");
    }
}

} // namespace

ReportView::ReportView(const Session& session)
    : m_session(session), m_icon(new QLabel), m_headline(theme::label({}, "heading")),
      m_details(new QTextBrowser) {
    m_headline->setWordWrap(true);
    m_icon->setFixedWidth(18);
    m_details->setOpenLinks(false);
    m_details->setFocusPolicy(Qt::TabFocus); // For the answers to a question.
    m_details->setAccessibleName(tr("Report"));
    m_details->document()->setDocumentMargin(0);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->addWidget(m_icon, 0, 0, Qt::AlignTop);
    grid->addWidget(m_headline, 0, 1);
    grid->addWidget(m_details, 1, 1);

    connect(m_details, &QTextBrowser::anchorClicked, this, &ReportView::follow);
    connect(m_details->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ReportView::fitDetails);
    for (const auto signal : {&Session::attempted, &Session::specificationChanged})
        connect(&session, signal, this, &ReportView::refresh);
    refresh();
}

void ReportView::follow(const QUrl& link) {
    const int first = link.fragment().section(u'-', 0, 0).toInt();
    const int second = link.fragment().section(u'-', 1).toInt();
    if (link.scheme() == u"words") {
        emit wordsChosen({first, second});
    } else if (link.scheme() == u"checks") {
        emit checksWanted();
    } else if (const Attempt& attempt = *m_session.latest();
               attempt.specification == m_session.specification()) {
        const Question& question = attempt.outcome.draft.questions.at(size_t(first));
        emit answered(question.answered(attempt.specification, question.answers.at(size_t(second))));
    }
}

QString ReportView::headline() const {
    return m_headline->text();
}

QString ReportView::details() const {
    return m_details->toPlainText();
}

void ReportView::setHeadline(const QString& icon, const QString& text) {
    const Role role = icon == u"ok"        ? Role::Good
                      : icon == u"warning" ? Role::Warning
                      : icon == u"error"   ? Role::Bad
                                           : Role::Muted;
    m_icon->setPixmap(theme::icon(icon, role).pixmap({18, 18}, devicePixelRatioF()));
    m_headline->setText(text);
    fitDetails();
}

void ReportView::refresh() {
    const Attempt* attempt = m_session.latest();
    const bool isFromText =
        attempt && (attempt->source == Attempt::Typing || attempt->source == Attempt::Generating);
    QString html;
    if (!attempt || (isFromText && attempt->specification.trimmed().isEmpty())) {
        setHeadline(u"solid"_s, tr("The part appears as you type"));
    } else if (const Outcome& outcome = attempt->outcome; outcome.status == Status::Failed) {
        // Half-typed text is no error yet.
        const bool isUnread = attempt->source == Attempt::Typing && outcome.draft.part.features.empty();
        setHeadline(isUnread ? u"solid"_s : u"error"_s, isUnread ? tr("No preview for this text yet")
                                                        : attempt->source == Attempt::Parameter
                                                            ? tr("%1 did not build").arg(attempt->name)
                                                            : tr("This did not build"));
        html = paragraph(
            {isUnread && m_session.settings().provider ? tr("Generate asks the model.") : outcome.message},
            isUnread ? Role::Muted : Role::Text);
        if (m_session.shown())
            html += paragraph({tr("The view keeps the last part that built.")}, Role::Muted);
    } else {
        const bool isWhole = outcome.status == Status::Ok;
        // The tick would say that the part is still what the text asks for.
        const bool departs =
            (!attempt->givenValues.empty() || attempt->isEdited) && !attempt->specification.isEmpty();
        const bool isSure =
            std::ranges::count(outcome.requirements, Requirement::Unchecked, &Requirement::state) == 0 ||
            outcome.engine == EngineKind::Reader;
        setHeadline(!isWhole  ? u"warning"_s
                    : departs ? u"parameter"_s
                    : isSure  ? u"ok"_s
                              : u"solid"_s,
                    isWhole ? successOf(*attempt) : tr("Built, but not all as specified"));
        std::vector<Remark> unmet = outcome.unmet();
        std::erase_if(unmet, [&](const Remark& remark) {
            return std::ranges::count(outcome.draft.questions, remark.text, &Question::text) > 0;
        });
        html = paragraphsOf(outcome.draft.questions) + paragraphs(unmet, Role::Text, u"%1"_s) +
               tallyOf(outcome.requirements) +
               paragraphs(changedValuesOf(*attempt), Role::Text, tr("Changed: %1")) +
               paragraphs(outcome.draft.assumptions, Role::Muted, tr("Assumed: %1")) +
               paragraphs(outcome.draft.notes, Role::Muted, tr("Note: %1"));
    }
    if (m_session.isPreviewPaused())
        html = paragraph({tr("This part did not come from the text above. Generate replaces it.")},
                         Role::Warning) +
               html;
    m_details->setHtml(html);
    m_details->setVisible(!html.isEmpty());
}

void ReportView::fitDetails() {
    const int needed = std::min(static_cast<int>(m_details->document()->size().height()) + 2, tallestDetails);
    const bool hasRoom = window()->height() >= lowWindow;
    m_details->setMinimumHeight(hasRoom ? needed : fontMetrics().height());
    m_details->setMaximumHeight(std::max(needed, m_details->minimumHeight()));
    // A splitter does not ask how high wrapped words are.
    m_headline->setMinimumHeight(0);
    m_headline->setMinimumHeight(hasRoom ? m_headline->heightForWidth(std::max(width() - 30, 200)) : 0);
}

void ReportView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

} // namespace tessera
