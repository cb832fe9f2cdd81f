#include "support/testing.h"

#include <QRegularExpression>
#include <random>

using namespace tessera;
using namespace tessera::testing;

namespace {

using Grams = QSet<QStringList>;

Grams gramsOf(const QString& text) {
    static const QRegularExpression token(uR"(-?[0-9]+(\.[0-9]+)?|\p{L}+)"_s);
    QStringList words;
    for (const QRegularExpressionMatch& match : token.globalMatch(text.toLower()))
        words << match.captured();
    Grams grams;
    for (const int n : {2, 4, 8, 16, 32})
        for (qsizetype i = 0; i + n <= words.size(); ++i)
            grams << words.mid(i, n);
    return grams;
}

double weightOf(const Grams& grams) {
    double weight = 0;
    for (const QStringList& gram : grams)
        weight += double(gram.size());
    return weight;
}

/// Algorithm 1 of the DST paper, line by line, on sets of words.
std::pair<QStringList, double> reference(const std::vector<Grams>& library, const QString& text, int k) {
    const Grams query = gramsOf(text);
    std::vector<Grams> shared;
    for (const Grams& grams : library)
        shared.push_back(grams & query);
    QStringList selected;
    Grams covered;
    for (int round = 0; round < k; ++round) {
        int best = -1;
        double bestGain = 0;
        for (int j = 0; j < std::ssize(library); ++j) {
            if (const double gain = weightOf(shared[j] - covered);
                !selected.contains(QString::number(j)) && gain > bestGain) {
                bestGain = gain;
                best = j;
            }
        }
        if (best == -1)
            break;
        covered |= shared[best];
        selected << QString::number(best);
    }
    return {selected, query.isEmpty() ? 0 : weightOf(covered) / weightOf(query)};
}

QStringList idsOf(const Selection& selection) {
    QStringList ids;
    for (const Exemplar& exemplar : selection.exemplars)
        ids << exemplar.id;
    return ids;
}

} // namespace

class DstTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

private slots:
    void equalsTheReference_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("vocabulary");
        QTest::addColumn<int>("longest");
        QTest::newRow("many ties") << 1 << 40 << 3 << 6;
        QTest::newRow("dense") << 2 << 150 << 5 << 90;
        QTest::newRow("sparse") << 3 << 900 << 60 << 30;
        QTest::newRow("more dense n-grams than a byte counts") << 4 << 30 << 24 << 1200;
        QTest::newRow("one exemplar") << 5 << 1 << 4 << 50;
    }
    void equalsTheReference() {
        QFETCH(int, seed);
        QFETCH(int, size);
        QFETCH(int, vocabulary);
        QFETCH(int, longest);
        std::mt19937 random(seed);
        const QStringList odd{u"Plate"_s, u"plate"_s, u"-0.5"_s, u"0.5."_s, u"Ø5"_s,        u"ÄUSSERE"_s,
                              u"1.2.3"_s, u"a-1"_s,   u"孔"_s,   u"x_y"_s,  u"\U00010400"_s};
        std::vector<Exemplar> exemplars;
        const auto makeText = [&] {
            QString text;
            for (auto words = random() % longest; words > 0; --words) {
                const auto word = static_cast<int>(random() % vocabulary);
                text += odd.value(word, QString::number(word)) + (random() % 8 == 0 ? u", "_s : u" "_s);
            }
            // Shared stretches give the long n-grams something to match.
            return exemplars.empty() || random() % 2 == 0
                       ? text
                       : text + exemplars[random() % exemplars.size()].spec.left(250);
        };
        std::vector<Grams> grams;
        for (int i = 0; i < size; ++i) {
            exemplars.push_back({QString::number(i), makeText()});
            grams.push_back(gramsOf(exemplars.back().spec));
        }
        const QString path = m_scratch.filePath(QString::number(seed));
        for (const int end : {size / 10, size / 2, size - 1, size})
            addToLibrary(path, {exemplars.begin(), exemplars.begin() + end});

        const Library library(path);
        QCOMPARE(library.size(), size);
        for (int query = 0; query < 25; ++query) {
            const QString text = makeText();
            const auto k = static_cast<int>(random() % 9);
            const Selection selection = library.select(text, {k});
            const auto [ids, ratio] = reference(grams, text, k);
            QCOMPARE(idsOf(selection), ids);
            COMPARE_NEAR(selection.tiling.ratio, ratio, 1e-12);
        }
    }

    void pinsComeFirstAndExclusionsNever() {
        const QString path = m_scratch.filePath(u"small"_s);
        addToLibrary(
            path,
            {{u"a"_s, u"flat plate with holes"_s}, {u"b"_s, u"a flat plate"_s}, {u"c"_s, u"round tube"_s}});
        const Library library(path);
        const QString text = u"Flat plate with holes, painted"_s;
        QCOMPARE(idsOf(library.select(text)), {u"a"_s});
        QCOMPARE(idsOf(library.select(text, {.excluded = {u"a"_s}})), {u"b"_s});
        const Selection pinned = library.select(text, {.pinned = {u"c"_s, u"gone"_s, u"b"_s}});
        QCOMPARE(idsOf(pinned), (QStringList{u"c"_s, u"b"_s, u"a"_s}));

        QList<int> owners;
        for (const Tiling::Word& word : pinned.tiling.words)
            owners << word.pick;
        QCOMPARE(owners, (QList{1, 1, 2, 2, Tiling::uncovered}));
        QCOMPARE(pinned.tiling.words.back().span.in(text), u"painted");
        QCOMPARE(library.select(u"plate"_s).tiling.ratio, 0);
    }
};

SUITE(DstTest)
#include "dst_test.moc"
