#include "exemplars/library.h"
#include "generate/model_engine.h"
#include "support/stub_server.h"
#include "support/testing.h"

#include <numeric>
#include <random>

using namespace tessera;
using namespace tessera::testing;

namespace {

qsizetype levenshtein(const QString& one, const QString& other) {
    std::vector<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar c : one) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= other.size(); ++j)
            diagonal = std::exchange(
                row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + int(c != other[j - 1])}));
    }
    return row.back();
}

} // namespace

class StrategiesTest : public QObject {
    Q_OBJECT
    std::optional<Scratch> m_scratch;

    /// Each one's id is its place.
    Library libraryOf(const QStringList& texts) const {
        std::vector<Exemplar> exemplars;
        for (const QString& text : texts)
            exemplars.push_back({QString::number(exemplars.size()),
                                 text,
                                 {Program::CadQuery, "result = " + QByteArray::number(exemplars.size())}});
        addToLibrary(m_scratch->filePath(u"library"_s), exemplars);
        return Library(m_scratch->filePath(u"library"_s));
    }
    static QStringList picks(const Library& library, const QString& text, const SelectOptions& options) {
        QStringList ids;
        for (const Exemplar& exemplar : library.select(text, options).exemplars)
            ids << exemplar.id;
        return ids;
    }

private slots:
    void init() { m_scratch.emplace(); }

    void ldsimRanksAsThePlainAlgorithmDoes() {
        std::seed_seq seed{7};
        std::mt19937 random(seed);
        const auto randomText = [&] {
            QString text = u"a"_s;
            for (size_t left = random() % 200; left > 0; --left)
                text += u"ab Ø"_s[qsizetype(random() % 4)];
            return text + u'b';
        };
        QStringList texts(60);
        std::ranges::generate(texts, randomText);
        const Library library = libraryOf(texts);
        for (int round = 0; round < 20; ++round) {
            const QString query = randomText();
            std::vector<int> order(texts.size());
            std::iota(order.begin(), order.end(), 0);
            std::ranges::sort(order, {}, [&](int i) { return std::pair(levenshtein(query, texts[i]), i); });
            QStringList nearest;
            for (int i = 0; i < 4; ++i)
                nearest << QString::number(order[i]);
            QCOMPARE(picks(library, query, {.count = 4, .strategy = Strategy::Ldsim}), nearest);
        }
    }

    void bm25PrefersRareWordsAndShortTexts() {
        const Library library = libraryOf({u"a plate a plate"_s, u"a long shaft that has one keyway in it"_s,
                                           u"a keyway"_s, u"a plate"_s, u"a thin plate"_s});
        QCOMPARE(picks(library, u"plate with keyway"_s, {.count = 1, .strategy = Strategy::Bm25}), {u"2"_s});
        QCOMPARE(picks(library, u"plate"_s, {.count = 3, .strategy = Strategy::Bm25}),
                 (QStringList{u"0"_s, u"3"_s, u"4"_s}));
    }

    void weightedTilingSeesThroughNumbersAndBoilerplate() {
        const QString boilerplate = u"Start a new sketch on the top plane and draw "_s;
        QStringList texts{u"Cut a slot 3 in long, 0.5 in wide"_s};
        for (const char* shape : {"a circle", "a square", "a hexagon", "a star", "a ring", "a cross"})
            texts << boilerplate + QLatin1StringView(shape);
        const Library library = libraryOf(texts);
        const QString query = boilerplate + u"a slot 40 mm long, 8 mm wide"_s;
        QCOMPARE(picks(library, query, {.count = 1}), {u"1"_s});
        QCOMPARE(picks(library, query, {.count = 1, .strategy = Strategy::DstWeighted}), {u"0"_s});
    }

    void diversityTakesTheNearestOfEachCluster() {
        const Library library =
            libraryOf({u"flat plate holes"_s, u"flat plate slots"_s, u"flat plate ribs"_s,
                       u"round shaft keyway"_s, u"round shaft groove"_s, u"round shaft thread"_s});
        QCOMPARE(picks(library, u"flat plate slots groove"_s, {.count = 2, .strategy = Strategy::Diversity}),
                 (QStringList{u"1"_s, u"4"_s}));
    }

    void diversityAsksAnEndpointOnce() {
        StubServer server;
        server.answer(
            "/v1/embeddings",
            {.body =
                 R"({"data": [{"index": 3, "embedding": [0.2, 1]}, {"index": 0, "embedding": [1, 0]}, {"index": 1, "embedding": [1, 0.2]}, {"index": 2, "embedding": [0, 1]}]})"});
        server.answer("/v1/embeddings", {.body = R"({"data": [{"index": 0, "embedding": [0.7, 1]}]})"});
        const Library library = libraryOf({u"one"_s, u"two"_s, u"three"_s, u"four"_s});
        for (int round = 0; round < 2; ++round)
            QCOMPARE(
                picks(library, u"five"_s,
                      {.count = 2,
                       .strategy = Strategy::Diversity,
                       .embedder = embedderFor({.endpoint = server.address() + u"/v1"_s, .model = u"e"_s})}),
                (QStringList{u"3"_s, u"1"_s}));
        QCOMPARE(server.requests("/v1/embeddings").size(), 2);
    }

    void everyStrategyRepeatsAndHeedsPinsAndExclusions() {
        const Library library(starterLibraryPath());
        const QString text =
            u"A flange Ø120 with a Ø40 bore, six bolt holes on a 90 mm circle and a keyway"_s;
        for (int i = 0; i < strategyNames().size(); ++i) {
            const auto strategy = static_cast<Strategy>(i);
            const QStringList ids = picks(library, text, {.count = 3, .strategy = strategy});
            QCOMPARE(QSet(ids.begin(), ids.end()).size(), 3);
            QCOMPARE(picks(Library(starterLibraryPath()), text, {.count = 3, .strategy = strategy}), ids);
            const QStringList steered = picks(library, text, {3, {ids[2]}, {ids[0]}, strategy});
            QVERIFY2(steered.front() == ids[2] && !steered.contains(ids[0]), qPrintable(strategyNames()[i]));
        }
    }
};

SUITE(StrategiesTest)
#include "strategies_test.moc"
