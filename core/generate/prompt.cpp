#include "generate/prompt.h"

#include "formats/cadquery_writer.h"
#include "support/files.h"

#include <QRegularExpression>
#include <ranges>

namespace tessera {
namespace {

/// A fenced block without the indentation that a list gave it.
QString unindented(QString block, qsizetype indent) {
    return block.remove(QRegularExpression(u"^ {1,%1}"_s.arg(indent), QRegularExpression::MultilineOption));
}

QStringList pythonBlocks(const QString& reply) {
    static const QRegularExpression fenced(
        uR"(^( *)(?:[^`\n]*?)(```+|~~~+)[ \t]*([\w+-]*)[^\n]*\n(.*?)(\2|\z))"_s,
        QRegularExpression::MultilineOption | QRegularExpression::DotMatchesEverythingOption);
    static const QStringList languages{{}, u"python"_s, u"py"_s, u"python3"_s, u"cadquery"_s};
    QStringList blocks;
    for (const QRegularExpressionMatch& match : fenced.globalMatch(reply)) {
        if (!languages.contains(match.captured(3).toLower()))
            continue;
        if (match.capturedLength(5) == 0 && !match.captured(4).trimmed().isEmpty())
            throw Error(tr("The reply was cut off: its code block never ends."));
        const bool isIndented =
            match.capturedLength(1) > 0 && match.captured(4).startsWith(match.captured(1));
        blocks << (isIndented ? unindented(match.captured(4), match.capturedLength(1)) : match.captured(4));
    }
    return blocks;
}

} // namespace

std::vector<Demonstration> demonstrationsOf(const std::vector<Exemplar>& exemplars) {
    std::vector<Demonstration> demonstrations;
    for (const Exemplar& exemplar : exemplars) {
        if (exemplar.program.format == Program::Brep)
            continue; // It would be embedded whole.
        try {
            demonstrations.push_back(
                {exemplar.id, exemplar.spec, writeCadQuery(toPart(exemplar.program, exemplar.id))});
        } catch (const Error&) {
            continue; // A damaged exemplar would only mislead the model.
        }
    }
    return demonstrations;
}

Prompt dstPrompt(const QString& specification, std::span<const Demonstration> demonstrations) {
    QString user = readText(u":/prompts/instruction.txt"_s);
    for (const Demonstration& shown : demonstrations)
        user +=
            u"\nSpecification:\n%1\n\n```python\n%2\n```\n"_s.arg(shown.spec.trimmed(), shown.code.trimmed());
    return {readText(u":/prompts/system.txt"_s).trimmed(),
            user + u"\nSpecification:\n%1\n"_s.arg(specification.trimmed())};
}

QString extractCode(const QString& reply) {
    static const QRegularExpression imports(uR"(^(import|from) cadquery\b)"_s,
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression builds(
        uR"(\b(Workplane|Solid|Sketch|Assembly)\b\s*[(.]|cadquery\.func)"_s);
    const QStringList blocks = pythonBlocks(reply);
    // A model that corrects itself gives its last word last.
    for (const QString& block : blocks | std::views::reverse)
        if (block.contains(imports) && block.contains(builds))
            return block;
    if (QString pieces = blocks.join(u'\n'); pieces.contains(builds))
        return pieces;
    if (blocks.isEmpty() && reply.contains(imports))
        return reply.mid(reply.indexOf(
                   QRegularExpression(uR"(^(import|from) \w)"_s, QRegularExpression::MultilineOption))) +
               u'\n';
    throw Error(reply.isEmpty() ? tr("The model's reply is empty, so it has no code.")
                                : tr("The model's reply has no CadQuery code. It begins: “%1”")
                                      .arg(reply.simplified().left(160)));
}

} // namespace tessera
