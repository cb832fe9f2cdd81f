#include "exemplars/sources.h"
#include "generate/settings.h"
#include "support/files.h"
#include "support/locations.h"
#include "support/testing.h"

#include <thread>

using namespace tessera;
using namespace tessera::testing;

class LibraryTest : public QObject {
    Q_OBJECT
    std::optional<Scratch> m_scratch;
    QString m_path;

    Exemplar best(const QString& text) const { return Library(m_path).select(text).exemplars.at(0); }

private slots:
    void init() {
        m_scratch.emplace();
        m_path = m_scratch->filePath(u"new/library.sqlite"_s);
    }

    void jsonLinesKeepTheirGoodRecords() {
        const QString source = m_scratch->write(
            u"a.JSONL"_s, "{\"id\": \"it's\", \"spec\": \"red cube\", \"cadquery\": \"a = 1\"}\nnot JSON\n"
                          "{\"id\": \"b\", \"spec\": \"no program\"}\n{\"id\": \"it's\", \"spec\": "
                          "\"other\", \"cadquery\": \"\"}\n");
        const Addition first = addSources(m_path, {source});
        QCOMPARE(first.added, 1);
        QCOMPARE(first.skipped.size(), 3);
        VERIFY_CONTAINS(first.skipped[0], u"line 2");
        QCOMPARE(best(u"red cube"_s), (Exemplar{u"it's"_s, u"red cube"_s, {Program::CadQuery, "a = 1"}}));
        const Addition again = addSources(m_path, {source});
        QCOMPARE(std::pair(again.added, again.alreadyThere), std::pair(0, 1));
    }

    void aText2CadTableFindsItsPrograms() {
        m_scratch->write(u"set/minimal_json/0000/00000007/minimal_json/00000007.json"_s, text2CadPlate());
        const QByteArray table = "uid,abstract,expert\n0000/00000007,a plate,\"Draw lines,\nthen a "
                                 "circle\"\n0000/00000008,lost,\n";
        const Addition beside = addSources(m_path, {m_scratch->write(u"set/text2cad.csv"_s, table)});
        QCOMPARE(beside.added, 1);
        VERIFY_CONTAINS(beside.skipped.value(0), u"line 4: No program is named 00000008.json");
        QCOMPARE(best(u"then a circle"_s).id, u"0000/00000007");
        QCOMPARE(best(u"then a circle"_s).program.format, Program::Text2Cad);
        QCOMPARE(
            addSources(m_path, {m_scratch->write(u"elsewhere/t.csv"_s, table), m_scratch->filePath(u"set"_s)})
                .alreadyThere,
            1);
    }

    void aFolderOfScripts() {
        m_scratch->write(u"parts/a.py"_s, "#!/usr/bin/env python\n\"\"\"A long bar.\"\"\"\nresult = 1\n");
        m_scratch->write(u"parts/deep/b.py"_s, "# A short\n# round pin\nresult = 1\n");
        m_scratch->write(u"parts/c.py"_s, "# ignored\nresult = 1\n");
        m_scratch->write(u"parts/c.txt"_s, "A thin shim\r\n");
        m_scratch->write(u"parts/d.py"_s, "result = 1\n");
        VERIFY_CONTAINS(addSources(m_path, {m_scratch->filePath(u"parts"_s)}).skipped.join(u' '),
                        u"d.py: It has no specification");
        QCOMPARE(best(u"long bar"_s).id, u"a");
        QCOMPARE(best(u"short round"_s).id, u"deep/b");
        QCOMPARE(best(u"thin shim"_s).spec, u"A thin shim");
    }

    void anUnreadableSourceAddsNothing() {
        const QString good = m_scratch->write(u"a.jsonl"_s, R"({"id": "a", "spec": "s t", "cadquery": "c"})");
        VERIFY_CONTAINS(errorOf([&] { addSources(m_path, {good, m_scratch->filePath(u"gone.jsonl"_s)}); }),
                        u"gone.jsonl");
        QVERIFY(!QFile::exists(m_path));
    }

    void otherFilesAreNeverChanged() {
        const QString text = m_scratch->write(u"notes.txt"_s, "precious");
        VERIFY_CONTAINS(errorOf([&] { addToLibrary(text, {{u"a"_s, u"s t"_s}}); }), u"not a Tessera library");
        QCOMPARE(readFile(text), "precious");

        addToLibrary(m_path, {{u"a"_s, u"s t"_s}});
        Database(m_path, Database::Access::Write).execute("PRAGMA user_version = 2");
        const QByteArray newer = readFile(m_path);
        VERIFY_CONTAINS(errorOf([&] { addToLibrary(m_path, {{u"b"_s, u"s t"_s}}); }), u"newer Tessera");
        VERIFY_CONTAINS(errorOf([&] { Library(m_path).size(); }), u"newer Tessera");
        QCOMPARE(readFile(m_path), newer);
    }

    void twoWritersLoseNothing() {
        const auto addMany = [this](const QString& prefix) {
            for (int i = 0; i < 10; ++i)
                addToLibrary(m_path, {{prefix + QString::number(i), u"%1 %2"_s.arg(prefix).arg(i)}});
        };
        {
            const std::jthread other(addMany, u"a"_s);
            addMany(u"b"_s);
        }
        QCOMPARE(Library(m_path).size(), 20);
        QCOMPARE(best(u"a 7"_s).id, u"a7");
    }

    void theUsersLibraryStartsFromTheStarter() {
        QCOMPARE(defaultLibraryPath(), starterLibraryPath());
        const qint64 starter = Library(starterLibraryPath()).size();
        addToLibrary(ownLibraryPath(), {{u"mine"_s, u"my own part"_s}});
        QCOMPARE(Library(defaultLibraryPath()).size(), starter + 1);
        QCOMPARE(Library(starterLibraryPath()).size(), starter);
    }

    void libraryFormatOneStillOpens() {
        m_path = m_scratch->write(
            u"v1.sqlite"_s, readFile(QStringLiteral(SOURCE_FOLDER "/tests/fixtures/library-v1.sqlite")));
        addToLibrary(m_path, {{u"later"_s, u"A 20 mm cube with a note"_s}});
        QCOMPARE(best(u"a 20 MM cube"_s).id, u"cube");
        QCOMPARE(best(u"cube with a note"_s).id, u"later");
        COMPARE_NEAR(Kernel().build(toPart(best(u"Ø0.2 hole"_s).program, {})).solid.volume,
                     text2CadPlateVolume, 1e-9);
    }

    void settingsFormatOneStillOpens() {
        writeFile(configPath(u"settings.json"_s),
                  readFile(QStringLiteral(SOURCE_FOLDER "/tests/fixtures/settings-v1.json")));
        Settings::load().save();
        const Settings settings = Settings::load();
        QCOMPARE(settings.provider,
                 (Provider{Protocol::Ollama, u"http://127.0.0.1:11434"_s, u"coder"_s, 8192, true}));
        QCOMPARE(std::tuple(settings.library, settings.exemplarCount, settings.theme),
                 std::tuple(u"/parts/library.sqlite"_s, 3, Settings::Theme::Light));
    }

    void unreadableSettingsAreNotOverwritten() {
        for (const QByteArray& text : {QByteArray(R"({"version": 2})"), QByteArray("{oops")}) {
            writeFile(configPath(u"settings.json"_s), text);
            VERIFY_CONTAINS(errorOf([] { Settings().save(); }), u"settings.json");
            QCOMPARE(readFile(configPath(u"settings.json"_s)), text);
        }
    }
};

SUITE(LibraryTest)
#include "library_test.moc"
