#include "window/code_editor.h"

#include "window/theme.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace tessera {
namespace {

constexpr int mostReplacementsKept = 100;

class PythonColours : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        static const QRegularExpression pieces(
            uR"((#.*)|("[^"]*"|'[^']*')|\b(\d+\.?\d*)\b|)"
            uR"(\b(import|from|as|def|return|for|in|if|elif|else|while|with|and|or|not|True|False|None)\b)"_s);
        constexpr std::array roles{theme::Role::Muted, theme::Role::Good, theme::Role::Warning,
                                   theme::Role::Accent};
        for (const QRegularExpressionMatch& match : pieces.globalMatch(text))
            setFormat(int(match.capturedStart()), int(match.capturedLength()),
                      theme::colour(roles[match.lastCapturedIndex() - 1]));
    }
};

} // namespace

CodeEditor::CodeEditor() : m_highlighter(new PythonColours(document())) {
    setAccessibleName(tr("CadQuery code"));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setLineWrapMode(NoWrap);
    // Colouring it again counts as a change of the document, but not of its contents.
    connect(document(), &QTextDocument::contentsChange, this, [this](int /*place*/, int removed, int added) {
        if (!m_replacing && removed + added > 0)
            emit edited();
    });
    connect(document(), &QTextDocument::undoCommandAdded, this, [this] {
        if (m_replacing)
            return;
        m_everEdited = m_editedSinceReplace = true;
        markLine(0);
    });
}

void CodeEditor::replaceCode(const QString& code) {
    if (code == toPlainText())
        return;
    const QScopedValueRollback replacing(m_replacing, true);
    const int scrolled = verticalScrollBar()->value();
    if (m_editedSinceReplace) {
        m_ownCode = toPlainText();
    } else if (m_everEdited && ++m_replacements % mostReplacementsKept == 0) {
        setPlainText(m_ownCode); // The document keeps the text of every step that could be undone.
        m_editedSinceReplace = true;
    }
    if (m_everEdited) {
        // A run of replacements is one step, so that the user's own code is one Undo away.
        QTextCursor all(document());
        std::exchange(m_editedSinceReplace, false) ? all.beginEditBlock() : all.joinPreviousEditBlock();
        all.select(QTextCursor::Document);
        all.insertText(code);
        all.endEditBlock();
    } else {
        setPlainText(code);
    }
    verticalScrollBar()->setValue(scrolled);
}

void CodeEditor::markLine(int line) {
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    if (!block.isValid()) {
        setExtraSelections({});
        return;
    }
    QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
    mark.format.setBackground(theme::tint(theme::colour(theme::Role::Bad)));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections({mark});
    setTextCursor(mark.cursor);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const bool isPlain = event->modifiers() == Qt::NoModifier && !isReadOnly();
    if (isPlain && event->key() == Qt::Key_Tab) {
        insertPlainText(u"    "_s);
    } else if (isPlain && event->key() == Qt::Key_Return) {
        const QString line = textCursor().block().text().left(textCursor().positionInBlock());
        const auto indent = std::ranges::find_if(line, [](QChar c) { return !c.isSpace(); }) - line.begin();
        insertPlainText(u'\n' + line.left(indent) + (line.endsWith(u':') ? u"    "_s : QString()));
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void CodeEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_highlighter->rehighlight();
}

} // namespace tessera
