#pragma once

#include "exemplars/dst.h"
#include "reader/reading.h"

#include <QPlainTextEdit>

namespace tessera {

/// The specification box. Words take the colour of the exemplar that covers them, uncovered words are
/// underlined with dots, and words that the part does not meet with a wave.
class SpecEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    SpecEditor();

    /// Exactly as spans count it.
    QString text() const { return toPlainText(); }
    /// Replaces the text as one step that can be undone.
    void replaceText(const QString& text);

    // `text` is what the spans point into. They are dropped if the box has changed since.
    void showTiling(const QString& text, const Tiling& tiling);
    void showUnmet(const QString& text, const std::vector<Remark>& unmet);

    /// Tints only the words of one exemplar; -1 for all.
    void emphasise(int pick);
    /// Marks words while their feature or remark is chosen.
    void point(const std::vector<Span>& spans);

protected:
    void changeEvent(QEvent* event) override;

private:
    void paintMarks();

    std::vector<Tiling::Word> m_words;
    std::vector<Span> m_unmet;
    std::vector<Span> m_pointed;
    int m_emphasised = -1;
};

} // namespace tessera
