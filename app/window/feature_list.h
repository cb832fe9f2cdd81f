#pragma once

#include "generate/generate.h"

#include <QTreeWidget>

namespace tessera {

/// The part's features, then its parameters, whose values can be edited.
class FeatureList : public QTreeWidget {
    Q_OBJECT
public:
    FeatureList();

    void present(const Outcome& outcome);

signals:
    /// 0 when none is.
    void featureChosen(tessera::Id feature);
    void parameterEdited(const QString& name, double value);
};

} // namespace tessera
