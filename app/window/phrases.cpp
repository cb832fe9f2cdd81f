#include "window/phrases.h"

#include "support/error.h"

#include <QLocale>
#include <QRegularExpression>

namespace tessera::phrases {
namespace {

Units shownUnits;

} // namespace

QString number(double value, int digits) {
    return QLocale().toString(QString::number(value, 'g', digits).toDouble(), 'f',
                              QLocale::FloatingPointShortest);
}

QString localised(const QString& text) {
    static const QRegularExpression point(uR"([“„][^“”]*[“”](*SKIP)(*FAIL)|(?<=\d)\.(?=\d))"_s);
    return QString(text).replace(point, QLocale().decimalPoint());
}

Units units() {
    return shownUnits;
}

void setUnits(Units chosen) {
    shownUnits = chosen;
}

QString inUnits(double value, int power, int digits) {
    return number(std::abs(value) < 1e-6 && power == 1 ? 0 : value / std::pow(units().millimetres(), power),
                  digits);
}

QString length(double value, int power, int digits) {
    return inUnits(value, power, digits) + u' ' + units().symbol() +
           (power == 2   ? u"²"_s
            : power == 3 ? u"³"_s
                         : QString());
}

QString literal(QString text) {
    return text.replace(u'&', u"&&"_s);
}

QString plain(QString text) {
    // Chinese names the key in brackets.
    static const QRegularExpression key(uR"(\(&?[A-Z]\)|&(?!&))"_s);
    return text.remove(key);
}

QString sentence(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

QString boxOf(const Solid& solid) {
    const Vec3 size = solid.size();
    return u"%1 × %2 × %3"_s.arg(inUnits(size.x, 1, 5), inUnits(size.y, 1, 5), length(size.z, 1, 5));
}

QString sizeOf(const Solid& solid) {
    const QString line = u"%1   ·   %2"_s.arg(boxOf(solid), length(solid.volume, 3));
    return solid.bodies > 1 ? tr("%1 bodies   ·   %2").arg(number(solid.bodies), line) : line;
}

} // namespace tessera::phrases
