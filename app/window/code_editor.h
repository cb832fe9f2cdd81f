#pragma once

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace tessera {

/// Python with colours, kept indentation and a mark on the line that failed.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    CodeEditor();

    /// Shows other code. If the user has edited what is there, Undo brings that back.
    void replaceCode(const QString& code);
    /// From 1. 0 clears the mark.
    void markLine(int line);

signals:
    /// By the user, and not by replaceCode.
    void edited();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QSyntaxHighlighter* m_highlighter;
    QString m_ownCode; ///< As the user last left it.
    int m_replacements = 0;
    bool m_replacing = false;
    bool m_everEdited = false;
    bool m_editedSinceReplace = false;
};

} // namespace tessera
