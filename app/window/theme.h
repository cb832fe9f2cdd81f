#pragma once

#include "generate/settings.h"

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
/// The picture of a recent file, or a plain icon.
QIcon thumbnailOf(const QString& path);

/// A plain-text label with a role of resources/style.qss.
QLabel* label(const QString& text, const char* role = "");
/// Gives a window that size, or what the screen has room for with a frame around it.
void resizeWithinScreen(QWidget& window, QSize wanted);
/// Shows how some work went, in red for an error.
void tell(QLabel& label, const QString& message, bool isError);

} // namespace tessera::theme
