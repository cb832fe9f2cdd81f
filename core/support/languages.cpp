#include "support/languages.h"

#include "support/error.h"
#include "support/locations.h"

#include <QTranslator>

namespace tessera {
namespace {

/// Tessera's messages have one context, whichever class asks for them.
class Catalogue : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* text, const char* comment,
                      int count) const override {
        return QTranslator::translate("tessera", text, comment, count);
    }
};

Catalogue& catalogue() {
    static Catalogue one;
    return one;
}

} // namespace

void useLanguage(const QLocale& locale) {
    if (catalogue().load(locale, u"tessera"_s, u"_"_s, sharedPath(u"translations"_s)))
        QCoreApplication::installTranslator(&catalogue());
}

QString language() {
    return catalogue().language();
}

} // namespace tessera
