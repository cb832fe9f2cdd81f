#include "window/browser/case_view.h"

#include "window/browser/gallery.h"
#include "window/code_editor.h"
#include "window/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace tessera {
namespace {

QPlainTextEdit* readOnlyText(const char* name) {
    auto* text = new QPlainTextEdit;
    text->setObjectName(name);
    text->setReadOnly(true);
    return text;
}

QString figuresOf(const Result& result) {
    const auto at = [&](const char* pointer, int decimals = 3) {
        return result.number(pointer) ? QLocale().toString(*result.number(pointer), 'f', decimals) : u"–"_s;
    };
    QString text = tr("DST: IoU %1, CD %2, ECD %3").arg(at("/iou"), at("/cd"), at("/ecd"));
    if (result.number("/true_size/largest_deviation"))
        text += u'\n' + tr("True size: IoU %1, holes %2 of %3, largest deviation %4 mm")
                            .arg(at("/true_size/iou"), at("/true_size/holes", 0),
                                 at("/true_size/reference_holes", 0), at("/true_size/largest_deviation", 2));
    return text;
}

} // namespace

CaseView::CaseView()
    : m_title(theme::label({}, "heading")), m_verdict(theme::label({})), m_figures(theme::label({}, "muted")),
      m_specification(new QPlainTextEdit), m_tabs(new QTabWidget), m_deviation(theme::label({}, "muted")),
      m_code(new CodeEditor), m_exemplars(readOnlyText("exemplars")), m_prompt(readOnlyText("prompt")),
      m_reply(readOnlyText("reply")) {
    setMinimumWidth(380);
    m_specification->setObjectName(u"caseSpecification"_s);
    m_specification->setAccessibleName(tr("Specification"));
    m_verdict->setObjectName(u"verdict"_s);
    m_deviation->setObjectName(u"deviationPicture"_s);
    m_deviation->setAlignment(Qt::AlignCenter);
    m_deviation->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QLabel* label : {m_title, m_verdict, m_figures, m_deviation})
        label->setWordWrap(true);
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (const auto& [widget, name] :
         std::initializer_list<std::pair<QWidget*, QString>>{{m_deviation, tr("Deviation")},
                                                             {m_code, tr("Code")},
                                                             {m_exemplars, tr("Exemplars")},
                                                             {m_prompt, tr("Prompt")},
                                                             {m_reply, tr("Reply")}})
        m_tabs->addTab(widget, name);

    auto* rerunText = new QPushButton(tr("Rerun the &Text"));
    auto* rerunCode = new QPushButton(tr("Rerun the &Code"));
    rerunText->setObjectName(u"rerunText"_s);
    rerunCode->setObjectName(u"rerunCode"_s);
    m_rerunText = rerunText;
    connect(rerunText, &QPushButton::clicked, this,
            [this] { emit rerunWanted(m_specification->toPlainText(), {}); });
    connect(rerunCode, &QPushButton::clicked, this,
            [this] { emit rerunWanted(m_specification->toPlainText(), m_code->toPlainText()); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(rerunText);
    buttons->addWidget(rerunCode);
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 12);
    for (QLabel* label : {m_title, m_verdict, m_figures})
        column->addWidget(label);
    column->addWidget(m_specification, 1);
    column->addWidget(m_tabs, 4);
    column->addLayout(buttons);
    setEnabled(false);
}

void CaseView::present(const Result& result, const Json& details) {
    setEnabled(true);
    const QString message = result.text("/message").left(400);
    m_title->setText(u"%1  ·  %2"_s.arg(result.id(), result.arm()));
    m_verdict->setText(nameOf(result.verdict()) + (message.isEmpty() ? QString() : u". "_s + message));
    m_verdict->setStyleSheet(u"color: "_s + colourOf(result.verdict()).name());
    m_figures->setText(figuresOf(result));
    m_specification->setPlainText(details.contains("spec") ? textField(details, "/spec")
                                                           : result.text("/title"));
    m_code->replaceCode(textField(details, "/code"));
    m_code->markLine(integerField(result.json, "/error_line"));
    QStringList exemplars;
    for (const Json& exemplar : field(details, "/exemplars"))
        exemplars << u"%1\n%2"_s.arg(textField(exemplar, "/id"), textField(exemplar, "/spec"));
    m_exemplars->setPlainText(exemplars.join(u"\n\n"_s));
    m_prompt->setPlainText(textField(details, "/prompt"));
    m_reply->setPlainText(textField(details, "/reply"));
    for (QPlainTextEdit* text : {m_exemplars, m_prompt, m_reply})
        m_tabs->setTabVisible(m_tabs->indexOf(text), !text->document()->isEmpty());
    m_rerunText->setEnabled(result.text("/engine") != u"stored");

    // The tab that shows the fault.
    const bool isBuilt = result.verdict() <= Verdict::Wrong;
    m_tabs->setCurrentWidget(isBuilt ? static_cast<QWidget*>(m_deviation)
                             : !m_code->document()->isEmpty() || m_reply->document()->isEmpty() ? m_code
                                                                                                : m_reply);
    showDeviation({}, isBuilt ? tr("Measuring…") : tr("There is no solid to measure."));
}

void CaseView::showDeviation(const QImage& picture, const QString& words) {
    if (picture.isNull())
        return m_deviation->setText(words);
    QPixmap fitted = QPixmap::fromImage(picture.scaled((m_tabs->size() - QSize(8, 48)) * devicePixelRatioF(),
                                                       Qt::KeepAspectRatio, Qt::SmoothTransformation));
    fitted.setDevicePixelRatio(devicePixelRatioF());
    m_deviation->setPixmap(fitted);
}

} // namespace tessera
