#pragma once

#include "generate/settings.h"
#include "kernel/solid.h"
#include "outputs/units.h"

#include <QIcon>

class QLabel;

namespace tessera::theme {

enum class Role { Panel, Field, Hover, Divider, Text, Muted, Accent, Good, Warning, Bad };

/// Restyles the whole application.
void apply(Settings::Theme choice);

QColor colour(Role role);
/// The colour of the exemplar at this place among the cards.
QColor exemplarColour(int pick);
/// `colour` made faint enough to lie behind text.
QColor tint(QColor colour);
/// An icon of resources/icons.svg. It takes its colour when it is drawn, so it follows the theme.
QIcon icon(const QString& name, Role role = Role::Text);

/// A plain-text label with a role of resources/style.qss.
QLabel* label(const QString& text, const char* role = "");
/// Gives a window that size, or what the screen has room for with a frame around it.
void resizeWithinScreen(QWidget& window, QSize wanted);
/// Shows how some work went, in red for an error.
void tell(QLabel& label, const QString& message, bool isError);
/// In the user's locale, with at most `digits` that matter.
QString number(double value, int digits = 6);
/// A sentence of the core's with the user's decimal mark. Words in quotation marks stay as they are.
QString localised(const QString& text);

/// What lengths are shown in, in every window.
Units units();
void setUnits(Units chosen);

/// A length, or with a power an area or a volume, from millimetres to the user's units.
QString inUnits(double value, int power = 1, int digits = 6);
/// The same with its unit.
QString length(double value, int power = 1, int digits = 6);

/// The user's own text for a button or a menu, where "&" would mark a key.
QString literal(QString text);
/// A menu's text without its key.
QString plain(QString text);

/// The picture of a recent file, or a plain icon.
QIcon thumbnailOf(const QString& path);

/// With a capital first letter.
QString sentence(QString text);
QString boxOf(const Solid& solid);

/// Its box and volume, in one line.
QString sizeOf(const Solid& solid);

} // namespace tessera::theme
