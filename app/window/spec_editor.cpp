#include "window/spec_editor.h"

#include "window/theme.h"

#include <QScrollBar>

namespace tessera {

SpecEditor::SpecEditor() {
    setObjectName(u"specification"_s);
    setAccessibleName(tr("Specification"));
    setPlaceholderText(tr("Describe a part with its sizes"));
    setTabChangesFocus(true);
    setMinimumHeight(90);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &SpecEditor::paintMarks);
}

void SpecEditor::replaceText(const QString& text) {
    selectAll();
    insertPlainText(text);
}

void SpecEditor::showTiling(const QString& text, const Tiling& tiling) {
    if (text != this->text())
        return;
    m_words = tiling.words.size() > 1 ? tiling.words : std::vector<Tiling::Word>();
    paintMarks();
}

void SpecEditor::showUnmet(const QString& text, const std::vector<Remark>& unmet) {
    m_unmet.clear();
    m_pointed.clear();
    if (text == this->text())
        std::ranges::transform(unmet, std::back_inserter(m_unmet), &Remark::span);
    paintMarks();
}

void SpecEditor::emphasise(int pick) {
    m_emphasised = pick;
    paintMarks();
}

void SpecEditor::point(const std::vector<Span>& spans) {
    m_pointed = spans;
    if (!spans.empty() && !spans.front().empty()) {
        QTextCursor cursor = textCursor();
        cursor.setPosition(std::min(spans.front().begin, document()->characterCount() - 1));
        setTextCursor(cursor);
    }
    paintMarks();
}

void SpecEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        paintMarks();
}

void SpecEditor::paintMarks() {
    // Only what can be in view is marked, since each mark slows every keystroke.
    constexpr int mostInView = 5000;
    const int first = cursorForPosition({0, 0}).position() - 200;
    const int last = std::min(first + mostInView, document()->characterCount() - 1);
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](Span span, const QTextCharFormat& format) {
        if (span.empty() || span.end < first || span.begin > last)
            return;
        QTextCursor cursor(document());
        cursor.setPosition(span.begin);
        cursor.setPosition(std::min(span.end, last), QTextCursor::KeepAnchor);
        marks.push_back({cursor, format});
    };

    for (auto word = m_words.begin(); word != m_words.end() && m_pointed.empty();) {
        const auto end = std::find_if(word, m_words.end(),
                                      [&](const Tiling::Word& other) { return other.pick != word->pick; });
        QTextCharFormat format;
        if (word->pick == Tiling::uncovered) {
            format.setUnderlineStyle(QTextCharFormat::DotLine);
            format.setUnderlineColor(theme::colour(theme::Role::Warning));
            format.setForeground(theme::colour(theme::Role::Warning));
        } else if (m_emphasised < 0 || m_emphasised == word->pick) {
            format.setBackground(theme::tint(theme::exemplarColour(word->pick)));
        }
        mark(word->span | (end - 1)->span, format);
        word = end;
    }
    QTextCharFormat wave;
    wave.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    wave.setUnderlineColor(theme::colour(theme::Role::Bad));
    for (const Span span : m_unmet)
        mark(span, wave);
    QTextCharFormat chosen;
    chosen.setBackground(theme::colour(theme::Role::Accent));
    chosen.setForeground(Qt::white);
    for (const Span span : m_pointed)
        mark(span, chosen);
    setExtraSelections(marks);
}

} // namespace tessera
