#pragma once

#include "bench/run.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace tessera {

class CodeEditor;

/// All there is to know of one result, with its text and its code ready to be mended.
class CaseView : public QWidget {
    Q_OBJECT
public:
    CaseView();

    void present(const Result& result, const Json& details);
    /// With a null picture, the words say why there is none.
    void showDeviation(const QImage& picture, const QString& words);

signals:
    /// With no code, the engine answers the text again.
    void rerunWanted(const QString& specification, const std::optional<QString>& code);

private:
    QLabel* m_title;
    QLabel* m_verdict;
    QLabel* m_figures;
    QPlainTextEdit* m_specification;
    QTabWidget* m_tabs;
    QLabel* m_deviation;
    CodeEditor* m_code;
    QPlainTextEdit* m_exemplars;
    QPlainTextEdit* m_prompt;
    QPlainTextEdit* m_reply;
    QWidget* m_rerunText;
};

} // namespace tessera
