#include "benchmarks/verifier.h"
#include "edit/edit.h"
#include "edit/vision.h"
#include "shapes/prisms.h"
#include "support/llama_server.h"
#include "support/stub_server.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class InfillTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    Kernel m_kernel;
    Subject m_plate;
    const QByteArray m_chat = "/v1/chat/completions";
    const QString m_blob =
        u"line,20,20 <curve_end> arc,40,20,45,30 <curve_end> line,40,40 <curve_end> line,30,33 <curve_end> "
        "line,22,44 <curve_end> <loop_end>"_s;

    EditRequest request(const Provider& provider, const QString& instruction) const {
        return {.loops = {m_plate.sites[1].id}, .instruction = instruction, .provider = provider};
    }
    static Provider providerOf(const StubServer& server) {
        return {Protocol::OpenAi, server.address(), u"m"_s};
    }

private slots:
    void initTestCase() { m_plate = subjectOf(m_kernel, holedPlate()); }

    void onlyTheNewLoopIsTaken() {
        StubServer server;
        server.answer(
            m_chat, {.body = StubServer::openAiStream(
                         u"Sure!\n```\n%1 circle,1,2,2,1,3,2,2,3 <curve_end> <loop_end>```"_s.arg(m_blob))});
        const Proposal proposal = propose(m_plate, request(providerOf(server), u"a tulip"_s));
        QVERIFY(proposal.isByModel);
        VERIFY_CONTAINS(proposal.assumptions.join(u' '), u"only you can tell");
        const Edited edited = applyEdit(m_kernel, m_plate, proposal);
        QCOMPARE(edited.sites[1].contour.sides.size(), 5);
        QCOMPARE(edited.sites[2].caption, u"a rectangle 24 × 12");
        COMPARE_NEAR(edited.solid.volume, 10 * (9600 - 288 - edited.sites[1].contour.area()), 1e-9);

        const QString prompt = textField(server.requests(m_chat)[0].body, "/messages/1/content");
        QCOMPARE(prompt.count(u"<loop_end> [loop mask]"_s), 6);
        QVERIFY(prompt.endsWith(u"denotes a tulip.\n\n"));
        QCOMPARE(server.requests(m_chat).size(), 4);
    }

    void exemplarsAreChosenForTheInstruction() {
        StubServer server;
        server.answer(m_chat, {.body = StubServer::openAiStream(m_blob)});
        EditRequest one = request(providerOf(server), u"a broken heart"_s);
        one.exemplars = 1;
        propose(m_plate, one);
        VERIFY_CONTAINS(textField(server.requests(m_chat)[0].body, "/messages/1/content"),
                        u"denotes a heart.\n\n");
    }

    void badAnswersChangeNothing_data() {
        QTest::addColumn<QString>("reply");
        const auto lines = [](const QString& points) {
            return u"line,"_s + QString(points).replace(u' ', u" <curve_end> line,"_s) +
                   u" <curve_end> <loop_end>"_s;
        };
        QTest::newRow("holds no loop") << u"I cannot draw."_s;
        QTest::newRow("ends where") << u"line,20,20 <curve_end> line,40,20 <curve_end>"_s;
        QTest::newRow("cross or touch itself") << lines(u"20,20 40,40 40,20 30,15 20,35"_s);
        QTest::newRow("only a rectangle") << lines(u"20,20 40,20 40,30 20,30"_s);
        QTest::newRow("where a line, an arc or a circle should be") << lines(u"20,20 400,20 40,30"_s);
    }
    void badAnswersChangeNothing() {
        QFETCH(QString, reply);
        StubServer server;
        server.answer(m_chat, {.body = StubServer::openAiStream(reply)});
        VERIFY_CONTAINS(errorOf([&] { propose(m_plate, request(providerOf(server), u"a tulip"_s)); }),
                        QString::fromUtf8(QTest::currentDataTag()));
    }

    void theModelIsNotAskedWhatItCouldGetWrongUnseen() {
        const StubServer server;
        for (const QString& instruction : {u"hex 17 A/F"_s, u"a 20 mm tulip"_s, u"Ø200"_s})
            errorOf([&] { propose(m_plate, request(providerOf(server), instruction)); });
        QVERIFY(server.requests().empty());
    }

    void aVisionModelCaptionsAndJudges() {
        StubServer server;
        Provider provider = providerOf(server);
        provider.seesPictures = true;
        for (const QString& reply :
             {m_blob, u"No."_s, m_blob, u"Yes"_s, u"no loop"_s, u"no loop"_s, u"a tulip."_s})
            server.answer(m_chat, {.body = StubServer::openAiStream(reply)});
        Edited edited = applyEdit(m_kernel, m_plate, propose(m_plate, request(provider, u"a tulip"_s)));
        captionByVision(edited.sites, provider);
        QVERIFY(edited.sites[1].caption.startsWith(u"a tulip (model-written"));
        QCOMPARE(edited.sites[2].caption, u"a rectangle 24 × 12");
        QCOMPARE(server.requests(m_chat).size(), 7);
        const QString url = textField(server.requests(m_chat)[6].body, "/messages/1/content/0/image_url/url");
        QCOMPARE(QByteArray::fromBase64(url.section(u',', 1).toLatin1()).mid(1, 3), "PNG");
    }

    void aRealModelGetsNoBadAnswerThrough_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("any short text") << LlamaServer::grammar(u"brief"_s);
        QTest::newRow("held to the syntax") << LlamaServer::grammar(u"loop"_s);
    }
    void aRealModelGetsNoBadAnswerThrough() {
        if (!LlamaServer::hasModel())
            QSKIP("TESSERA_TEST_MODEL names no GGUF file.");
        QFETCH(QStringList, arguments);
        const LlamaServer server(4096, arguments);
        for (const int shots : {0, 5}) {
            EditRequest triangle = request(server.provider(), u"a triangle"_s);
            triangle.onlyModel = true;
            triangle.exemplars = shots;
            Proposal proposal;
            const QString error = errorOf([&] { proposal = propose(m_plate, triangle); });
            qInfo("%d-shot: %zu answers passed. %s", shots, proposal.variants.size(), qPrintable(error));
            QVERIFY2(!proposal.variants.empty() || error.startsWith(u"None of the model's 4 answers"),
                     qPrintable(error));
            for (const std::vector<Change>& variant : proposal.variants) {
                const Edited edited = applyEdit(m_kernel, m_plate, {{variant}});
                QCOMPARE(edited.solid.loops.size(), 3);
                QVERIFY(classesOf(findOn(edited.solid, {&*variant[0].after})[0]->prism.loop)
                            .contains(u"triangle"));
                COMPARE_NEAR(edited.solid.volume, 10 * (9600 - 288 - edited.sites[1].contour.area()), 1e-9);
            }
        }
    }
};

SUITE(InfillTest)
#include "infill_test.moc"
