#include "formats/flexcad.h"
#include "formats/part_reader.h"
#include "kernel/export.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class FlexCadTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    Kernel m_kernel;
    const QString m_plate = u"line,5,5 <curve_end> line,58,5 <curve_end> arc,58,37,40,50 <curve_end> "
                            u"line,5,37 <curve_end> <loop_end> "
                            "circle,21,25,31,15,41,25,31,35 <curve_end> <loop_end> <face_end> <sketch_end> "
                            "add,31,47,31,31,31,1,0,0,0,0,1,0,-1,0,45,31,31 <extrusion_end>"_s;

private slots:
    void stepsDecodeAsTheFormatSays() {
        const Part part = readFlexCad(m_plate);
        const Extrude& extrude = *part.base<Extrude>();
        COMPARE_NEAR(extrude.from.value(), -1.0 / 63, 1e-12);
        QCOMPARE(extrude.sketch.plane.normal, (Vec3{0, -1, 0}));
        const Contour hole = Contour::of(extrude.sketch.faces[0].loops[1]);
        COMPARE_NEAR(hole.sides[0].radius(), 20.0 / 63, 1e-9);
        COMPARE_NEAR(hole.centre().y, -13.0 / 63 - 0.9 / 63, 1e-9);
    }

    void filesAsPeopleSaveThem() {
        const double volume = m_kernel.build(readFlexCad(m_plate)).solid.volume;
        const QString saved = QString(m_plate)
                                  .replace(u"<extrusion_end>"_s, u"<extrude_end>\r\n"_s)
                                  .replace(u"> "_s, u">\r\n"_s)
                                  .replace(u',', u", "_s);
        QCOMPARE(
            m_kernel
                .build(readPart(m_scratch.write(u"A.FLEXCAD"_s, QByteArray("\xEF\xBB\xBF" + saved.toUtf8()))))
                .solid.volume,
            volume);
    }

    void faultsAreNamed() {
        for (const auto& [from, to, reason] : {std::tuple(u"line,58,5", u"line,58", u"Token 3"),
                                               {u"line,58,5", u"line,5,5", u"no length"},
                                               {u"line,58,5", u"line,99,5", u"line,99,5"},
                                               {u"add,31,47", u"add,47,31", u"no depth"},
                                               {u" <extrusion_end>", u"", u"ends where"}})
            VERIFY_CONTAINS(
                errorOf([&] {
                    readFlexCad(QString(m_plate).replace(QString::fromUtf16(from), QString::fromUtf16(to)));
                }),
                reason);
    }

    void aPartSurvivesTheGrid() {
        const QString path = m_scratch.filePath(u"plate.flexcad"_s);
        exportPart(m_kernel, holedPlate(), path);
        const Solid solid = m_kernel.build(readPart(path), {.loops = true}).solid;
        QCOMPARE(solid.loops.size(), 3);
        COMPARE_NEAR(solid.size().x / solid.size().y, 1.5, 0.04);
        COMPARE_NEAR(solid.size().x, 1.96, 0.04);
    }

    void whatItCannotHoldIsRefused() {
        Part part = holedPlate();
        part.add(u"Fillet"_s, Fillet{{Selector::Along}, 2});
        VERIFY_CONTAINS(errorOf([&] { writeFlexCad(part); }), u"“Fillet”");
        VERIFY_CONTAINS(
            errorOf([&] {
                writeFlexCad(
                    partOf({}, Extrude{{{}, {{{rectangleLoop({}, 100, 100), circleLoop({}, 0.1)}}}}, 0, 9}));
            }),
            u"too small");
    }
};

SUITE(FlexCadTest)
#include "flexcad_test.moc"
