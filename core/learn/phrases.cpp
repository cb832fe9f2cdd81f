#include "learn/phrases.h"

#include "support/error.h"
#include "support/files.h"

namespace tessera::learn {

struct Phrases::Node {
    enum Kind { Text, Name, Sequence, Habit, Whim };
    Kind kind = Text;
    QString text;
    std::vector<Node> parts;
};

namespace {

using Node = Phrases::Node;

/// Reads alternatives up to a closing bracket or the end.
Node parseChoice(QStringView& rest) {
    Node choice{rest.startsWith(u'*') ? Node::Whim : Node::Habit, {}, {{Node::Sequence}}};
    rest = rest.mid(int(choice.kind == Node::Whim));
    while (!rest.isEmpty()) {
        const QChar c = rest.front();
        std::vector<Node>& parts = choice.parts.back().parts;
        rest = rest.mid(1);
        if (c == u']')
            break;
        if (c == u'|') {
            choice.parts.push_back({Node::Sequence});
        } else if (c == u'[') {
            parts.push_back(parseChoice(rest));
        } else if (c == u'{') {
            parts.push_back({Node::Name, rest.left(rest.indexOf(u'}')).toString()});
            rest = rest.mid(parts.back().text.size() + 1);
        } else if (parts.empty() || parts.back().kind != Node::Text) {
            parts.push_back({Node::Text, c});
        } else {
            parts.back().text += c;
        }
    }
    return choice;
}

const QHash<QString, Node>& rules() {
    static const QHash<QString, Node> loaded = [] {
        QHash<QString, Node> all;
        for (const QString& line :
             readText(u":/learn/phrases.txt"_s).replace(u"\n    "_s, u" "_s).split(u'\n')) {
            const QString body = line.section(u" ="_s, 1).trimmed();
            QStringView rest = body;
            if (!line.startsWith(u'#') && !body.isEmpty())
                all[line.section(u" ="_s, 0, 0)] = parseChoice(rest);
        }
        return all;
    }();
    return loaded;
}

} // namespace

void Phrases::say(const QString& rule) {
    expandName(rule);
    m_text += u' ';
}

void Phrases::expandName(const QString& name) {
    if (const auto value = m_values.constFind(name); value != m_values.cend()) {
        m_text += *value;
    } else if (name == u"step") {
        m_text += QString::number(++m_step);
    } else if (name == u"unknown") {
        for (int letter = 0; letter < 7; ++letter)
            m_text += QChar(u'a' + m_dice.below(26));
    } else if (const auto rule = rules().constFind(name); rule != rules().cend()) {
        expand(*rule);
    } else {
        throw std::logic_error("The phrases have no rule " + name.toStdString());
    }
}

void Phrases::expand(const Node& node) {
    if (node.kind == Node::Text) {
        m_text += node.text;
    } else if (node.kind == Node::Name) {
        expandName(node.text);
    } else if (node.kind == Node::Sequence) {
        for (const Node& part : node.parts)
            expand(part);
    } else {
        const int drawn = m_dice.below(int(node.parts.size()));
        const int habit = *m_habits.tryEmplace(&node, drawn).iterator;
        expand(node.parts[node.kind == Node::Whim || m_dice.chance(m_fickleness) ? drawn : habit]);
    }
}

} // namespace tessera::learn
