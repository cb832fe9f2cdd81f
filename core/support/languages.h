#pragma once

#include <QLocale>

namespace tessera {

/// Translates all messages from now on, if Tessera has the locale's language. It needs a QCoreApplication,
/// and must come before any other thread starts.
void useLanguage(const QLocale& locale);

/// Such as "de_DE", or nothing for English.
QString language();

} // namespace tessera
