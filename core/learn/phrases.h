#pragma once

#include "learn/dice.h"

#include <QHash>
#include <QString>

namespace tessera::learn {

/// Writes one text from the grammar in resources/learn/phrases.txt. Like a writer, it tends to keep to the
/// choices that it has made.
class Phrases {
public:
    struct Node;

    explicit Phrases(Dice& dice) : m_dice(dice), m_fickleness(dice.between(0.02, 0.3)) {}

    /// What {name} stands for from now on.
    void set(const QString& name, const QString& value) { m_values[name] = value; }
    /// Appends a rule's text.
    void say(const QString& rule);
    void restartSteps() { m_step = 0; }
    const QString& text() const { return m_text; }

private:
    void expand(const Node& node);
    void expandName(const QString& name);

    Dice& m_dice;
    double m_fickleness;
    QHash<QString, QString> m_values;
    QHash<const Node*, int> m_habits;
    int m_step = 0;
    QString m_text;
};

} // namespace tessera::learn
