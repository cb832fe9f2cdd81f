#include "support/numbers.h"

#include <QLocale>

namespace tessera {
namespace {

QString rounded(double value, int digits) {
    const double nearest = QString::number(value, 'g', digits).toDouble();
    return QString::number(std::abs(nearest) < 1e-12 ? 0.0 : nearest, 'f', QLocale::FloatingPointShortest);
}

} // namespace

QString exactNumber(double value) {
    return rounded(value, 13);
}

QString shortNumber(double value) {
    return rounded(value, 6);
}

} // namespace tessera
