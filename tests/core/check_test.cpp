#include "support/stub_server.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class CheckTest : public QObject {
    Q_OBJECT
    const QString m_text = u"80 x 50 x 10 plate with four 5 mm holes 8 mm from the edges and a 30 x 20 "
                           "pocket 4 deep in the top"_s;
    const QString m_code = uR"(import cadquery as cq
plate = cq.Workplane().box(80, 50, 10)
plate = plate.faces(">Z").workplane().pushPoints([(32, 17), (-32, 17), (-32, -17), (32, -17)]).hole(5)
result = plate.cut(cq.Workplane().box(30, 20, 4).translate((0, 0, 3)))
)"_s;
    const QByteArray m_chat = "/v1/chat/completions";
    Scratch m_scratch;
    Kernel m_kernel;

    Outcome checked(const QString& text, const QString& code) {
        return buildAndCheck(m_kernel, {{partOf(u"Script"_s, Script{code})}, {}}, briefOf(m_kernel, text),
                             false);
    }
    QString with(const QString& old, const QString& fault) const {
        return QString(m_code).replace(old, fault);
    }
    Outcome answered(StubServer& server, const QStringList& replies) {
        for (const QString& reply : replies)
            server.answer(m_chat, {.body = StubServer::openAiStream(reply)});
        return generate(m_kernel,
                        {m_text, EngineKind::Model, Provider{Protocol::OpenAi, server.address(), u"m"_s},
                         starterLibraryPath()});
    }

private slots:
    void aRightPartPassesWhereverItStands() {
        for (const QString& pose : {QString(), u"result = result.translate((100, -7, 3))"_s,
                                    u"result = result.rotate((0, 0, 0), (0, 0, 1), 90)"_s,
                                    u"result = result.rotate((0, 0, 0), (1, 0, 0), 90)"_s}) {
            const Outcome outcome = checked(m_text, m_code + pose);
            QVERIFY2(outcome.status == Status::Ok, qPrintable(outcome.message));
            QVERIFY(outcome.requirements.size() > 3);
            QCOMPARE(std::ranges::count(outcome.requirements, Requirement::Met, &Requirement::state),
                     std::ssize(outcome.requirements));
        }
    }

    void faultsAreCaught_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        QTest::newRow("a hole dropped") << with(u"(32, 17), "_s, {}) << "5 mm";
        QTest::newRow("a diameter off") << with(u"hole(5)"_s, u"hole(5.25)"_s) << "5 mm";
        QTest::newRow("a hole moved") << with(u"(32, 17)"_s, u"(30, 17)"_s) << "8 mm";
        QTest::newRow("a length off") << with(u"(80"_s, u"(84"_s) << "80";
        QTest::newRow("a depth off") << with(u"(0, 0, 3)"_s, u"(0, 0, 3.2)"_s) << "4 deep";
        QTest::newRow("the wrong face") << with(u"(0, 0, 3)"_s, u"(0, 0, -3)"_s) << "4 deep";
        QTest::newRow("inches") << m_code + u"result = result.val().scale(25.4)"_s << "80";
    }
    void faultsAreCaught() {
        QFETCH(QString, code);
        QFETCH(QString, words);
        const Outcome outcome = checked(m_text, code);
        QCOMPARE(outcome.status, Status::Incomplete);
        QStringList marked;
        for (const Remark& remark : outcome.unmet())
            marked << remark.span.in(m_text);
        VERIFY_CONTAINS(marked.join(u'|'), words);
    }

    void aRequirementLeadsToItsFaces() {
        const Outcome outcome = generate(m_kernel, {m_text, EngineKind::Reader});
        const auto holes = std::ranges::find_if(outcome.requirements,
                                                [](const Requirement& r) { return r.text.contains(u"Ø5"); });
        QVERIFY(holes != outcome.requirements.end());
        QCOMPARE(holes->faces.size(), 4);
        for (const int face : holes->faces)
            COMPARE_NEAR(outcome.solid.exactFaces.at(size_t(face)).radius, 2.5, 1e-9);
    }

    void wordsThatWereNotReadAreNotChecked() {
        const Outcome outcome = checked(m_text + u", slightly twisted"_s, m_code);
        QCOMPARE(outcome.requirements.at(0).state, Requirement::Unchecked);
        VERIFY_CONTAINS(outcome.requirements[0].text, u"twisted");
    }

    void theModelIsToldItsErrorsAndWhatIsUnmet() {
        StubServer server;
        const Outcome outcome =
            answered(server, {with(u"hole(5)"_s, u"whole(5)"_s), with(u"(32, 17), "_s, {}), m_code});
        QCOMPARE(outcome.status, Status::Ok);
        const std::vector<StubServer::Request> requests = server.requests(m_chat);
        QCOMPARE(requests.size(), 3);
        VERIFY_CONTAINS(requests[1].body.at("messages").back().at("content"), u"AttributeError");
        VERIFY_CONTAINS(requests[2].body.at("messages").back().at("content"), u"The solid has 3.");
    }

    void repairEndsAndKeepsTheBestAnswer() {
        StubServer server;
        const Outcome outcome = answered(server, {with(u"(0, 0, 3)"_s, u"(0, 0, 3.5)"_s),
                                                  with(u"(80, 50, 10)"_s, u"(90, 60, 12)"_s),
                                                  with(u"hole(5)"_s, u"whole(5)"_s), m_code});
        QCOMPARE(server.requests(m_chat).size(), 3);
        QCOMPARE(outcome.status, Status::Incomplete);
        COMPARE_NEAR(outcome.solid.volume, 40000 - 250 * pi - 600 * 3.5, 1e-9);
    }
};

SUITE(CheckTest)
#include "check_test.moc"
