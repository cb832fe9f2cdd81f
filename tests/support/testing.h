#pragma once

#include "generate/generate.h"
#include "support/suites.h"

#include <QTemporaryDir>
#include <QTest>
#include <numbers>

namespace tessera::testing {

using std::numbers::pi;

/// A folder that is also the home of the test, so that no test sees or touches the user's own files.
class Scratch : public QTemporaryDir {
public:
    Scratch();
    /// Returns the file's path.
    QString write(const QString& name, QByteArrayView bytes) const;
};

/// The message of the Error that `work` throws, or a text that says that it threw none.
QString errorOf(const std::function<void()>& work);

struct Finished {
    int status = -1;
    QString output;
    QString errors;
};

Finished runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {});
/// Runs code in plain Python, with no help from Tessera, and then prints `expression`.
Finished runPython(const QString& code, const QString& expression);

/// A box on the XY plane, centred on Z.
Extrude block(const Dim& length, const Dim& width, const Dim& height);

/// 120 × 80 × 10 about the origin, with a Ø20 hole at (-25, 0) and a 24 × 12 one at (25, 0), as one sketch.
Part holedPlate();
/// The part as a STEP file of it would be read.
Part throughStep(Kernel& kernel, const Part& part);

/// Of two closed meshes where they stand. 0 if either is empty.
double intersectionOverUnion(const Mesh& one, const Mesh& other);

/// One file of Text2CAD's minimal JSON: a 0.75 × 0.5 × 0.1 plate on the XZ plane with a hole of radius 0.1.
QByteArray text2CadPlate();
constexpr double text2CadPlateVolume = (0.75 * 0.5 - pi * 0.01) * 0.1;

} // namespace tessera::testing

#define COMPARE_NEAR(actual, expected, share)                                                                \
    do {                                                                                                     \
        const double actualValue = (actual);                                                                 \
        const double expectedValue = (expected);                                                             \
        QVERIFY2(                                                                                            \
            std::abs(actualValue - expectedValue) <= (share) * std::abs(expectedValue) + 1e-9,               \
            qPrintable(QString::asprintf("%s is %.9g, not %.9g", #actual, actualValue, expectedValue)));     \
    } while (false)

#define VERIFY_CONTAINS(text, wanted)                                                                        \
    do {                                                                                                     \
        const auto wholeText = QString(text);                                                                \
        QVERIFY2(wholeText.contains(wanted), qPrintable(wholeText));                                         \
    } while (false)
