#include "formats/cad_vec.h"
#include "formats/ccs_coding.h"
#include "formats/text2cad.h"
#include "kernel/export.h"
#include "metrics/sequences.h"
#include "part/loops.h"
#include "support/files.h"
#include "support/locations.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class CcsTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    Kernel m_kernel;
    const QString m_cylinder =
        u"<SOL>\n<Circle>: x=176, y=128, r=48\n<Extrude>: θ=128, φ=128, γ=128, px=32, py=128, pz=128, s=192, "
        "e1=166, e2=128, b=NewBodyFeatureOperation, u=OneSideFeatureExtentType\n<EOS>\n"_s;

    static Extrude disc(double radius, double height, const Plane& plane = {}) {
        return {{plane, {{{circleLoop({}, radius)}}}}, 0, height};
    }
    QString refusalOf(const Part& part) {
        const QString path = m_scratch.filePath(u"refused.ccs"_s);
        const QString message = errorOf([&] { exportPart(m_kernel, part, path); });
        return QFile::exists(path) ? u"It was written."_s : message;
    }
    Ccs exported(const Part& part) {
        exportPart(m_kernel, part, m_scratch.filePath(u"part.ccs"_s));
        return readCcs(readText(m_scratch.filePath(u"part.ccs"_s)));
    }

private slots:
    void aCylinderHasDeepCadsNumbers() {
        QCOMPARE(writeCcs(exported(partOf({}, disc(100, 40)))), m_cylinder);
        const Solid solid = m_kernel.build(decodeCcs(readCcs(m_cylinder))).solid;
        COMPARE_NEAR(solid.size().x, 2 * 48 * 1.5 / 95, 1e-5);
        COMPARE_NEAR(solid.size().z, 38.0 / 128, 1e-5);
    }

    void anArcTurnsAsItsFlagSays() {
        for (const auto& [flag, centre] : {std::pair(1, Vec2{20, 0}), {0, {0, -20}}}) {
            const Part part =
                decodeCcs(readCcs(u"<SOL> <Arc>: x=148, y=108, α=64, f=%1 <Line>: x=128, y=128 "_s.arg(flag) +
                                  m_cylinder.section(u'\n', 2)),
                          1.5 / 95);
            const Arc arc = std::get<Arc>(part.base<Extrude>()->sketch.faces[0].loops[0].curves[0].shape);
            QCOMPARE_LT((*centreOf(arc) - centre).length(), 1e-9);
        }
    }

    void everyPlaneAndExtentComesBack() {
        for (const Vec3 turns :
             {Vec3(), {0, 0, -90}, {-90, 0, -90}, {180, 0, -90}, {90, 0, -90}, {0, 0, 180}, {45, 0, -90}}) {
            for (const auto& [from, to] :
                 {std::pair(0, 20), {0, -20}, {-10, 10}, {-5, 20}, {-60, 60}, {10, 30}}) {
                const Part part = partOf({}, Extrude{{Plane::fromEuler(turns, {5, 0, 0}),
                                                      {{{polygonLoop({{0, 0}, {0, 20}, {40, 5}})}}}},
                                                     from,
                                                     to});
                const Solid solid = m_kernel.build(part).solid;
                const CcsCoding coding = encodeCcs(part, {solid.min, solid.max});
                const Solid back = m_kernel.build(decodeCcs(coding.checked(), coding.scale)).solid;
                QCOMPARE_LT(
                    ((back.min - solid.min).length() + (back.max - solid.max).length()) * coding.scale, 0.03);
                const Solid exact = m_kernel.build(readText2Cad(writeText2Cad(part))).solid;
                QCOMPARE_LT((exact.min - solid.min).length() + (exact.max - solid.max).length(), 1e-6);
            }
        }
    }

    void planesHaveDeepCadsAngles() {
        for (const auto& [turns, angles] : {std::pair(Vec3{0, 0, -90}, u"θ=192, φ=64, γ=192"),
                                            {{-90, 0, -90}, u"θ=192, φ=128, γ=192"},
                                            {{180, 0, -90}, u"θ=192, φ=192, γ=192"}})
            VERIFY_CONTAINS(writeCcs(exported(partOf({}, disc(10, 4, Plane::fromEuler(turns, {}))))),
                            QString(angles));
    }

    void aLongExtrusionIsNotShortened() {
        const Part rod = partOf({}, disc(10, 200, Plane().raised(-100)));
        const Solid solid = m_kernel.build(decodeCcs(exported(rod))).solid;
        COMPARE_NEAR(solid.size().z / solid.size().x, 10, 0.03);
    }

    void aSolidWithNoSketchesIsRecovered() {
        QCOMPARE(writeCcs(exported(throughStep(m_kernel, holedPlate()))), writeCcs(exported(holedPlate())));
    }

    void whatDoesNotFitIsRefusedWithTheReason() {
        VERIFY_CONTAINS(refusalOf(partOf(u"Gear"_s, Extrude{{{}, {{{regularPolygonLoop(15, 10)}}}}, 0, 2})),
                        u"“Gear”: a loop has 15 curves");
        VERIFY_CONTAINS(refusalOf(partOf({}, block(1000, 1000, 0.5))), u"too thin");
        for (const auto& [hole, reason] : {std::pair(rectangleLoop({}, 99.2, 99.2), u"does not build"),
                                           {circleLoop({}, 0.15), u"too small"}}) {
            Extrude fine = block(100, 100, 50);
            fine.sketch.faces[0].loops.push_back(hole);
            VERIFY_CONTAINS(refusalOf(partOf({}, fine)), QString(reason));
        }
        Extrude sieve = block(100, 10, 5);
        Part posts = partOf({}, sieve);
        for (int i = 0; i < 10; ++i) {
            sieve.sketch.faces[0].loops.push_back(circleLoop({i * 9 - 40, 0}, 2));
            posts.add({}, disc(2, 9, {{i * 9 - 40, 0, 0}}));
        }
        VERIFY_CONTAINS(refusalOf(partOf({}, sieve)), u"11 loops, and the limit is 6");
        VERIFY_CONTAINS(refusalOf(posts), u"needs 11");
        Part rounded = partOf({}, block(20, 20, 20));
        rounded.add(u"Edges"_s, Fillet{{}, 2});
        VERIFY_CONTAINS(refusalOf(rounded), u"“Edges” is none");
        VERIFY_CONTAINS(refusalOf(throughStep(m_kernel, rounded)), u"do not make it up");
    }

    void textIsTakenAsPeopleSaveIt() {
        const QString loose = u"\uFEFF\r\n"_s + m_cylinder.toLower()
                                                    .replace(u'φ', u'ϕ')
                                                    .replace(u"="_s, u" = "_s)
                                                    .replace(u"\n"_s, u" \r\n\r\n"_s);
        const Program program = readProgram(m_scratch.write(u"größe.CCS"_s, loose.toUtf8()));
        QVERIFY(readCcs(QString::fromUtf8(program.bytes)) == readCcs(m_cylinder));
    }

    void faultsInTheTextAreNamed() {
        for (const auto& [old, now, message] : {std::tuple(u"r=48", u"r=300", u"Line 2: r is 300"),
                                                {u"r=48", u"r=4.8", u"needs r as a whole number"},
                                                {u", r=48", u"", u"needs r"},
                                                {u"r=48", u"r=48, z=1", u"takes no “z”"},
                                                {u"r=48", u"r=48, r=3", u"twice"},
                                                {u"<EOS>", u"", u"no <EOS>"},
                                                {u"<Circle>", u"<Circle", u"Line 2: A “<” is not closed"},
                                                {u"<SOL>", u"", u"cannot come first"},
                                                {u"Circle", u"Spline", u"no command <Spline>"},
                                                {u"<EOS>", u"<EOS><SOL>", u"follows <EOS>"},
                                                {u"NewBody", u"Odd", u"needs b"},
                                                {u"e1=166", u"e1=128", u"no depth"}})
            VERIFY_CONTAINS(
                errorOf([&] { decodeCcs(readCcs(QString(m_cylinder).replace(QString(old), QString(now)))); }),
                QString(message));
    }

    void vectorsAreWhatHdf5sOwnToolReads() {
        const QString path = m_scratch.filePath(u"part.H5"_s);
        exportPart(m_kernel, partOf({}, disc(100, 40)), path);
        const QString dump =
            runProgram(runtimePath(u"bin/h5dump"_s), {u"-y"_s, u"-w0"_s, u"-d"_s, u"vec"_s, path})
                .output.simplified();
        QVERIFY(dump.contains(u"( 4, 17 )"));
        QVERIFY(dump.contains(u"2, 176, 128, -1, -1, 48, -1,"));
        QVERIFY(
            dump.contains(u"5, -1, -1, -1, -1, -1, 128, 128, 128, 32, 128, 128, 192, 166, 128, 0, 0, 3, -1"));
        QCOMPARE(QString::fromUtf8(readProgram(path).bytes), m_cylinder);
        for (const QByteArray& bytes : {QByteArray(), QByteArray("text"), readFile(path).left(900)})
            VERIFY_CONTAINS(errorOf([&] { readCadVec(bytes); }), u"HDF5");
    }

    void sequencesAreScoredRowByRow() {
        const Ccs truth = exported(holedPlate());
        QCOMPARE(truth.size(), 13);
        Ccs near = truth;
        near[1].cells[CcsRow::X] += 2;
        near[2].cells[CcsRow::X] += 3;
        const Json close = sequenceScores(truth, near, {});
        QCOMPARE(close.at("command_accuracy"), 1);
        COMPARE_NEAR(close.at("parameter_accuracy").get<double>(), 29.0 / 30, 1e-12);
        COMPARE_NEAR(close.at("lcs_ratio").get<double>(), 41.0 / 43, 1e-12);
        QCOMPARE(close.at("sequence_accuracy"), 0);
        QCOMPARE(sequenceScores(truth, truth, {}).at("sequence_accuracy"), 1);

        Ccs bare = truth;
        bare.erase(bare.begin() + 5, bare.end() - 1);
        const Json poor = sequenceScores(truth, bare, {1, 1, 1, 0.9, 0.4, 0.5, 0.2});
        COMPARE_NEAR(poor.at("command_accuracy").get<double>(), 5.0 / 13, 1e-12);
        const Json pooled = pooledSequenceScores({&poor});
        COMPARE_NEAR(pooled.at("confidence_auc").get<double>(), 0.9, 1e-12);
        COMPARE_NEAR(field(pooled, "/by_command/Line/f1").get<double>(), 8.0 / 12, 1e-12);
        QVERIFY(field(pooled, "/by_command/Arc/f1").is_null());
        QCOMPARE(areaUnderCurve({{1, true}, {1, false}}), 0.5);
    }
};

SUITE(CcsTest)
#include "ccs_test.moc"
