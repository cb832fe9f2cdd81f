#include "generate/revise.h"
#include "support/stub_server.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class ReviseTest : public QObject {
    Q_OBJECT
    const QString m_plate = u"80 x 50 x 6 mm plate with four 5 mm holes 8 mm from the edges"_s;
    static constexpr double face = 4000 - 25 * pi;
    Scratch m_scratch;
    Kernel m_kernel;

    Outcome plate() { return generate(m_kernel, {m_plate, EngineKind::Reader}); }
    Outcome built(const Part& part) { return buildDraft(m_kernel, {{part}, {}}, false); }
    Outcome revised(const Outcome& earlier, const QString& words) {
        return revise(m_kernel, earlier, words, {});
    }

private slots:
    void changes_data() {
        QTest::addColumn<double>("volume");
        const auto row = [](const char* words, double volume) { QTest::newRow(words) << volume; };
        row("make it 8 thick", 8 * face);
        row("Make it 20 longer", 6 * (face + 1000));
        row("2 mm thinner", 4 * face);
        row("change the width to 60", 6 * (face + 800));
        row("make it 100 x 60 x 5", 5 * (face + 2000));
        row("make the holes 6 mm", 6 * (4000 - 36 * pi));
        row("holes Ø1/4\"", 6 * (4000 - 6.35 * 6.35 * pi));
        row("remove the holes", 24000);
        row("add a 10 mm hole in the centre", 6 * (face - 25 * pi));
        row("add two M4 holes at the left end", 6 * (face - 2 * 2.25 * 2.25 * pi));
        row("round the corners R5", 6 * (face - 100 + 25 * pi));
        row("make it 10 thick and add a 20 x 10 pocket 3 deep in the top", 10 * face - 600);
    }
    void changes() {
        QFETCH(double, volume);
        const QString words = QString::fromUtf8(QTest::currentDataTag());
        Outcome outcome;
        QCOMPARE(errorOf([&] { outcome = revised(plate(), words); }), errorOf([] {}));
        QCOMPARE(outcome.status, Status::Ok);
        COMPARE_NEAR(outcome.solid.volume, volume, 1e-6);
    }

    void whatCannotBeDoneWholeIsRefused() {
        for (const auto& [words, cause] : {std::pair(u"make it 8 thick and make it prettier"_s, u"prettier"),
                                           {u"remove the boss"_s, u"no feature called"},
                                           {u"make the slot 5 wide"_s, u"no parameter"},
                                           {u"add a 5 mm hole with wings"_s, u"wings"},
                                           {u" "_s, u"empty"}})
            VERIFY_CONTAINS(errorOf([&, &given = words] { revised(plate(), given); }), QStringView(cause));
    }

    void aRequirementThatTheUserChangedIsNotMet() {
        const Outcome outcome = revised(plate(), u"make the holes 6 mm"_s);
        QCOMPARE(outcome.requirements.at(0).state, Requirement::Changed);
    }

    void followUpsBuildOnEachOther() {
        const Outcome outcome =
            revised(revised(plate(), u"add a 10 mm hole in the centre"_s), u"make it 8 thick"_s);
        COMPARE_NEAR(outcome.solid.volume, 8 * (face - 25 * pi), 1e-9);
    }

    void aScriptAndAnImportCanBeChanged() {
        const Outcome script =
            built(partOf(u"Script"_s, Script{u"import cadquery as cq\nthickness = 2\n"
                                             "result = cq.Workplane().box(9, 8, thickness)\n"_s}));
        COMPARE_NEAR(revised(script, u"make it 5 thick"_s).solid.volume, 360, 1e-9);
        const Outcome import = built(throughStep(m_kernel, plate().draft.part));
        COMPARE_NEAR(revised(import, u"add a 10 mm hole in the centre"_s).solid.volume, 6 * (face - 25 * pi),
                     1e-9);
    }

    void theModelTakesWhatTheReaderCannot() {
        StubServer server;
        server.answer("/v1/chat/completions",
                      {.body = StubServer::openAiStream(
                           u"import cadquery as cq\nresult = cq.Workplane().box(80, 50, 6)\n"_s)});
        const Outcome outcome = revise(m_kernel, plate(), u"make it plainer"_s,
                                       {.provider = Provider{Protocol::OpenAi, server.address(), u"m"_s},
                                        .library = starterLibraryPath()});
        COMPARE_NEAR(outcome.solid.volume, 24000, 1e-9);
        VERIFY_CONTAINS(outcome.draft.notes.back().text, u"has not been checked");
        VERIFY_CONTAINS(
            server.requests("/v1/chat/completions").at(0).body.at("messages").back().at("content"),
            u"hole_diameter = 5");
    }
};

SUITE(ReviseTest)
#include "revise_test.moc"
