#pragma once

#include "window/session.h"

#include <QTreeWidget>

namespace tessera {

/// TCADGen's commands with its confidence in each, or what a model has changed in them.
class CommandList : public QTreeWidget {
    Q_OBJECT
public:
    CommandList();

    /// Returns a line that sums it up, or nothing for a draft that is not the network's.
    QString present(const Draft& draft);

private:
    QString showConfidences(const Draft& draft);
    QString showChanges(const Refinement& refinement);
    QTreeWidgetItem* addRow(const QString& text, const QString& detail, const QString& tip);
};

/// Such as "72% sure of its radius". Nothing if the network is sure of everything in it.
QString doubtOf(const learn::Confidence& confidence);

} // namespace tessera
