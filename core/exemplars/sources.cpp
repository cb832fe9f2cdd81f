#include "exemplars/sources.h"

#include "formats/csv.h"
#include "formats/records.h"
#include "support/files.h"

#include <QRegularExpression>

namespace tessera {
namespace {

QString withoutExtension(const QString& path) {
    return path.left(path.lastIndexOf(u'.'));
}

/// A script's docstring, else the comments that it opens with.
QString openingText(QString code) {
    static const QRegularExpression directives(uR"(^#(!|[ \t]*(-\*-.*|vim:.*)?(en)?coding[:=]).*\n)"_s,
                                               QRegularExpression::MultilineOption);
    static const QRegularExpression docstring(uR"(\A(?:\s|#[^\n]*)*+[ru]?("""|''')(.*?)\1)"_s,
                                              QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression comments(uR"(\A\s*(#.*\n)+)"_s);
    static const QRegularExpression marks(uR"(^\s*#+ ?)"_s, QRegularExpression::MultilineOption);
    code.remove(directives);
    const QString text = docstring.match(code).captured(2);
    return text.isEmpty() ? comments.match(code).captured().remove(marks) : text;
}

Exemplar readDescribedProgram(const QString& path, const QString& id) {
    const Program program = readProgram(path);
    for (const auto* extension : {u".txt", u".TXT", u".Txt", u".md", u".MD", u".Md"})
        if (const QString beside = withoutExtension(path) + extension; QFile::exists(beside))
            return {id, readText(beside).trimmed(), program};
    const QString text = program.format == Program::CadQuery
                             ? openingText(QString::fromUtf8(program.bytes)).trimmed()
                             : QString();
    if (text.isEmpty())
        throw Error(tr("It has no specification. Put one in a .txt file of the same name, or in the script's "
                       "docstring."));
    return {id, text, program};
}

/// By their paths in the folder, less the extension. JSON and scripts outrank solids, which give a prompt no
/// code.
QMap<QString, QString> programsIn(const QString& folder) {
    QMap<QString, QString> programs;
    for (const QString& path : programsUnder(QDir(folder).absolutePath()))
        if (QString& known = programs[withoutExtension(QDir(folder).relativeFilePath(path))];
            known.isEmpty() || extensionOf(path) == u"json" || extensionOf(path) == u"py")
            known = path;
    return programs;
}

/// Where several have the name that a uid ends in, the one in the uid's folders.
QString programNamed(const QString& uid, const QMultiHash<QString, QString>& programs) {
    const QString wanted = QString(uid).replace(u'\\', u'/');
    const QString name = wanted.section(u'/', -1);
    QStringList paths = programs.values(name);
    if (paths.isEmpty())
        throw Error(tr("No program is named %1.json or %1.py. Give the folder of programs as another source, "
                       "and see that a spreadsheet has not dropped leading zeros.")
                        .arg(name));
    if (paths.size() > 1)
        paths.removeIf([&](const QString& path) {
            return !path.contains(u'/' + wanted + u'.') && !path.contains(u'/' + wanted + u'/');
        });
    if (paths.size() != 1)
        throw Error(tr("Several programs are named %1. Put its folder in the uid.").arg(name));
    return paths.front();
}

class Gatherer {
public:
    explicit Gatherer(const QStringList& sources) {
        for (const QString& source : sources) {
            if (QFileInfo(source).isDir())
                m_folders << source;
            m_hasTable = m_hasTable || extensionOf(source) == u"csv";
        }
    }

    void read(const QString& source) {
        const QString extension = extensionOf(source);
        if (QFileInfo(source).isDir())
            readFolder(source);
        else if (!QFile::exists(source))
            throw Error(tr("%1 does not exist.").arg(source));
        else if (extension == u"jsonl" || extension == u"ndjson")
            readLines(source);
        else if (extension == u"csv")
            readTable(source);
        else if (readableExtensions().contains(extension))
            exemplars.push_back(readDescribedProgram(source, QFileInfo(source).completeBaseName()));
        else
            throw Error(
                tr("Cannot add %1: a source is a .jsonl or .csv file, a program, or a folder.").arg(source));
    }

    std::vector<Exemplar> exemplars;
    QStringList skipped;

private:
    void attempt(const QString& where, const std::function<Exemplar()>& make) {
        try {
            Exemplar exemplar = make();
            if (exemplar.spec.trimmed().isEmpty())
                throw Error(tr("Its specification is empty."));
            exemplars.push_back(std::move(exemplar));
        } catch (const Error& error) {
            skipped << u"%1: %2"_s.arg(where, error.message());
        }
    }

    static QString at(const QString& path, int line) {
        return tr("%1, line %2").arg(path, QString::number(line));
    }

    void readFolder(const QString& folder) {
        if (m_hasTable)
            return; // Beside a CSV file, a folder is where its programs are.
        for (const auto& [id, path] : programsIn(folder).asKeyValueRange())
            attempt(path, [&] { return readDescribedProgram(path, id); });
    }

    void readLines(const QString& path) {
        forEachRecord(path, [&](const Record& record) {
            attempt(at(path, record.line()),
                    [&] { return Exemplar{record.id(), record.spec(), record.program()}; });
        });
    }

    /// By file name without its extension.
    QMultiHash<QString, QString> programsFor(const QString& tablePath) const {
        QMultiHash<QString, QString> programs;
        for (const QString& folder :
             m_folders.isEmpty() ? QStringList{QFileInfo(tablePath).absolutePath()} : m_folders)
            for (const QString& path : programsIn(folder))
                if (!programs.contains(QFileInfo(path).completeBaseName(), path))
                    programs.insert(QFileInfo(path).completeBaseName(), path);
        return programs;
    }

    void readTable(const QString& path) {
        const CsvTable table = parseCsv(readText(path), u"uid"_s);
        const QStringList levels{u"expert"_s, u"intermediate"_s, u"beginner"_s, u"abstract"_s,
                                 u"description"_s};
        if (std::ranges::none_of(levels, [&](const QString& level) { return table.columns.contains(level); }))
            throw Error(tr("No header row has a column “%1”.").arg(levels.join(u"”, “"_s)));
        const QMultiHash<QString, QString> programs = programsFor(path);
        for (const CsvTable::Row& row : table.rows) {
            attempt(at(path, row.line), [&] {
                Exemplar exemplar{table.cell(row, u"uid"_s)};
                for (const QString& level : levels)
                    if (exemplar.spec.isEmpty())
                        exemplar.spec = table.cell(row, level);
                exemplar.program = readProgram(programNamed(exemplar.id, programs));
                return exemplar;
            });
        }
    }

    QStringList m_folders;
    bool m_hasTable = false;
};

} // namespace

Addition addSources(const QString& library, const QStringList& sources) {
    Gatherer gatherer(sources);
    for (const QString& source : sources)
        gatherer.read(source);
    if (gatherer.exemplars.empty())
        throw Error(gatherer.skipped.value(0, tr("The sources hold no exemplars.")));
    Addition addition = addToLibrary(library, gatherer.exemplars);
    addition.skipped = gatherer.skipped + addition.skipped;
    return addition;
}

} // namespace tessera
