#pragma once

#include <QFileDialog>

namespace tessera {

// Dialogs that delete themselves, and do not block.

void chooseFile(QWidget* window, const QString& title, const QString& filter,
                const std::function<void(const QString&)>& chosen);

void chooseFiles(QWidget* window, const QString& title, const QString& filter,
                 const std::function<void(const QStringList&)>& chosen);

/// A name without an extension gets the first one of the filter that is chosen.
void chooseNewFile(QWidget* window, const QString& title, const QStringList& filters,
                   const QString& suggestion, const std::function<void(const QString&)>& chosen);

} // namespace tessera
