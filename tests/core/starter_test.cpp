#include "formats/records.h"
#include "reader/reader.h"
#include "support/testing.h"

#include <random>

using namespace tessera;
using namespace tessera::testing;

/// Each record's `size` and `volume` were worked out from its specification, not from its program.
class StarterTest : public QObject {
    Q_OBJECT
    Kernel m_kernel;
    std::vector<Record> m_records;

private slots:
    void initTestCase() {
        for (const QFileInfo& file :
             QDir(QStringLiteral(SOURCE_FOLDER "/resources/starter")).entryInfoList({u"*.jsonl"_s}))
            std::ranges::move(readRecords(file.filePath()), std::back_inserter(m_records));
    }

    void allAreInTheLibrary() {
        QCOMPARE_GE(m_records.size(), 300U);
        QCOMPARE(Library(starterLibraryPath()).size(), std::ssize(m_records));
    }

    /// The window reads every prefix of a text, so none may throw, and every span must lie in the text.
    void halfTypedAndShuffledTextIsRead() {
        std::mt19937 random(1);
        for (const Record& record : m_records) {
            QStringList words = record.spec().split(u' ');
            for (int round = 0; round < 24; ++round) {
                if (round >= 12)
                    words.swapItemsAt(qsizetype(random() % words.size()), qsizetype(random() % words.size()));
                const QString whole = words.join(u' ');
                const QString text = whole.left(qsizetype(random() % (whole.size() * 3 / 2)));
                const Reading reading = readSpecification(text);
                const auto isInside = [&](Span span) { return span.begin >= 0 && span.end <= text.size(); };
                QVERIFY(std::ranges::all_of(reading.unmet, isInside, &Remark::span));
                QVERIFY(std::ranges::all_of(reading.facts, isInside, &Fact::span));
            }
        }
    }

    void buildsToItsStatedSizes_data() {
        QTest::addColumn<size_t>("index");
        for (size_t index = 0; index < m_records.size(); ++index)
            QTest::newRow(qPrintable(m_records[index].id())) << index;
    }
    void buildsToItsStatedSizes() {
        QFETCH(size_t, index);
        const Record& record = m_records[index];
        const Solid solid = m_kernel.build(toPart(record.program(), record.id())).solid;
        const Json& size = record.json().at("size");
        QCOMPARE(solid.bodies, 1);
        COMPARE_NEAR(solid.size().x, size.at(0).get<double>(), 1e-3);
        COMPARE_NEAR(solid.size().y, size.at(1).get<double>(), 1e-3);
        COMPARE_NEAR(solid.size().z, size.at(2).get<double>(), 1e-3);
        COMPARE_NEAR(solid.volume, record.json().at("volume").get<double>(), 1e-3);

        // Where the reader claims the whole text, it must agree.
        const Outcome read =
            generate(m_kernel, {.specification = record.spec(), .engine = EngineKind::Reader});
        if (read.status == Status::Ok)
            COMPARE_NEAR(read.solid.volume, solid.volume, 1e-4);
    }
};

SUITE(StarterTest)
#include "starter_test.moc"
